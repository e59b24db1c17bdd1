/** Measures the readers of web pages, PDFs and Word files, beside Python's. */
@NullMarked
package dev.sillok.bench.documents;

import org.jspecify.annotations.NullMarked;
