package dev.sillok.ledger.postgres;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import java.io.ByteArrayOutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** All that a writer needs of the last commit: the head, and the frontier of the tree. */
record Tip(Head head, byte[] peaks) {
    static final Tip EMPTY = new Tip(Head.EMPTY, new byte[0]);
    static final String QUERY =
            "select position + size, last, peaks from sillok_commits order by position desc limit 1";

    /** @param sql ends in {@link #QUERY} */
    static Tip read(Connection connection, String sql) throws SQLException {
        List<Tip> found = ConnectionPool.list(
                connection, row -> new Tip(new Head(row.getLong(1), hash(row.getBytes(2), 0)), row.getBytes(3)), sql);
        return found.isEmpty() ? EMPTY : found.get(0);
    }

    Frontier frontier() {
        var next = new AtomicInteger();
        return Frontier.of(head.size(), unused -> hash(peaks, next.getAndIncrement()));
    }

    static byte[] join(List<Hash> hashes) {
        var bytes = new ByteArrayOutputStream();
        hashes.forEach(hash -> bytes.writeBytes(hash.bytes()));
        return bytes.toByteArray();
    }

    /** One of the hashes that were joined. */
    static Hash hash(byte[] joined, int index) {
        if (joined.length < (index + 1) * Hash.BYTES) {
            throw new Damage("a hash in the ledger's tables has been cut short");
        }
        return Hash.fromBytes(Arrays.copyOfRange(joined, index * Hash.BYTES, (index + 1) * Hash.BYTES));
    }
}
