/** The choice among a report's formats. It stands above the packages that write them. */
@NullMarked
package dev.sillok.format;

import org.jspecify.annotations.NullMarked;
