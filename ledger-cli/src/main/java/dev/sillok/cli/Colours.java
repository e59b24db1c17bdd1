package dev.sillok.cli;

import dev.sillok.circuit.Verdict;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi;

/** Colours the verdicts of a text report. Users' words never begin one of its lines, so they stay plain. */
final class Colours {
    private static final Pattern VERDICT = Pattern.compile(
            Stream.of(Verdict.values()).map(Verdict::name).collect(Collectors.joining("|", "(?md)^(?:", ")(?= )")));

    private Colours() {}

    static String paint(String report) {
        return VERDICT.matcher(report)
                .replaceAll(found ->
                        Ansi.ON.string("@|" + of(Verdict.valueOf(found.group())) + " " + found.group() + "|@"));
    }

    private static String of(Verdict verdict) {
        return switch (verdict) {
            case SUPPORTED -> "green";
            case PARTIAL, UNRESOLVED -> "yellow";
            case CONTRADICTED, CONFLICTING, ERROR -> "red";
        };
    }
}
