package dev.sillok.check.llm;

/** One way to reach a model. It makes one attempt, with no retry and no redirect, and says how it went. */
interface Route extends AutoCloseable {
    /** Called from several threads at once. */
    Attempt send(Prompt prompt);

    @Override
    default void close() {}
}
