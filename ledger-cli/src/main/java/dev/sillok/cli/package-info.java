/** The command line: a class for each command, which parses, calls {@link dev.sillok.Sillok}, and prints. */
@NullMarked
package dev.sillok.cli;

import org.jspecify.annotations.NullMarked;
