package dev.sillok.report;

import static java.util.Objects.requireNonNull;

import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.report.graph.ManuscriptGraph;
import dev.sillok.snapshot.Unreadable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The faults in a manuscript's citations that show without a judge, whether its sources go by number or by id. */
final class CitationFlags<S> {
    /** One marker may stand for several references, and cover several claims. */
    private record Fault(FindingRule rule, Place place, List<String> sources, String detail) {}

    /** A claim, and where it is made. */
    record Placed<S>(String id, String text, Statement<S> statement) {}

    /** A source that has no text. */
    record Unread(String id, Unreadable.State state, String why) {}

    private final Function<Place, String> words;
    private final Function<S, Optional<String>> ids;
    private final Function<S, Optional<Unread>> unread;

    CitationFlags(
            Function<Place, String> words, Function<S, Optional<String>> ids, Function<S, Optional<Unread>> unread) {
        this.words = words;
        this.ids = ids;
        this.unread = unread;
    }

    /** @param first the number of the first of these claims */
    static List<Flag> of(
            ManuscriptGraph manuscript, int first, List<ClaimResult> claims, List<SourceResult> sources, Flags flags) {
        var placed = new ArrayList<Placed<Integer>>();
        for (int number = 0; number < claims.size(); number++) {
            ClaimResult claim = claims.get(number);
            manuscript
                    .statement(first + number)
                    .ifPresent(made -> placed.add(new Placed<>(claim.id(), claim.text(), made)));
        }
        // A run may stop before its sources are recorded.
        Function<Integer, Optional<SourceResult>> recorded = cited ->
                Optional.of(cited).filter(number -> number < sources.size()).map(sources::get);
        Function<Integer, Optional<Unread>> unread = cited -> recorded.apply(cited)
                .filter(source -> source.unreadable() != null)
                .map(source ->
                        new Unread(source.id(), requireNonNull(source.state()), requireNonNull(source.unreadable())));
        return new CitationFlags<>(
                        manuscript::words, cited -> recorded.apply(cited).map(SourceResult::id), unread)
                .in(placed, flags);
    }

    List<Flag> in(List<Placed<S>> claims, Flags flags) {
        if (claims.stream().allMatch(claim -> claim.statement().citations().isEmpty())) {
            return List.of(); // The coverage says so, once.
        }
        var faults = new LinkedHashMap<Fault, List<Placed<S>>>();
        for (Placed<S> claim : claims) {
            faults(claim.statement())
                    .distinct()
                    .forEach(fault -> faults.computeIfAbsent(fault, unused -> new ArrayList<>())
                            .add(claim));
        }
        return faults.entrySet().stream()
                .map(found -> flag(found.getKey(), found.getValue(), flags))
                .toList();
    }

    private Stream<Fault> faults(Statement<S> statement) {
        if (statement.citations().isEmpty()) {
            return Stream.of(new Fault(
                    FindingRule.UNCITED,
                    statement.place(),
                    List.of(),
                    "It cites nothing, so all the sources were searched."));
        }
        return statement.citations().stream().flatMap(citation -> faults(citation, words.apply(citation.place())));
    }

    private Stream<Fault> faults(Statement.Citation<S> citation, String marker) {
        Place place = citation.place();
        if (citation.sources().isEmpty()) {
            return Stream.of(unlinked(citation, marker));
        }
        return citation.sources().stream()
                .flatMap(source -> unread.apply(source).stream())
                .map(source -> new Fault(
                        FindingRule.UNREADABLE_CITATION,
                        place,
                        List.of(source.id()),
                        "What it cites was not read (%s: %s).".formatted(Words.of(source.state()), source.why())));
    }

    /** A run that recorded no candidates was issued with no advice, and must replay so. */
    private Fault unlinked(Statement.Citation<S> citation, String marker) {
        List<String> fitting = Stream.ofNullable(citation.candidates())
                .flatMap(List::stream)
                .flatMap(source -> ids.apply(source).stream())
                .toList();
        String fault = " has no URL, and names none of the sources.";
        String advice = " To link it, write a URL, or a source's file name or title, in its reference.";
        if (citation.dangling()) {
            fault = " points to a reference that is not there.";
            advice = " A reference needs a URL, or a source's file name or title.";
        } else if (!fitting.isEmpty()) {
            fault = " could mean %s, so none was chosen.".formatted(String.join(" or ", fitting));
            advice = " To link it, cite the one that is meant by its URL or file name.";
        }
        return new Fault(
                citation.dangling() ? FindingRule.DANGLING_CITATION : FindingRule.CITATION_WITHOUT_URL,
                citation.place(),
                fitting,
                marker + fault + (citation.candidates() == null ? "" : advice));
    }

    /** The last claim is the one that the marker stands in. */
    private Flag flag(Fault fault, List<Placed<S>> claims, Flags flags) {
        String wording = claims.get(claims.size() - 1).text() + " " + fault.sources();
        return flags.flag(
                fault.rule(),
                wording,
                claims.stream().map(Placed::id).toList(),
                fault.sources(),
                fault.place(),
                fault.detail());
    }
}
