package dev.sillok.report;

import static java.util.Objects.requireNonNull;

import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.report.graph.ManuscriptGraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** The faults in a manuscript's citations that show without a judge. */
final class CitationFlags {
    /** One marker may stand for several references, and cover several claims. */
    private record Fault(FindingRule rule, Place place, List<String> sources, String detail) {}

    private CitationFlags() {}

    static List<Flag> of(
            ManuscriptGraph manuscript, List<ClaimResult> claims, List<SourceResult> sources, Flags flags) {
        if (claims.stream().allMatch(claim -> claim.citations().isEmpty())) {
            return List.of(); // The coverage says so, once.
        }
        var faults = new LinkedHashMap<Fault, List<ClaimResult>>();
        for (int number = 0; number < claims.size(); number++) {
            ClaimResult claim = claims.get(number);
            manuscript.statement(number).stream()
                    .flatMap(statement -> faults(manuscript, statement, sources))
                    .distinct()
                    .forEach(fault -> faults.computeIfAbsent(fault, unused -> new ArrayList<>())
                            .add(claim));
        }
        return faults.entrySet().stream()
                .map(found -> flag(found.getKey(), found.getValue(), flags))
                .toList();
    }

    private static Stream<Fault> faults(
            ManuscriptGraph manuscript, Statement<Integer> statement, List<SourceResult> sources) {
        if (statement.citations().isEmpty()) {
            return Stream.of(new Fault(
                    FindingRule.UNCITED,
                    statement.place(),
                    List.of(),
                    "It cites nothing, so all the sources were searched."));
        }
        return statement.citations().stream()
                .flatMap(citation -> faults(citation, manuscript.words(citation.place()), sources));
    }

    private static Stream<Fault> faults(
            Statement.Citation<Integer> citation, String marker, List<SourceResult> sources) {
        Place place = citation.place();
        if (citation.dangling()) {
            return Stream.of(new Fault(
                    FindingRule.DANGLING_CITATION,
                    place,
                    List.of(),
                    marker + " points to a reference that is not there."));
        }
        if (citation.sources().isEmpty()) {
            return Stream.of(new Fault(
                    FindingRule.CITATION_WITHOUT_URL,
                    place,
                    List.of(),
                    marker + " has no URL, and names none of the sources."));
        }
        return citation.sources().stream()
                .filter(number -> number < sources.size()) // A run may stop before its sources are recorded.
                .map(sources::get)
                .filter(source -> source.unreadable() != null)
                .map(source -> new Fault(
                        FindingRule.UNREADABLE_CITATION,
                        place,
                        List.of(source.id()),
                        "What it cites was not read (%s: %s)."
                                .formatted(Words.of(requireNonNull(source.state())), source.unreadable())));
    }

    /** The last claim is the one that the marker stands in. */
    private static Flag flag(Fault fault, List<ClaimResult> claims, Flags flags) {
        String wording = claims.get(claims.size() - 1).text() + " " + fault.sources();
        return flags.flag(
                fault.rule(),
                wording,
                claims.stream().map(ClaimResult::id).toList(),
                fault.sources(),
                fault.place(),
                fault.detail());
    }
}
