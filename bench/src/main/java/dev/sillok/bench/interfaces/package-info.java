/** Times each feature through the command line, the library, HTTP and MCP, at three sizes. See {@code docs/benchmarks.md}. */
@NullMarked
package dev.sillok.bench.interfaces;

import org.jspecify.annotations.NullMarked;
