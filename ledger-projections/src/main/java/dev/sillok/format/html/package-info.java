/**
 * The report as one page. The classes here arrange what is shown; the templates in {@code src/main/jte}, which are
 * compiled into this package, write it and escape it.
 */
@NullMarked
package dev.sillok.format.html;

import org.jspecify.annotations.NullMarked;
