/** The MCP tools, over HTTP and over standard input and output. */
@NullMarked
package dev.sillok.server.mcp;

import org.jspecify.annotations.NullMarked;
