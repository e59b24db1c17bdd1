package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sillok.ledger.transparency.Hash;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the entries of one commit. An envelope has fixed keys in canonical order and values that need no escapes, so
 * matching it literally is both the quickest way to read it and the proof that it is canonical.
 */
final class EntryParser {
    private static final String AFTER_PAYLOAD = ",\"position\":";

    private final byte[] bytes;
    private final String text; // The same bytes, one to a character, for String's fast searches.
    private int at;
    private int end;

    // A commit's entries mostly repeat each other's words, and sharing them saves both time and memory.
    private String actor = "";
    private String lastBehalf = "";
    private String stream = "";
    private String type = "";
    private String lastTime = "1970-01-01T00:00:00.000Z";
    private Instant lastInstant = Instant.EPOCH;

    EntryParser(byte[] bytes) {
        this.bytes = bytes;
        this.text = new String(bytes, ISO_8859_1);
    }

    List<Entry> all(long firstPosition) {
        var entries = new ArrayList<Entry>();
        for (; at < bytes.length; at = end + 1) {
            end = text.indexOf('\n', at);
            try {
                if (end < 0 || end - at > Entry.MAX_BYTES) {
                    throw new IllegalArgumentException(end < 0 ? "its line has no end" : "it is larger than 1 MiB");
                }
                entries.add(entry());
            } catch (IllegalArgumentException | DateTimeException e) {
                throw new Damage("entry " + (firstPosition + entries.size()) + " is malformed: " + e.getMessage(), e);
            }
        }
        return entries;
    }

    private Entry entry() {
        int start = at;
        actor = expect("{\"actor\":").word(actor);
        String behalf = skip(",\"behalf\":") ? behalf() : null;
        List<Hash> blobs = skip(",\"blobs\":[") ? hashes() : List.of();
        Long cause = skip(",\"cause\":") ? number() : null;
        Entry.Slice payload = expect(",\"payload\":").payload();
        long position = expect(AFTER_PAYLOAD).number();
        Hash prev = expect(",\"prev\":").hash();
        Instant time = expect(",\"recorded_at\":").time();
        int revision = (int) Math.min(expect(",\"revision\":").number(), Integer.MAX_VALUE);
        long sequence = expect(",\"sequence\":").number();
        stream = expect(",\"stream\":").word(stream);
        Hash texts = skip(",\"texts\":") ? hash() : null;
        type = expect(",\"type\":").word(type);
        expect("}\n");
        var line = new Entry.Slice(bytes, start, end - start);
        return new Entry(
                position, stream, sequence, type, revision, actor, behalf, time, cause, blobs, texts, prev, payload,
                line);
    }

    private Entry.Slice payload() {
        int start = at;
        at = text.lastIndexOf(AFTER_PAYLOAD, end);
        if (at <= start || bytes[start] != '{') {
            throw new IllegalArgumentException("expected a payload, and then a position");
        }
        return new Entry.Slice(bytes, start, at - start);
    }

    private String behalf() {
        lastBehalf = word(lastBehalf);
        return lastBehalf;
    }

    private Instant time() {
        String time = word(lastTime);
        if (!time.equals(lastTime)) {
            lastInstant = Instant.parse(time);
            lastTime = time;
            if (!CommitWriter.TIME.format(lastInstant).equals(time)) {
                throw new IllegalArgumentException("expected a time in UTC, to the millisecond");
            }
        }
        return lastInstant;
    }

    private List<Hash> hashes() {
        var hashes = new ArrayList<Hash>();
        do {
            hashes.add(hash());
        } while (skip(","));
        expect("]");
        return hashes;
    }

    private Hash hash() {
        return Hash.fromHex(word(""));
    }

    private String word(String likely) {
        expect("\"");
        if (text.startsWith(likely, at) && bytes[at + likely.length()] == '"') {
            at += likely.length() + 1;
            return likely;
        }
        int start = at;
        while (CommitWriter.isPlain(bytes[at])) {
            at++;
        }
        String word = text.substring(start, at);
        expect("\"");
        return word;
    }

    private long number() {
        int start = at;
        while (bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        if (at == start || at - start > 15 || (bytes[start] == '0' && at - start > 1)) {
            throw new IllegalArgumentException("expected a whole number");
        }
        return Long.parseLong(text, start, at, 10);
    }

    private boolean skip(String literal) {
        boolean found = text.startsWith(literal, at);
        at += found ? literal.length() : 0;
        return found;
    }

    private EntryParser expect(String literal) {
        if (!skip(literal)) {
            throw new IllegalArgumentException("expected " + literal.strip());
        }
        return this;
    }
}
