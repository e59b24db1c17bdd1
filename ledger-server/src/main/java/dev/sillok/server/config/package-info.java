/** The server's options, and the descriptions of its API and tools. */
@NullMarked
package dev.sillok.server.config;

import org.jspecify.annotations.NullMarked;
