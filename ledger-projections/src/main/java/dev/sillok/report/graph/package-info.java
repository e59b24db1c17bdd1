/** The evidence graph of a run: claims, probes, passages and snapshots, each with the entry that asserted it. */
@NullMarked
package dev.sillok.report.graph;

import org.jspecify.annotations.NullMarked;
