package dev.sillok.replay;

import static dev.sillok.format.wording.Phrases.squashed;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.format.Format;
import dev.sillok.format.wording.Phrases;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.JsonOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Checks that an issued report's text and Markdown say what its JSON does. It leans only on what every release keeps: a claim's
 * verdict is the first on the line with its id, a finding is named by its id, and whatever is quoted stands in quotation marks or a
 * block quote. Only letters and digits are compared, as each format escapes the rest in its own way.
 */
final class WordingCheck {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern ID = Pattern.compile("\\bf?[0-9a-f]{12}(?:-\\d+)?\\b");
    private static final Pattern QUOTED = Pattern.compile("“([^“”\\n]*)”");
    private static final Pattern BLOCK_QUOTE = Pattern.compile("(?m)^> (?!— )(.+)");

    /** The last word of each label that a claim can have. */
    private static final Set<String> LABELS = Stream.concat(
                    Stream.of(Verdict.values()).map(Words::of),
                    Stream.of("checked", "unfinished", ClaimResult.CANCELLED))
            .collect(toSet());

    private final IssuedReport issued;
    private final RunReport projected;
    private final List<Finding> findings;
    private final Set<String> quotable = new HashSet<>();
    private final List<String> mismatches = new ArrayList<>();

    /** @param shown the projected report as JSON, which has all that may be quoted */
    WordingCheck(IssuedReport issued, RunReport projected, JsonNode shown) {
        this.issued = issued;
        this.projected = projected;
        Findings told = issued.findings(List.of());
        this.findings = Stream.concat(told.findings().stream(), told.exceptions().stream())
                .toList();
        Stream.concat(texts(shown), findings.stream().flatMap(finding -> texts(JsonOutput.tree(finding.statements()))))
                .forEach(text -> {
                    quotable.add(squashed(Escapes.terminal(text)));
                    quotes(QUOTED, Escapes.terminal(text)).forEach(quotable::add);
                    // A quote may itself hold a quotation mark, at which the one around it then seems to end or begin.
                    quotes(QUOTED, "“" + Escapes.terminal(text) + "”").forEach(quotable::add);
                });
        issued.flags().forEach(flag -> quotesNothingElse("json", Escapes.terminal(flag.detail())));
        for (Format format : List.of(Format.TEXT, Format.MD)) {
            Content bytes = issued.formats().get(Words.of(format));
            if (bytes != null) {
                check(Words.of(format), bytes.text());
            }
        }
    }

    private static Stream<String> texts(JsonNode node) {
        return node.isTextual()
                ? Stream.of(node.textValue())
                : node.valueStream().flatMap(WordingCheck::texts);
    }

    private void check(String format, String text) {
        List<String> lines = text.lines().toList();
        var named = new HashMap<String, Integer>();
        for (int line = 0; line < lines.size(); line++) {
            for (MatchResult id : ID.matcher(lines.get(line)).results().toList()) {
                named.putIfAbsent(id.group(), line);
            }
        }
        // A run of answers lists only some of what fails it, and counts the rest.
        boolean whole = !issued.json().has("answers");
        Stream.concat(issued.flags().stream().map(Flag::id), findings.stream().map(Finding::id))
                .filter(id -> whole && !named.containsKey(id))
                .forEach(id ->
                        mismatches.add("the issued %s lacks the finding %s".formatted(format, Printable.quote(id))));
        if (projected instanceof Report check) {
            if (whole) {
                claims(format, check, lines, named);
            }
            String all = squashed(text);
            check.coverage().verdicts().forEach((verdict, count) -> {
                if (count > 0 && !all.contains(count + Words.of(verdict))) {
                    mismatches.add("the issued %s does not count %s %s".formatted(format, count, Words.of(verdict)));
                }
            });
        }
        JsonNode summary = issued.json().path("summary");
        if (!whole
                && !squashed(text)
                        .contains("Passed%sof%sanswer".formatted(summary.path("passed"), summary.path("counted")))) {
            mismatches.add("the issued %s does not count the answers that passed as its JSON does".formatted(format));
        }
        quotesNothingElse(format, text);
    }

    private void claims(String format, Report check, List<String> lines, Map<String, Integer> named) {
        var starts = new TreeMap<Integer, ClaimResult>();
        for (int number = 0; number < check.claims().size(); number++) {
            ClaimResult claim = check.claims().get(number);
            Integer line = named.get(issued.findingId(number));
            if (line == null
                    ? claim.verdict() != Verdict.SUPPORTED && !claim.isCancelled()
                    : starts.put(line, claim) != null) {
                mismatches.add("the issued %s lacks claim %s".formatted(format, Printable.quote(claim.id())));
            }
        }
        starts.forEach((start, claim) -> {
            String section = squashed(
                    String.join(" ", lines.subList(start, requireNonNullElse(starts.higherKey(start), lines.size()))));
            boolean whole = Stream.concat(
                            Stream.of(claim.text()), claim.evidence().stream().map(ClaimResult.Quote::quote))
                    .allMatch(words -> section.contains(squashed(Escapes.terminal(words))));
            if (!whole || !hasLabel(lines.get(start), claim)) {
                mismatches.add("the issued %s does not give claim %s as the events do: %s, with its quotes"
                        .formatted(format, Printable.quote(claim.id()), Phrases.label(claim)));
            }
        });
    }

    private static boolean hasLabel(String line, ClaimResult claim) {
        var words = new ArrayList<>(words(line));
        words(Escapes.terminal(claim.id())).forEach(words::remove); // An id such as "partial-1" is no verdict.
        return words.stream()
                .filter(LABELS::contains)
                .findFirst()
                .filter(label ->
                        Phrases.label(claim).endsWith(label) || claim.outcome().equals(label))
                .isPresent();
    }

    private void quotesNothingElse(String format, String text) {
        Stream.concat(quotes(QUOTED, text), quotes(BLOCK_QUOTE, text))
                .filter(quote -> !quote.isEmpty() && !quotable.contains(quote))
                .distinct()
                .forEach(quote -> mismatches.add("the issued %s quotes words that the events do not have: %s"
                        .formatted(format, Printable.quote(quote))));
    }

    private static Stream<String> quotes(Pattern form, String text) {
        return form.matcher(text).results().map(found -> squashed(found.group(1)));
    }

    private static List<String> words(String text) {
        return BETWEEN_WORDS.splitAsStream(text.toLowerCase(Locale.ROOT)).toList();
    }

    List<String> mismatches() {
        return mismatches;
    }
}
