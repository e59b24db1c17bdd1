package dev.sillok.report;

import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.Finding;
import dev.sillok.coherence.Findings;
import dev.sillok.corpus.Rejection;
import dev.sillok.ledger.Words;
import dev.sillok.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The report of a coherence run, for a terminal or as Markdown. */
public final class CoherencePage {
    private static final int REJECTED_SHOWN = 100;

    private CoherencePage() {}

    public static String text(CoherenceReport report) {
        String head = "Run " + report.run() + "\n" + String.join("\n", summary(report));
        return page(head, sections(report).map(Section::text), "Ledger " + Phrases.checkpoint(report.checkpoint()));
    }

    public static String markdown(CoherenceReport report) {
        String head = "# Sillok run " + report.run() + "\n\n"
                + summary(report).stream()
                        .map(line -> "- " + Escapes.markdown(line))
                        .collect(joining("\n"));
        return page(
                head,
                sections(report).map(Section::markdown),
                "Ledger `" + Phrases.checkpoint(report.checkpoint()) + "`");
    }

    private static String page(String head, Stream<String> sections, String foot) {
        return head + "\n\n" + sections.map(section -> section + "\n\n").collect(joining()) + foot + "\n";
    }

    private static List<String> summary(CoherenceReport report) {
        var lines = new ArrayList<String>();
        lines.add("Opened %s by %s.%s"
                .formatted(report.openedAt(), report.submittedBy(), report.closed() ? "" : " The run has not closed."));
        lines.addAll(coverage(report));
        return lines;
    }

    /** What was found, and in how much. */
    public static List<String> coverage(CoherenceReport report) {
        CoherenceReport.Counts counts = report.coverage();
        var lines = new ArrayList<>(List.of(found(report.coherence())));
        lines.add("Compared %s of %s, %s."
                .formatted(
                        counts.compared(),
                        Words.count(counts.claims(), "claim"),
                        report.on() == null ? "for overlap at any time" : "as they stand on " + report.on()));
        String left = Stream.of(
                        part(counts.notStated(), "not stated"),
                        part(counts.emptyIntervals(), "with an empty interval"),
                        part(counts.rejected(), "rejected"),
                        part(counts.removed(), "redacted or withheld"))
                .flatMap(Optional::stream)
                .collect(joining(", "));
        if (!left.isEmpty()) {
            lines.add("Rows not compared: " + left + ".");
        }
        if (counts.functionalRelations() == 0) {
            lines.add("No relation is declared functional (--relations), so only a denial can conflict.");
        }
        lines.add("A finding says that claims disagree, not which of them is true.");
        return lines;
    }

    private static String found(Findings all) {
        long conditional =
                all.findings().stream().filter(Finding::isConditional).count();
        long unlisted = all.unlisted().stream()
                .filter(group -> !group.exceptions)
                .mapToLong(group -> group.count)
                .sum();
        if (all.findings().isEmpty()) {
            return "No findings.";
        }
        return Words.count(all.findings().size() + unlisted, "finding") + ": "
                + Stream.of(
                                part(all.findings().size() - conditional, "regardless of any undecided merge"),
                                part(conditional, "hanging on an undecided merge"),
                                part(unlisted, "counted but not listed"))
                        .flatMap(Optional::stream)
                        .collect(joining(", "))
                + ".";
    }

    private static Optional<String> part(long count, String what) {
        return count == 0 ? Optional.empty() : Optional.of(count + " " + what);
    }

    private static Stream<Section> sections(CoherenceReport report) {
        var plain = new Phrases(UnaryOperator.identity());
        var responses = new Section(
                "Responses", Section.Entry.all(report.responses().stream().map(plain::response)));
        var waivers = new Section(
                "Waivers", Section.Entry.all(report.waivers().stream().map(Waiver::text)));
        return Stream.of(FindingSections.of(report.coherence()), leftOut(report), List.of(responses, waivers))
                .flatMap(List::stream)
                .filter(section -> !section.entries().isEmpty());
    }

    public static List<Section> leftOut(CoherenceReport report) {
        Stream<String> silent = report.silentSources().stream()
                .map(source -> source.id() + (source.unreadable() == null ? "" : ": not read: " + source.unreadable()));
        return List.of(
                rejected(report.rejected()), new Section("Sources that gave no claim", Section.Entry.all(silent)));
    }

    private static Section rejected(List<Rejection> rows) {
        Stream<String> shown =
                rows.stream().limit(REJECTED_SHOWN).map(row -> "line " + row.line() + ": " + row.reason());
        Stream<String> rest =
                part(Math.max(0, rows.size() - REJECTED_SHOWN), "more, which --format json lists").stream();
        return new Section("Rejected rows (" + rows.size() + ")", Section.Entry.all(Stream.concat(shown, rest)));
    }
}
