/** Sillok as an output guardrail of LangChain4j. */
@NullMarked
package dev.sillok.langchain4j;

import org.jspecify.annotations.NullMarked;
