/** Gets pages from the web: only from public addresses, within limits, and with every failure a named state. */
@NullMarked
package dev.sillok.input.fetch;

import org.jspecify.annotations.NullMarked;
