/** The local judge beside {@code transformers}: the same answers, and how much sooner. See {@code bench/README.md}. */
@NullMarked
package dev.sillok.bench.parity;

import org.jspecify.annotations.NullMarked;
