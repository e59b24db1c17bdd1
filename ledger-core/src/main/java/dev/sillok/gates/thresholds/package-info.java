/** Gates on checks, corpora and extractions, and the record of their thresholds, made before the runs that they judge. */
@NullMarked
package dev.sillok.gates.thresholds;

import org.jspecify.annotations.NullMarked;
