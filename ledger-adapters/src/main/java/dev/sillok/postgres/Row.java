package dev.sillok.postgres;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Head;
import dev.sillok.transparency.Frontier;
import dev.sillok.transparency.Hash;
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

    /** With its content, or not at all. */
    boolean insert(Connection connection, Map<Hash, byte[]> content) throws SQLException {
        if (content.isEmpty()) {
            return Database.run(connection, INSERT, columns().toArray());
        }
        if (content.values().stream().mapToLong(bytes -> bytes.length).sum() <= CONTENT_BYTES) {
            Stream<Object> arrays = Stream.of(
                    content.keySet().stream().map(Hash::bytes).toArray(byte[][]::new),
                    content.values().toArray(byte[][]::new));
            return Database.run(
                    connection,
                    INSERT_WITH_CONTENT,
                    Stream.concat(arrays, columns()).toArray());
        }
        return Database.atomically(connection, open -> {
            for (var piece : content.entrySet()) {
                Database.run(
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
