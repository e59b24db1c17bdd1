/** Opens the files that a user names, within limits, and says where in them a fault is. */
@NullMarked
package dev.sillok.input.files;

import org.jspecify.annotations.NullMarked;
