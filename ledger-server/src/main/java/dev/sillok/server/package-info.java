/** The HTTP API and MCP. A caller holds a token and nothing else: the keys, the disk and the judge are the server's. */
@NullMarked
package dev.sillok.server;

import org.jspecify.annotations.NullMarked;
