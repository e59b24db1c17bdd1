/** The JSON API, which {@code openapi.yaml} describes. */
@NullMarked
package dev.sillok.server.api;

import org.jspecify.annotations.NullMarked;
