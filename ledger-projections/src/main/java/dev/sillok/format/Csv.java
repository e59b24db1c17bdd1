package dev.sillok.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sillok.gates.AnswerResult;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Words;
import dev.sillok.report.AnswerRows;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.JsonOutput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A report as RFC 4180: a row for each answer, or else for each claim and finding. No cell can run as a formula. */
final class Csv {
    private static final List<String> ADDED = List.of("passed", "score", "outcome", "claims", "reasons");
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*+[=+\\-@＝＋－＠]|[\\t\\r]");
    private static final Pattern NUMBER = Pattern.compile("[+-]\\d++(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");

    /** A tab or a line break is the cell's own. Other controls could steer a terminal. */
    private static final Pattern WORDS = Pattern.compile("[^\\t\\r\\n]++");

    /** With the other separators that a spreadsheet may split at, which would start a cell that nothing guards. */
    private static final Pattern QUOTED = Pattern.compile("[\",;\\t\\r\\n]|^\\s|\\s$");

    private Csv() {}

    static void write(RunReport report, boolean all, Consumer<String> out) {
        AnswersReport.of(report)
                .map(Csv::answers)
                .orElseGet(() -> concerns(new Concerns(report), all))
                .forEachOrdered(row -> out.accept(row.stream().map(Csv::cell).collect(joining(",", "", "\r\n"))));
    }

    private static Stream<List<String>> concerns(Concerns concerns, boolean all) {
        return Stream.concat(
                Stream.of(List.of("finding_id", "rule", "where", "text", "waiver")),
                Stream.concat(concerns.claims(), concerns.findings(all))
                        .map(concern -> List.of(
                                concern.id(),
                                concern.rule(),
                                concern.where(),
                                concern.text(),
                                concern.waiver() == null ? "" : concern.waiver().text())));
    }

    /** The set's own columns under their own headings, so that it can be checked again, and then the new ones. */
    private static Stream<List<String>> answers(AnswersReport report) {
        List<String> carried = report.answers().stream()
                .flatMap(answer -> answer.row().columns().propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
        var taken = new HashSet<>(ADDED);
        var header = new ArrayList<String>();
        for (String heading : Stream.concat(
                        requireNonNull(report.report().answers()).headings().stream(), carried.stream())
                .toList()) {
            String free = heading;
            while (!taken.add(free)) {
                free = "input_" + free;
            }
            header.add(free);
        }
        header.addAll(ADDED);
        return Stream.concat(Stream.of(header), report.answers().stream().map(answer -> row(answer, carried)));
    }

    private static List<String> row(AnswerResult answer, List<String> carried) {
        AnswerRows.Row row = answer.row();
        String contexts = JsonOutput.line(
                        row.contexts().stream().map(AnswerRows.Context::text).toList())
                .strip();
        var cells = new ArrayList<>(
                List.of(row.id(), row.question(), row.rejected() == null ? contexts : "", row.answer()));
        carried.stream()
                .map(row.columns()::path)
                .forEach(cell -> cells.add(cell.isContainerNode() ? cell.toString() : cell.asText("")));
        cells.addAll(List.of(
                String.valueOf(answer.passed()),
                answer.score() == null ? "" : Canonical.number(answer.score()),
                Words.of(answer.outcome()),
                String.valueOf(answer.claims().size()),
                String.join("\n", answer.reasons())));
        return cells;
    }

    private static String cell(String given) {
        String text =
                FORMULA.matcher(given).lookingAt() && !NUMBER.matcher(given).matches() ? "'" + given : given;
        String safe = WORDS.matcher(text).replaceAll(found -> Matcher.quoteReplacement(Escapes.spelt(found.group())));
        return QUOTED.matcher(safe).find() ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }
}
