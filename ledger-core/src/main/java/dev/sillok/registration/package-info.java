/** Gates on coherence findings, and the record of their thresholds, which is made before the runs that they judge. */
@NullMarked
package dev.sillok.registration;

import org.jspecify.annotations.NullMarked;
