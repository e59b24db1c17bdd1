/**
 * Language models: the routes that reach them, the one {@link dev.sillok.check.llm.ModelCaller} that caches, retries and records,
 * and the judge. Only a route's own class names its vendor's SDK, so no SDK loads until that route is opened.
 */
@NullMarked
package dev.sillok.check.llm;

import org.jspecify.annotations.NullMarked;
