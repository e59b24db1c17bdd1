/**
 * Checks in code on a judge's answer. A critic may take a stance away, or turn it into a contradiction, and names the
 * words that made it do so. None grants support, and one that cannot tell stays silent.
 */
@NullMarked
package dev.sillok.check.critics;

import org.jspecify.annotations.NullMarked;
