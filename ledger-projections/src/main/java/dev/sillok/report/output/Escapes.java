package dev.sillok.report.output;

import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes users' words harmless where they are shown. */
public final class Escapes {
    private static final Pattern SPACE = Pattern.compile("[ \\t\\r\\n\\u2028\\u2029]+");

    /** Controls, which move the cursor, and the marks that reorder text. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    /** What is markup anywhere, what starts a list or a rule, and what a host would turn into a link or a mention. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*_\\[\\]<>&|~#$@]|^[-+=]|(?<=^\\d{1,9})[.)]|:(?=//)|(?<=(?i:www))\\.");

    private Escapes() {}

    /** One line, with anything that a terminal would obey spelt out. */
    public static String terminal(String text) {
        return spelt(SPACE.matcher(text).replaceAll(" ").strip());
    }

    /** Each as such a line. */
    public static String lines(Stream<String> lines) {
        return lines.map(line -> terminal(line) + "\n").collect(Collectors.joining());
    }

    public static String markdown(String text) {
        return MARKUP.matcher(terminal(text)).replaceAll("\\\\$0");
    }

    /** Writes unsafe characters as JSON would, and keeps line breaks. */
    public static String spelt(String text) {
        return isPlain(text)
                ? text
                : UNSAFE.matcher(text)
                        .replaceAll(found -> "\\\\u"
                                + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    /** Spares nearly all text the pattern, which costs more than writing it as JSON does. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((Character.isISOControl(c) && c != '\n') || (c >= 0x202A && c <= 0x2069)) {
                return false;
            }
        }
        return true;
    }
}
