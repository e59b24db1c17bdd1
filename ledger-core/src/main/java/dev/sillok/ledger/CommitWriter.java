package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Lays encoded events out as canonical entries, chains them to the head, and seals them. One for each commit. */
final class CommitWriter {
    static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);
    private static final Payload UNSIGNED_SEAL = seal(Seal.UNSIGNED);

    private final List<byte[]> lines = new ArrayList<>();
    private final List<Hash> hashes = new ArrayList<>();
    private final long first;
    private final String stream;
    private final String who;
    private final String why;
    private final String when;
    private Hash prev;
    private long sequence;
    private int length;

    CommitWriter(Head head, String stream, long firstSequence, Acting acting, Instant now) {
        this.first = head.size();
        this.prev = head.last();
        this.stream = plain(stream);
        this.sequence = firstSequence - 1;
        this.who = "{\"actor\":\"" + plain(acting.actor())
                + (acting.behalf() == null ? "\"" : "\",\"behalf\":\"" + plain(acting.behalf()) + "\"");
        this.why = (acting.cause() == null ? "" : ",\"cause\":" + acting.cause()) + ",\"payload\":";
        this.when = TIME.format(now);
    }

    Commit.Sealed write(List<Payload> events, SigningKey key) {
        for (Payload event : events) {
            sequence++;
            add(line(event));
        }
        add(line(seal(Seal.sign(line(UNSIGNED_SEAL), key))));
        ByteBuffer bytes = ByteBuffer.allocate(length);
        lines.forEach(line -> bytes.put(line).put((byte) '\n'));
        return new Commit.Sealed(new Commit(first, bytes.array()), stream, sequence, hashes);
    }

    private void add(byte[] line) {
        if (line.length > Entry.MAX_BYTES || length + line.length >= Commit.MAX_BYTES) {
            throw new Refusal("too much for one commit: an entry may hold 1 MiB, and a commit 64 MiB");
        }
        prev = Hash.leaf(line);
        hashes.add(prev);
        lines.add(line);
        length += line.length + 1;
    }

    private byte[] line(Payload payload) {
        String blobs = payload.blobs().isEmpty()
                ? ""
                : payload.blobs().stream()
                        .map(Hash::toString)
                        .collect(Collectors.joining("\",\"", ",\"blobs\":[\"", "\"]"));
        byte[] before = (who + blobs + why).getBytes(ISO_8859_1);
        byte[] after = (",\"position\":" + (first + hashes.size())
                        + ",\"prev\":\"" + prev
                        + "\",\"recorded_at\":\"" + when
                        + "\",\"revision\":" + payload.revision()
                        + ",\"sequence\":" + sequence
                        + ",\"stream\":\"" + stream
                        + (payload.texts() == null ? "" : "\",\"texts\":\"" + payload.texts())
                        + "\",\"type\":\"" + payload.type() + "\"}")
                .getBytes(ISO_8859_1);
        return ByteBuffer.allocate(before.length + payload.json().length + after.length)
                .put(before)
                .put(payload.json())
                .put(after)
                .array();
    }

    private static Payload seal(byte[] json) {
        return new Payload(Seal.TYPE, 1, json, List.of(), null);
    }

    private static String plain(String word) {
        if (!word.chars().allMatch(CommitWriter::isPlain)) {
            throw new IllegalArgumentException("a name in an entry must be printable ASCII that needs no escape");
        }
        return word;
    }

    static boolean isPlain(int character) {
        return character > ' ' && character < 127 && character != '"' && character != '\\';
    }
}
