package dev.sillok.format.wording;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.gates.AnswersReport;
import dev.sillok.ledger.Words;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Coverage;
import dev.sillok.report.ManuscriptResult;
import dev.sillok.report.ModelUsage;
import dev.sillok.report.ProseResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a run found, and how much it did and did not look at. */
public final class Summary {
    private static final Map<String, String> LEFT_OUT = Map.of(
            "struck",
            "struck out",
            "comments",
            "of readers' comments",
            "furniture",
            "of menus and margins",
            "unread",
            "that could not be read");

    private Summary() {}

    /** A sentence or two to a line. */
    public static List<String> of(RunReport report) {
        List<String> lines = report instanceof Report check ? ofCheck(check) : ofCorpus((CoherenceReport) report);
        return Stream.concat(lines.stream(), Stream.ofNullable(report.edition().caveat()))
                .toList();
    }

    private static List<String> ofCheck(Report report) {
        Coverage coverage = report.coverage();
        var lines = new ArrayList<String>();
        AnswersReport.of(report).map(AnswersText::rule).ifPresent(lines::add);
        lines.add("Checked %s of %s: %s."
                .formatted(
                        coverage.checked(), Words.count(coverage.claims(), "claim"), Show.tally(coverage.verdicts())));
        if (coverage.checked() < coverage.claims()) {
            long cancelled =
                    report.claims().stream().filter(ClaimResult::isCancelled).count();
            lines.add("Not checked: "
                    + parts(
                            part(coverage.withoutSources(), "with no source"),
                            part(cancelled, "cancelled"),
                            part(coverage.errors() - cancelled, "in error"),
                            part(coverage.unfinished(), "unfinished"))
                    + ".");
        }
        if (report.manuscript() != null) {
            lines.add(skipped(report.manuscript()));
            if (!report.claims().isEmpty()
                    && report.claims().stream()
                            .allMatch(claim -> claim.citations().isEmpty())) {
                lines.add("The report cites nothing, so each claim was checked against all the sources.");
            }
        }
        lines.add(admitted(coverage));
        if (coverage.answersReused() > 0) {
            lines.add("Reused %s of the judge's %s from the ledger."
                    .formatted(coverage.answersReused(), Words.count(coverage.answers(), "answer")));
        }
        if (report.usage().calls() + report.usage().reused() > 0) {
            lines.add(calls(report.usage()));
        }
        if (report.answers() != null) {
            lines.add("A verdict is what an answer's own contexts say, and not whether it is true.");
            return lines;
        }
        String world = worlds(report.claims().stream());
        lines.add("A verdict is what these sources say"
                + (world.isEmpty()
                        ? "."
                        : ". Whether it happened, going by originals and independent origins: " + world + "."));
        return lines;
    }

    /** As in {@code 2 supported, 1 unresolved}. */
    public static String worlds(Stream<ClaimResult> claims) {
        return Show.tally(claims.filter(ProvenanceLines::tellsWorld)
                .collect(groupingBy(ClaimResult::world, TreeMap<Verdict, Long>::new, counting())));
    }

    private static String skipped(ManuscriptResult manuscript) {
        var reasons = new TreeMap<String, Integer>();
        manuscript.skipped().forEach(skip -> reasons.merge(Show.words(skip.reason()), 1, Integer::sum));
        String why = reasons.entrySet().stream()
                .map(reason -> reason.getKey() + " (" + reason.getValue() + ")")
                .collect(joining(", "));
        int characters = manuscript.skipped().stream()
                .mapToInt(skip -> skip.place().end() - skip.place().start())
                .sum();
        return "Skipped %s of the report's %s characters%s."
                .formatted(Show.number(characters), Show.number(manuscript.length()), why.isEmpty() ? "" : ": " + why);
    }

    private static String admitted(Coverage coverage) {
        return "Admitted %s of %s: %s excluded, %s unreadable. Searched %s characters, of which the judge read %s.%s"
                .formatted(
                        coverage.sourcesAdmitted(),
                        Words.count(coverage.sources(), "source"),
                        coverage.sourcesExcluded(),
                        coverage.sourcesUnreadable(),
                        Show.number(coverage.charactersSearched()),
                        Show.number(coverage.charactersRead()),
                        leftOut(coverage.charactersLeftOut()));
    }

    private static String leftOut(Map<String, Long> characters) {
        return characters.isEmpty()
                ? ""
                : characters.entrySet().stream()
                        .map(left -> Show.number(left.getValue()) + " "
                                + LEFT_OUT.getOrDefault(left.getKey(), left.getKey()))
                        .collect(joining(", ", " Left out ", "."));
    }

    private static String calls(ModelUsage usage) {
        String tokens = usage.inputTokens() == null || usage.outputTokens() == null
                ? "tokens not all reported"
                : Show.number(usage.inputTokens()) + " tokens in and " + Show.number(usage.outputTokens()) + " out";
        return "Made %s to a language model%s, and reused %s."
                .formatted(
                        Words.count(usage.calls(), "call"),
                        usage.calls() == 0 ? "" : " (" + tokens + ")",
                        Words.count(usage.reused(), "recorded answer"));
    }

    private static List<String> ofCorpus(CoherenceReport report) {
        CoherenceReport.Counts counts = report.coverage();
        var lines = new ArrayList<>(List.of(found(report.coherence())));
        if (report.prose() != null) {
            lines.addAll(ofProse(report, report.prose()));
            return lines;
        }
        lines.add("Compared %s of %s, %s."
                .formatted(
                        counts.compared(),
                        Words.count(counts.claims(), "claim"),
                        report.on() == null ? "for overlap at any time" : "as they stand on " + report.on()));
        String left = parts(
                part(counts.notStated(), "not stated"),
                part(counts.emptyIntervals(), "with an empty interval"),
                part(counts.rejected(), "rejected"),
                part(counts.removed(), "redacted or withheld"));
        if (!left.isEmpty()) {
            lines.add("Rows not compared: " + left + ".");
        }
        if (counts.functionalRelations() == 0) {
            lines.add("No file of relations declares one functional, so only a denial can conflict.");
        }
        lines.add("A finding says that claims disagree, not which of them is true.");
        return lines;
    }

    private static List<String> ofProse(CoherenceReport report, ProseResult prose) {
        CoherenceReport.Counts counts = report.coverage();
        ProseResult.Pairs pairs = prose.pairs();
        String left = parts(
                part(report.unread(), "of the sources, which could not be read in full"),
                part(counts.notStated(), "of the sentences, as plans, conditions, questions or another's words"),
                part(counts.removed(), "redacted or withheld"),
                part(
                        pairs.proposed() - pairs.compared(),
                        "of the pairs, with a budget of " + Show.number(pairs.budget())));
        return Stream.of(
                        "Read %s in %s. The judge compared %s of the %s that share enough words, a subject and a voice%s."
                                .formatted(
                                        Words.count(counts.claims(), "sentence"),
                                        Words.count(counts.sources(), "source"),
                                        Show.number(pairs.compared()),
                                        Words.count(pairs.proposed(), "pair"),
                                        pairs.reused() == 0
                                                ? ""
                                                : ", " + Show.number(pairs.reused()) + " of them in an earlier run"),
                        left.isEmpty() ? "" : "Not compared: " + left + ".",
                        "A finding says that sentences disagree, not which of them is true.")
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String found(Findings all) {
        if (all.findings().isEmpty()) {
            return "No findings.";
        }
        long conditional = all.conditionalCount();
        return Words.count(all.findings().size() + all.unlistedCount(), "finding") + ": "
                + parts(
                        part(all.findings().size() - conditional, "regardless of any undecided merge"),
                        part(conditional, "hanging on an undecided merge"),
                        part(all.unlistedCount(), "counted but not listed"))
                + ".";
    }

    private static String part(long count, String what) {
        return count == 0 ? "" : count + " " + what;
    }

    private static String parts(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(", "));
    }
}
