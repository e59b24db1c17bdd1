/** The fields of a request and the problems with them, for HTTP and MCP alike. */
@NullMarked
package dev.sillok.server.request;

import org.jspecify.annotations.NullMarked;
