/** What a route is, and what its handler is given. */
@NullMarked
package dev.sillok.server.http;

import org.jspecify.annotations.NullMarked;
