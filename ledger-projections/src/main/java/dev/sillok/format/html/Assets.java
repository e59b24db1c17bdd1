package dev.sillok.format.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;

/** The page's one style and one script, and the policy that allows nothing else. */
public final class Assets {
    public static final String STYLE = read(Assets.class, "report.css");
    public static final String SCRIPT = read(Assets.class, "report.js");
    static final String POLICY = "default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'"
            .formatted(allow(STYLE), allow(SCRIPT));

    private Assets() {}

    /** With one kind of line break, and a space for a tab. */
    static String spaced(String text) {
        return text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\f', '\n')
                .replace('\t', ' ');
    }

    /** A file of text that is packed beside a class. */
    public static String read(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name))) {
            return spaced(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String allow(String code) {
        return "'sha256-"
                + Base64.getEncoder()
                        .encodeToString(Hash.of(code.getBytes(UTF_8)).bytes()) + "'";
    }
}
