/** Which of some sources share an origin, for showing. It is read from the sources alone, with no run. */
@NullMarked
package dev.sillok.check.lineage.report;

import org.jspecify.annotations.NullMarked;
