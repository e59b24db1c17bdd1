package dev.sillok.ledger.transparency;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the lines and values that the formats share, and knows which line to blame. */
final class Lines {
    /** Enough for an inclusion proof in any tree, and the most that a witness takes. */
    static final int MAX_PATH = 63;

    private static final Pattern DECIMAL = Pattern.compile("0|[1-9][0-9]{0,18}");

    private final String format;
    private final String text;
    private int offset;
    private int lineNumber;

    private Lines(String format, String text) {
        this.format = format;
        this.text = text;
    }

    static Lines of(String format, byte[] bytes, int maxBytes) {
        if (bytes.length > maxBytes) {
            throw new Malformed(format + ": larger than the limit of " + maxBytes + " bytes");
        }
        if (bytes.length == 0) {
            throw new Malformed(format + ": empty");
        }
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        boolean broken =
                UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
        String text = chars.flip().toString();
        int line = 1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                line++;
            } else if (c == '\r') {
                throw at(format, line, "a carriage return; were the line endings changed to CRLF?");
            } else if (c < ' ') {
                throw at(format, line, "the control character " + Printable.quote(String.valueOf(c)));
            }
        }
        if (broken) {
            throw at(format, line, "not UTF-8");
        }
        if (!text.endsWith("\n")) {
            throw at(format, line, "no newline at the end; was it cut short?");
        }
        return new Lines(format, text);
    }

    /** A second cursor at the same place. */
    Lines copy() {
        var copy = new Lines(format, text);
        copy.offset = offset;
        copy.lineNumber = lineNumber;
        return copy;
    }

    boolean hasNext() {
        return offset < text.length();
    }

    boolean nextStartsWith(String prefix) {
        return text.startsWith(prefix, offset);
    }

    String rest() {
        return text.substring(offset);
    }

    String next(String what) {
        lineNumber++;
        if (!hasNext()) {
            throw malformed(what + " is missing");
        }
        int start = offset;
        offset = text.indexOf('\n', start) + 1;
        return text.substring(start, offset - 1);
    }

    /** What follows the prefix on the next line. */
    String after(String prefix, String what) {
        String line = next(what);
        if (!line.startsWith(prefix)) {
            throw malformed("expected " + what + ", found " + Printable.quote(line));
        }
        return line.substring(prefix.length());
    }

    long decimal(String digits, String what) {
        // Nineteen digits fit 64 bits; those past 2^63 - 1 come out negative.
        long value = DECIMAL.matcher(digits).matches() ? Long.parseUnsignedLong(digits) : -1;
        if (value < 0) {
            throw malformed(what + " is not a decimal below 2^63 without leading zeros: " + Printable.quote(digits));
        }
        return value;
    }

    byte[] base64(String digits, String what) {
        return Base64Text.decode(digits, problem -> malformed(what + " " + problem));
    }

    Hash hash(String digits, String what) {
        byte[] bytes = base64(digits, what);
        if (bytes.length != Hash.BYTES) {
            throw malformed(what + " has " + bytes.length + " bytes, not " + Hash.BYTES);
        }
        return Hash.fromBytes(bytes);
    }

    /** The hashes of a proof, and the empty line that ends them. */
    List<Hash> path() {
        var path = new ArrayList<Hash>();
        while (true) {
            String line = next("the empty line before the checkpoint");
            if (line.isEmpty()) {
                return path;
            }
            if (path.size() == MAX_PATH) {
                throw malformed("more than " + MAX_PATH + " proof hashes");
            }
            path.add(hash(line, "the proof hash"));
        }
    }

    /** The bytes of a proof: its own first lines, its hashes, an empty line and the checkpoint. */
    static byte[] proof(String head, List<Hash> path, SignedCheckpoint checkpoint) {
        var proof = new StringBuilder(head);
        path.forEach(hash -> proof.append(Base64Text.encode(hash.bytes())).append('\n'));
        return proof.append('\n').append(checkpoint).toString().getBytes(UTF_8);
    }

    /** An error in the line last read. */
    Malformed malformed(String problem) {
        return at(format, Math.max(1, lineNumber), problem);
    }

    private static Malformed at(String format, int line, String problem) {
        return new Malformed(format + ", line " + line + ": " + problem);
    }
}
