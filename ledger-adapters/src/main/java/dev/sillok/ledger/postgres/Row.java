package dev.sillok.ledger.postgres;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import java.io.ByteArrayOutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A commit as its table holds it.
 *
 * @param nodes the tree's hashes that it completes
 * @param tip the ledger once it has been added
 */
record Row(Commit.Sealed sealed, byte[] nodes, Tip tip) {
    /** More content than this does not go in one message with its commit. */
    private static final long CONTENT_BYTES = 32 << 20;

    private static final String INSERT = "insert into sillok_commits values (?, ?, ?, ?, ?, ?, ?, ?)";
    private static final String INSERT_WITH_CONTENT =
            "with content as (insert into sillok_content select * from unnest(?, ?) on conflict do nothing) " + INSERT;

    /** The conditions see the table as it was before the lock. A commit made since then has taken the position. */
    private static final String IF_NEXT = """
            insert into sillok_commits select ?, ?, ?, ?, ?, ?, ?, ? from (select pg_advisory_xact_lock(%s)) head
            where (select last from sillok_commits order by position desc limit 1) = ?
            and coalesce((select max(sequence) from sillok_commits where stream = ?), -1) + 1 = ?
            on conflict do nothing returning position""".formatted(Writer.KEY);

    private static final String IF_NEXT_WITH_CONTENT = """
            with added as (%s), content as (
                insert into sillok_content select * from unnest(?, ?) where exists (select from added) on conflict do nothing)
            select from added""".formatted(IF_NEXT);

    static Row after(Tip before, Commit.Sealed sealed) {
        Frontier tree = before.frontier();
        var nodes = new ByteArrayOutputStream();
        sealed.hashes().forEach(leaf -> tree.add(leaf, node -> nodes.writeBytes(node.bytes())));
        Hash last = sealed.hashes().get(sealed.hashes().size() - 1);
        return new Row(sealed, nodes.toByteArray(), new Tip(new Head(tree.size(), last), Tip.join(tree.peaks())));
    }

    long position() {
        return sealed.commit().position();
    }

    /** Takes the lock, and inserts only if the head is as given and the stream has not got this far. */
    boolean insertAfter(Connection connection, Head head, Map<Hash, byte[]> content) throws SQLException {
        long firstSequence = sealed.sequence() - sealed.hashes().size() + 2;
        Stream<Object> values =
                Stream.concat(columns(), Stream.of(head.last().bytes(), sealed.stream(), firstSequence));
        if (content.isEmpty()) {
            return !ConnectionPool.list(connection, row -> true, IF_NEXT, values.toArray())
                    .isEmpty();
        }
        return isSmall(content)
                && !ConnectionPool.list(
                                connection,
                                row -> true,
                                IF_NEXT_WITH_CONTENT,
                                Stream.concat(values, arrays(content)).toArray())
                        .isEmpty();
    }

    private static boolean isSmall(Map<Hash, byte[]> content) {
        return content.values().stream().mapToLong(bytes -> bytes.length).sum() <= CONTENT_BYTES;
    }

    private static Stream<Object> arrays(Map<Hash, byte[]> content) {
        return Stream.of(
                content.keySet().stream().map(Hash::bytes).toArray(byte[][]::new),
                content.values().toArray(byte[][]::new));
    }

    /** With its content, or not at all. The caller has the lock. */
    boolean insert(Connection connection, Map<Hash, byte[]> content) throws SQLException {
        if (content.isEmpty()) {
            return ConnectionPool.run(connection, INSERT, columns().toArray());
        }
        if (isSmall(content)) {
            return ConnectionPool.run(
                    connection,
                    INSERT_WITH_CONTENT,
                    Stream.concat(arrays(content), columns()).toArray());
        }
        return ConnectionPool.atomically(connection, open -> {
            for (var piece : content.entrySet()) {
                ConnectionPool.run(
                        open,
                        "insert into sillok_content values (?, ?) on conflict do nothing",
                        piece.getKey().bytes(),
                        piece.getValue());
            }
            return insert(open, Map.of());
        });
    }

    /** In the table's order. */
    Stream<Object> columns() {
        return Stream.of(
                position(),
                sealed.hashes().size(),
                sealed.stream(),
                sealed.sequence(),
                tip.head().last().bytes(),
                tip.peaks(),
                nodes,
                sealed.commit().bytes());
    }
}
