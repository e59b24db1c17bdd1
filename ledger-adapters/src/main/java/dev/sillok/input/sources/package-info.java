/** Gathers sources from files, folders and URLs, with their titles, publishers and dates. */
@NullMarked
package dev.sillok.input.sources;

import org.jspecify.annotations.NullMarked;
