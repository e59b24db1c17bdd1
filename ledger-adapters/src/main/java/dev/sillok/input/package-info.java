/**
 * Reads the user's claims and sources, and checks them before any work starts. {@link dev.sillok.input.Inputs} is the
 * way in. See {@code docs/reference/inputs.md}.
 */
@NullMarked
package dev.sillok.input;

import org.jspecify.annotations.NullMarked;
