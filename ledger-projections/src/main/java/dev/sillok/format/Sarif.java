package dev.sillok.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Verdict;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.JsonOutput;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A report as SARIF 2.1.0: a result for each finding, and for each claim that is not supported. It keeps to what GitHub
 * takes, which is less than the standard allows. */
final class Sarif {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    /** Brackets would make a link, and braces a placeholder. */
    private static final Pattern LINK = Pattern.compile("[\\\\\\[\\]]");

    private static final Pattern PLACEHOLDER = Pattern.compile("[{}]");

    /** Lines and columns in these count in the extracted text, which is not in the file. */
    private static final Pattern EXTRACTED = Pattern.compile("(?i)\\.(pdf|docx|jsonl?|ndjson)$");

    private final String file;
    private final Map<String, Place> places = new HashMap<>();

    /** The line of each claim's row, in a run of answers. Its own place counts in the answer, and not in the file. */
    private final Map<String, Integer> rows = new HashMap<>();

    private Sarif(RunReport report) {
        AnswersReport.of(report).stream()
                .flatMap(answers -> answers.answers().stream())
                .forEach(answer -> answer.claims()
                        .forEach(claim -> rows.put(claim.id(), answer.row().line())));
        this.file = Locations.file(report).orElse("unnamed");
        new Concerns(report)
                .claims()
                .filter(claim -> claim.place() != null)
                .forEach(claim -> places.put(claim.claims().get(0), claim.place()));
    }

    /** The results may be millions, so they are gone through twice and never held: the rules that they use come first. */
    static void write(RunReport report, boolean all, Consumer<String> out) {
        List<String> rules =
                results(report, all).map(Concern::rule).distinct().sorted().toList();
        ObjectNode log =
                JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ArrayNode described =
                run.putObject("tool").putObject("driver").put("name", "Sillok").putArray("rules");
        rules.forEach(rule -> describe(described.addObject(), rule));
        invoke(run.putArray("invocations").addObject(), report, all);
        run.put("columnKind", "unicodeCodePoints").putObject("properties").put("run", report.run());
        var sarif = new Sarif(report);
        run.putPOJO(
                "results",
                JsonOutput.array(
                        results(report, all).map(concern -> sarif.result(concern, rules.indexOf(concern.rule())))));
        JsonOutput.pretty(log, out);
    }

    /** GitHub would raise an alert for a suppressed result too, so what is waived is only a notification. */
    private static Stream<Concern> results(RunReport report, boolean all) {
        return concerns(report, all).filter(concern -> concern.waiver() == null);
    }

    private static Stream<Concern> concerns(RunReport report, boolean all) {
        var concerns = new Concerns(report);
        return Stream.concat(concerns.claims().filter(claim -> !claim.is(Verdict.SUPPORTED)), concerns.findings(all));
    }

    private static void describe(ObjectNode descriptor, String rule) {
        Meaning meaning = Meaning.of(rule);
        descriptor.put("id", rule);
        Stream.of("shortDescription", "fullDescription", "help")
                .forEach(key -> descriptor.putObject(key).put("text", meaning.text()));
        descriptor.putObject("defaultConfiguration").put("level", Words.of(meaning.level()));
    }

    private static void invoke(ObjectNode invocation, RunReport report, boolean all) {
        ArrayNode notes = invocation
                .put("executionSuccessful", report.shortfall().isEmpty())
                .putArray("toolExecutionNotifications");
        report.shortfall().ifPresent(why -> say(notes.addObject().put("level", "error"), "Incomplete: " + why + "."));
        Optional.ofNullable(report.edition().caveat())
                .ifPresent(caveat -> say(notes.addObject().put("level", "note"), caveat));
        report.skippedReasoning().ifPresent(skipped -> say(notes.addObject().put("level", "note"), skipped));
        if (!report.waivers().isEmpty()) {
            concerns(report, all)
                    .flatMap(concern -> Stream.ofNullable(concern.waiver()))
                    .forEach(waiver -> say(notes.addObject().put("level", "note"), waiver.text()));
        }
        if (!all && report.coherence().unlistedCount() > 0) {
            say(notes.addObject().put("level", "warning"), "There are more findings, which --all lists.");
        }
    }

    private ObjectNode result(Concern concern, int rule) {
        ObjectNode result = JsonNodeFactory.instance.objectNode();
        Meaning meaning = Meaning.of(concern.rule());
        result.put("ruleId", concern.rule())
                .put("ruleIndex", rule)
                .put("level", concern.nature() == Concern.Nature.CONDITIONAL ? "note" : Words.of(meaning.level()));
        say(
                result,
                (concern.isClaim()
                                ? meaning.text() + " “" + concern.text() + "”" + concern.asWritten()
                                : concern.text())
                        + " Id: " + concern.id() + ".");
        locate(result.putArray("locations").addObject(), concern);
        result.putObject("partialFingerprints")
                .put("primaryLocationLineHash", concern.id() + ":1")
                .put("sillokFinding/v1", concern.id());
        return result;
    }

    /** One result with no file would have the whole log rejected. What has no line of its own stands at the first. */
    private void locate(ObjectNode location, Concern concern) {
        ObjectNode physical = location.putObject("physicalLocation");
        physical.putObject("artifactLocation").put("uri", Locations.uri(file));
        ObjectNode region = physical.putObject("region").put("startLine", 1);
        Optional.ofNullable(concern.place())
                .or(() -> concern.claims().stream()
                        .map(places::get)
                        .filter(Objects::nonNull)
                        .findFirst())
                .filter(place -> rows.isEmpty() && !EXTRACTED.matcher(file).find())
                .ifPresent(place -> region.put("startLine", place.line())
                        .put("startColumn", place.column())
                        .put("endLine", place.endLine())
                        .put("endColumn", place.endColumn()));
        concern.claims().stream()
                .map(rows::get)
                .filter(line -> line != null && !file.toLowerCase(Locale.ROOT).endsWith(".xlsx"))
                .findFirst()
                .ifPresent(line -> region.put("startLine", line));
        ArrayNode logical = location.putArray("logicalLocations");
        concern.claims().stream()
                .distinct()
                .forEach(claim -> logical.addObject().put("name", claim).put("kind", "claim"));
    }

    private static void say(ObjectNode holder, String text) {
        String unlinked = LINK.matcher(Escapes.terminal(text)).replaceAll("\\\\$0");
        holder.putObject("message").put("text", PLACEHOLDER.matcher(unlinked).replaceAll("$0$0"));
    }
}
