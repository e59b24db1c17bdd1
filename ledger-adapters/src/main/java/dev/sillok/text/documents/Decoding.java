package dev.sillok.text.documents;

import com.glaforge.i18n.io.CharsetToolkit;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text: by their byte order mark, as UTF-8 if they are that, and otherwise as declared or as
 * Windows-1252. The statistical detectors are no use here, as they take a short text with one £ for Greek or Chinese.
 */
public final class Decoding {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** The library does not look at this many bytes at the end. */
    private static final int TAIL = 6;

    private Decoding() {}

    /** A byte order mark stays, as U+FEFF. Bytes that the encoding lacks become U+FFFD. */
    public static String text(byte[] bytes) {
        return new String(bytes, charset(bytes, null));
    }

    /** @param declared what a server or the document itself says */
    public static Charset charset(byte[] bytes, @Nullable Charset declared) {
        var toolkit = new CharsetToolkit(
                Arrays.copyOf(bytes, bytes.length + TAIL), Objects.requireNonNullElse(declared, WESTERN));
        toolkit.setEnforce8Bit(true);
        return toolkit.guessEncoding();
    }

    /** Any bytes can be decoded, but no text holds a NUL or is strewn with control codes. */
    public static boolean isBinary(String text) {
        long odd = text.chars()
                .filter(unit -> unit == '\uFFFD' || (unit < ' ' && !Character.isWhitespace(unit) && unit != 0x1B))
                .count();
        return text.indexOf('\0') >= 0 || (odd > 1 && odd * 20 > text.length());
    }
}
