package dev.sillok.transparency;

import java.util.HexFormat;

/** Makes a stranger's text fit for a message. */
public final class Printable {
    private static final int MAX_CHARS = 200;

    private Printable() {}

    /** Quoted, cut short, and in printable ASCII, so that it can neither steer a terminal nor pass for other text. */
    public static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            if (quoted.length() > MAX_CHARS) {
                return quoted + "\"...";
            }
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted + "\"";
    }
}
