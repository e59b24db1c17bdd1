package dev.sillok.format.wording;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.sillok.findings.FindingRule;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.Review;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Flag;
import dev.sillok.report.ProseResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Show;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The titled parts of a report, which follow its claims if it has any. */
public final class Sections {
    private static final int REJECTED_SHOWN = 100;

    private Sections() {}

    /** Those that have something in them, less what the review's items have said. */
    static Stream<Section> of(Review review) {
        RunReport report = review.report();
        Stream<List<Section>> own;
        if (review.answers() != null) {
            own = Stream.of(AnswersText.sections(review, review.answers()));
        } else if (report instanceof Report check) {
            own = Stream.of(FindingSections.of(review), List.of(skipped(check), sources(check)));
        } else {
            own = Stream.of(FindingSections.of(review), leftOut((CoherenceReport) report));
        }
        Set<Waiver> said = review.items()
                .filter(unused -> review.answers() == null)
                .flatMap(item -> item.concerns().stream())
                .flatMap(concern -> Stream.ofNullable(concern.waiver()))
                .collect(toSet());
        return Stream.concat(
                        own.flatMap(List::stream),
                        Stream.of(
                                Section.of(
                                        "Responses", report.responses().stream().map(Sections::response)),
                                waivers(report, waiver -> !said.contains(waiver))))
                .filter(section -> !section.entries().isEmpty());
    }

    /** Each with the sentence or finding that it is for. */
    public static Section waivers(RunReport report, Predicate<Waiver> chosen) {
        List<Waiver> waivers = report.waivers().stream().filter(chosen).toList();
        var about = new HashMap<String, String>();
        if (!waivers.isEmpty()) {
            var concerns = new Concerns(report);
            concerns.claims().forEach(claim -> about.put(claim.id(), claim.text()));
            Map<String, String> sentences = concerns.claims()
                    .collect(toMap(claim -> claim.claims().get(0), Concern::text, (first, again) -> first));
            concerns.findings(false)
                    .forEach(finding -> about.put(
                            finding.id(),
                            concerns.sentences(finding).stream()
                                            .findFirst()
                                            .map(sentences::get)
                                            .map(sentence -> sentence + " ")
                                            .orElse("")
                                    + finding.text()));
        }
        return new Section(
                "Waivers",
                waivers.stream()
                        .map(waiver -> new Section.Entry(
                                waiver.text(), Section.Entry.all(Stream.ofNullable(about.get(waiver.finding())))))
                        .toList());
    }

    static String flag(Flag flag, Stream<String> where) {
        List<String> places = Stream.concat(where, flag.sources().stream()).toList();
        return "%s%s: %s. %s [%s %s]"
                .formatted(
                        String.join(", ", places),
                        flag.claims().isEmpty() ? "" : " (" + String.join(", ", flag.claims()) + ")",
                        Phrases.title(flag.rule()),
                        flag.detail(),
                        flag.rule(),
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

    /** Every source that was left out, or that counted only on the user's word, unless an item has said so. */
    private static Section sources(Report report) {
        Set<String> said = report.flags().stream()
                .filter(flag -> flag.rule().equals(FindingRule.UNREADABLE_CITATION.label()))
                .flatMap(flag -> flag.sources().stream())
                .collect(toSet());
        Stream<String> notes = report.sources().stream()
                .filter(source -> !said.contains(source.id()))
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
                ? Stream.of((rows.size() - REJECTED_SHOWN) + " more, which the report as JSON lists")
                : Stream.empty();
        return Section.of("Rejected rows (" + rows.size() + ")", Stream.concat(shown, rest));
    }

    private static String response(Report.Response response) {
        return "%s, %s%s: %s"
                .formatted(
                        response.actor(),
                        Show.time(response.recordedAt()),
                        response.claim() == null ? "" : ", on " + response.claim(),
                        response.text());
    }
}
