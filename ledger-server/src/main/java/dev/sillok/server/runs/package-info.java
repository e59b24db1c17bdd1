/** Submitting and reading runs as one caller, and the queue that finishes them. HTTP and MCP share it. */
@NullMarked
package dev.sillok.server.runs;

import org.jspecify.annotations.NullMarked;
