/**
 * Where one claim comes from: the lineage that bears on it, followed from retelling to retelling as far as an origin.
 * It needs no judge.
 */
@NullMarked
package dev.sillok.check.provenance;

import org.jspecify.annotations.NullMarked;
