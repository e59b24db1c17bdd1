package dev.sillok.format.wording;

import dev.sillok.record.coherence.Rejection;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Flag;
import dev.sillok.report.ProseResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Show;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The titled parts of a report, which follow its claims if it has any. */
public final class Sections {
    private static final int REJECTED_SHOWN = 100;

    private Sections() {}

    /** Those that have something in them. */
    static Stream<Section> of(RunReport report) {
        List<Section> findings = FindingSections.of(report.coherence());
        Stream<List<Section>> own = report instanceof Report check
                ? Stream.of(List.of(sourcing(check)), findings, List.of(skipped(check), sources(check)))
                : Stream.of(findings, leftOut((CoherenceReport) report));

        return Stream.concat(own.flatMap(List::stream), remarks(report))
                .filter(section -> !section.entries().isEmpty());
    }

    static Stream<Section> remarks(RunReport report) {
        return Stream.of(
                Section.of("Responses", report.responses().stream().map(Sections::response)),
                Section.of("Waivers", report.waivers().stream().map(Waiver::text)));
    }

    private static Section sourcing(Report report) {
        return Section.of(
                "Sourcing", report.flags().stream().map(flag -> flag(flag, report.where(flag.place()).stream())));
    }

    static String flag(Flag flag, Stream<String> where) {
        List<String> places = Stream.concat(where, flag.sources().stream()).toList();
        return "%s%s: %s. %s [%s]"
                .formatted(
                        String.join(", ", places),
                        flag.claims().isEmpty() ? "" : " (" + String.join(", ", flag.claims()) + ")",
                        Show.words(flag.rule()),
                        flag.detail(),
                        flag.id());
    }

    /** The prose that was taken to state no fact, for a reader to look over. */
    public static Section skipped(Report report) {
        return Section.of(
                "Skipped as stating no fact",
                Stream.ofNullable(report.manuscript())
                        .flatMap(manuscript -> manuscript.skipped().stream())
                        .filter(skip -> skip.text() != null)
                        .map(skip -> "%s, %s: %s"
                                .formatted(
                                        report.where(skip.place()).orElseThrow(),
                                        Show.words(skip.reason()),
                                        skip.text())));
    }

    /** Every source that was left out, or that counted only on the user's word. */
    private static Section sources(Report report) {
        Stream<String> notes = report.sources().stream()
                .flatMap(source -> Phrases.notes(source).stream().map(note -> source.id() + ": " + note));
        return Section.of("Sources", Stream.concat(notes, Phrases.onTrust(report).stream()));
    }

    /** What a coherence run has beside its findings: changes, and what it could not use. */
    public static List<Section> leftOut(CoherenceReport report) {
        Stream<String> silent = report.silentSources().stream()
                .map(source -> source.id() + (source.unreadable() == null ? "" : ": not read: " + source.unreadable()));
        return List.of(
                changes(report.prose()), rejected(report.rejected()), Section.of("Sources that gave no claim", silent));
    }

    private static Section changes(@Nullable ProseResult prose) {
        return new Section(
                "Changes over time, which are not contradictions",
                Stream.ofNullable(prose)
                        .flatMap(result -> result.changes().stream())
                        .map(timeline -> new Section.Entry(
                                timeline.subject(),
                                timeline.steps().stream()
                                        .map(step -> FindingSections.quoted(step, true))
                                        .toList()))
                        .toList());
    }

    private static Section rejected(List<Rejection> rows) {
        Stream<String> shown =
                rows.stream().limit(REJECTED_SHOWN).map(row -> "line " + row.line() + ": " + row.reason());
        Stream<String> rest = rows.size() > REJECTED_SHOWN
                ? Stream.of((rows.size() - REJECTED_SHOWN) + " more, which --format json lists")
                : Stream.empty();
        return Section.of("Rejected rows (" + rows.size() + ")", Stream.concat(shown, rest));
    }

    private static String response(Report.Response response) {
        return "%s, %s%s: %s"
                .formatted(
                        response.actor(),
                        response.recordedAt(),
                        response.claim() == null ? "" : ", on " + response.claim(),
                        response.text());
    }
}
