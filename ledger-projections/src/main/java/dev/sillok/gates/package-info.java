/** What passes and what fails: a report under a policy and its waivers. */
@NullMarked
package dev.sillok.gates;

import org.jspecify.annotations.NullMarked;
