package dev.sillok.report.views;

import java.util.function.Function;

/** A database that is brought up to date with the ledger before each query. */
interface Queries extends AutoCloseable {
    <T> T query(Function<Sql, T> query);

    void discard();

    @Override
    default void close() {}
}
