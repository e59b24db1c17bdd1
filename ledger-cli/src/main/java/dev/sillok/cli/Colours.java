package dev.sillok.cli;

import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Help.Ansi;

/** Colours the verdicts of a text report. Users' words never begin one of its lines, so they stay plain. */
final class Colours {
    private static final Map<String, String> COLOURS = Map.of(
            "SUPPORTED", "green",
            "PARTIAL", "yellow",
            "UNRESOLVED", "yellow",
            "NOT CHECKED", "yellow",
            "CONTRADICTED", "red",
            "CONFLICTING", "red",
            "ERROR", "red");

    private static final Pattern VERDICT = Pattern.compile("(?md)^(?:" + String.join("|", COLOURS.keySet()) + ")(?= )");

    private Colours() {}

    static String paint(String report) {
        return VERDICT.matcher(report)
                .replaceAll(found -> Ansi.ON.string("@|" + COLOURS.get(found.group()) + " " + found.group() + "|@"));
    }
}
