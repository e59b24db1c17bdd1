package dev.sillok.ledger.transparency;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Makes a stranger's text fit for a message. */
public final class Printable {
    private static final int MAX_CHARS = 200;
    private static final int IDS_NAMED = 5;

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

    /** The first few of some ids, with how many more there are. */
    public static String some(List<String> ids) {
        String named = ids.stream().limit(IDS_NAMED).map(Printable::quote).collect(Collectors.joining(", "));
        return ids.size() > IDS_NAMED ? named + " and " + (ids.size() - IDS_NAMED) + " more" : named;
    }
}
