package dev.sillok.ledger.postgres;

import dev.sillok.ledger.Commit;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Reads commits a page at a time, so that no connection or snapshot is held while a reader takes its time. */
final class CommitPages {
    private static final int ENTRIES = 4096;

    private CommitPages() {}

    /** This row, and when they are asked for, those after it that start before a position. */
    static <T> Stream<T> from(
            ConnectionPool database,
            T first,
            long end,
            String columns,
            ConnectionPool.Mapper<T> mapper,
            ToLongFunction<T> position) {
        String sql = """
                select %s from sillok_commits where position > ?
                and position < least(?, (select min(position) from sillok_commits where position > ?) + %s)
                order by position""".formatted(columns, ENTRIES);
        return Stream.iterate(List.of(first), page -> !page.isEmpty(), page -> {
                    long last = position.applyAsLong(page.get(page.size() - 1));
                    return database.list(mapper, sql, last, end, last);
                })
                .flatMap(List::stream);
    }

    static Commit commit(ResultSet row) throws SQLException {
        return new Commit(row.getLong("position"), row.getBytes("entries"));
    }
}
