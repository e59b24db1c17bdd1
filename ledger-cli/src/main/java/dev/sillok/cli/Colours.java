package dev.sillok.cli;

import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Help.Ansi;

/** Colours the labels of a text report, and underlines its marked words. Users' words never begin a line, so none passes for a label. */
final class Colours {
    private static final Map<String, String> COLOURS = Map.of(
            "PASS",
            "green",
            "SUPPORTED",
            "green",
            "WAIVED",
            "faint",
            "FAIL",
            "red",
            "CONTRADICTED",
            "red",
            "CONFLICTING",
            "red",
            "ERROR",
            "red");
    private static final Pattern LABEL = Pattern.compile("(?md)^[A-Z]+(?: [A-Z]+)*(?=  |$)");
    private static final Pattern MARKED = Pattern.compile("⟦[^⟦⟧\\n]*⟧");

    private Colours() {}

    static String paint(String report) {
        String labelled =
                LABEL.matcher(report).replaceAll(found -> styled(COLOURS.getOrDefault(found.group(), "yellow")));
        return MARKED.matcher(labelled).replaceAll(styled("underline"));
    }

    /** As a replacement for whatever was matched. */
    private static String styled(String style) {
        return Ansi.ON.string("@|" + style + " $0|@");
    }
}
