/** What passes and what fails: a report under a policy and its waivers, and a corpus against its gold and thresholds. */
@NullMarked
package dev.sillok.gates;

import org.jspecify.annotations.NullMarked;
