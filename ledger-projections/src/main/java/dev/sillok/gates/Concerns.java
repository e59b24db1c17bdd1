package dev.sillok.gates;

import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.Concern.Nature;
import dev.sillok.ledger.Content;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.AnswerRows;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Show;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists all that can fail a gate in one report, each thing with the waiver that covers it. */
public final class Concerns {
    private static final int CLAIMS_NAMED = 5;

    /** These name the claims that they touch, which may be all, but are mended in the sources. */
    private static final Set<String> OF_SOURCES =
            Set.of(FindingRule.UNREAD_SOURCE.label(), FindingRule.CIRCULAR_CITATION.label());

    private final RunReport report;
    private final Map<String, String> lastQuoted = new HashMap<>();
    private final Map<List<String>, Waiver> waivers = new HashMap<>();

    /** Under the waivers that the report itself shows. */
    public Concerns(RunReport report) {
        this(report, report.waivers(), Instant.MIN);
    }

    /** @param waivers oldest first, as a later one for the same finding replaces an earlier */
    public Concerns(RunReport report, List<Waiver> waivers, Instant now) {
        this.report = report;
        if (report instanceof Report) {
            report.findings()
                    .forEach(finding -> claims(finding)
                            .reduce((earlier, later) -> later)
                            .ifPresent(claim -> lastQuoted.put(finding.id(), claim)));
        }
        waivers.forEach(waiver -> this.waivers.put(List.of(waiver.finding(), waiver.rule()), waiver));
        this.waivers
                .values()
                .removeIf(waiver -> waiver.withdrawn() != null
                        || (waiver.until() != null && waiver.until().isBefore(now)));
    }

    RunReport report() {
        return report;
    }

    public Stream<Concern> claims() {
        return report instanceof Report check ? check.claims().stream().map(this::of) : Stream.empty();
    }

    /** @param all whether to go on past the first thousand of a group */
    public Stream<Concern> findings(boolean all) {
        Stream<Finding> found = all ? report.coherence().everyFinding() : report.findings().stream();
        return Stream.concat(report.flags().stream().map(this::of), found.map(this::of));
    }

    public Stream<Concern> all() {
        return Stream.concat(claims(), findings(true));
    }

    /** The ids of the answers that make no claim, and do not abstain. */
    List<String> emptyAnswers() {
        return report instanceof Report check && check.answers() != null
                ? check.answers().rows().stream()
                        .filter(row -> row.claims().isEmpty() && !row.abstains())
                        .map(AnswerRows.Row::id)
                        .toList()
                : List.of();
    }

    /** The findings that hold, by the id of each claim that they are about. */
    Map<String, List<Concern>> findingsByClaim() {
        var byClaim = new HashMap<String, List<Concern>>();
        BiConsumer<Concern, Stream<String>> add = (concern, claims) -> claims.distinct()
                .forEach(claim -> byClaim.computeIfAbsent(claim, unused -> new ArrayList<>())
                        .add(concern));
        report.flags().forEach(flag -> add.accept(of(flag), flag.claims().stream()));
        report.coherence()
                .everyFinding()
                .filter(Finding::holds)
                .forEach(finding -> add.accept(of(finding), claims(finding)));
        return byClaim;
    }

    private static Stream<String> claims(Finding finding) {
        return finding.statements().stream()
                .flatMap(side -> side.claims().stream())
                .map(Finding.Citation::claim);
    }

    /** The ids of the claims with which a finding is shown and waived. A contradiction goes with the last that it quotes. */
    public List<String> sentences(Concern finding) {
        if (!(report instanceof Report) || OF_SOURCES.contains(finding.rule())) {
            return List.of();
        }
        String last = lastQuoted.get(finding.id());
        // Redacted claims all have the same id, so nothing can be said to be about one of them.
        return (last == null ? finding.claims().stream() : Stream.of(last))
                .filter(id -> !id.isEmpty() && !id.equals(Content.GONE))
                .distinct()
                .toList();
    }

    Concern of(ClaimResult claim) {

        String text = claim.error() == null ? claim.text() : claim.text() + " (" + claim.error() + ")";
        return concern(
                claim.findingId(),
                claim.checked() ? Nature.VERDICT : Nature.UNCHECKED,
                claim.outcome(),
                claim.world(),
                List.of(claim.id()),
                claim.place(),
                text,
                claim.written());
    }

    private Concern of(Flag flag) {
        String text = flag.sources().isEmpty()
                ? flag.detail()
                : flag.detail() + " (" + String.join(", ", flag.sources()) + ")";
        return concern(flag.id(), Nature.FINDING, flag.rule(), null, flag.claims(), flag.place(), text, null);
    }

    private Concern of(Finding finding) {
        return concern(
                finding.id(),
                finding.holds() ? Nature.FINDING : Nature.CONDITIONAL,
                finding.rule().label(),
                null,
                finding.sides().stream().flatMap(List::stream).toList(),
                null,
                finding.detail() + quoted(finding),
                null);
    }

    /** A table's finding has its values in its detail. One in prose says little without its sentences. */
    private static String quoted(Finding finding) {
        return finding.sources() == null
                ? ""
                : finding.statements().stream()
                        .limit(2)
                        .map(side -> "“" + side.claims().get(0).quote() + "”")
                        .collect(joining(" against ", " ", ""));
    }

    private Concern concern(
            String id,
            Nature nature,
            String rule,
            @Nullable Verdict world,
            List<String> claims,
            @Nullable Place place,
            String text,
            @Nullable String written) {
        String where = report.where(place).orElseGet(() -> Show.some(claims, CLAIMS_NAMED));
        Waiver waiver = nature == Nature.UNCHECKED ? null : waivers.get(List.of(id, rule));
        return new Concern(id, nature, rule, world, claims, place, where, text, written, waiver);
    }
}
