package dev.sillok.report.graph;

import static java.util.Objects.requireNonNull;

import dev.sillok.coherence.Corpus;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.ProseEvent.Alias;
import dev.sillok.record.ProseEvent.Modality;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.Sentence;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.ProseEvent.Side;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.StructuredClaim.Extent;
import dev.sillok.record.coherence.StructuredClaim.Polarity;
import dev.sillok.record.coherence.StructuredClaim.Voice;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run's rulings on prose, as rows for the rules of a table. Each ruling gets a relation of its own, which one side affirms and
 * the other denies. The names that it assumes to be one are its rows' subjects and objects, so that merges decide it.
 */
public final class ProseRows {
    /** The speaker of a check's claims. */
    public static final String REPORT = "The report";

    private static final Scope NARROWER = new Scope(List.of("a narrower case"));

    /** A sentence of a source, or a claim of a report. */
    public record Line(
            String id,
            String source,
            @Nullable Extent span,
            String speaker,
            boolean stated,
            List<String> gist,
            Supplier<String> quote) {}

    private final List<Line> lines = new ArrayList<>();
    private final Map<List<String>, List<Line>> repeats = new HashMap<>();
    private final Map<String, List<PairRuled>> rulings = new LinkedHashMap<>();
    private int missing;

    public ProseRows(RunHistory history, EvidenceGraph graph) {
        List<PairRuled> ruled = history.all(PairRuled.class).map(Node::event).toList();
        history.all(SentencesRead.class).map(Node::event).forEachOrdered(read -> add(read, graph));
        if (lines.isEmpty() && !ruled.isEmpty()) {
            history.all(ClaimSubmitted.class).map(Node::event).forEachOrdered(this::add);
        }
        lines.forEach(line -> repeats.computeIfAbsent(line.gist(), unused -> new ArrayList<>())
                .add(line));
        ruled.stream()
                .filter(ruling -> ruling.subject().isPresent())
                .forEach(ruling -> rulings.computeIfAbsent(relation(ruling), unused -> new ArrayList<>())
                        .add(ruling));
    }

    /** The same for the same words in the same voices, whichever texts have them. */
    private String relation(PairRuled ruling) {
        return Hash.of(ruling.outcome()
                        + Stream.of(ruling.first(), ruling.second())
                                .map(this::said)
                                .sorted()
                                .toList()
                                .toString())
                .toString();
    }

    private String said(Side side) {
        return line(side).speaker() + "\n" + line(side).gist().get(0);
    }

    private void add(SentencesRead read, EvidenceGraph graph) {
        String source = graph.sourceId(read.snapshot());
        missing += read.title().isPresent() ? 0 : read.sentences().size();
        for (Sentence sentence : read.sentences()) {
            lines.add(new Line(
                    "%s:%s-%s".formatted(source, sentence.start(), sentence.end()),
                    source,
                    new Extent(sentence.start(), sentence.end()),
                    sentence.speaker().shown(),
                    sentence.modality() == Modality.STATED,
                    sentence.gist(read.title()),
                    () -> graph.quote(new Span(read.snapshot(), sentence.start(), sentence.end()))));
        }
    }

    private void add(ClaimSubmitted claim) {
        String text = claim.text().shown();
        lines.add(new Line(claim.id().shown(), "", null, REPORT, true, List.of(text), () -> text));
    }

    public Line line(Side side) {
        if (side.sentence() < 0 || side.sentence() >= lines.size()) {
            throw new Damage("a ruling names sentence " + side.sentence() + ", which its run does not have");
        }
        return lines.get(side.sentence());
    }

    /** Every place that says it, of those that this ruling is about. */
    public List<Line> places(PairRuled ruling, Side side) {
        Stream<Side> alike = ruling.outcome() == Outcome.CHANGE
                ? Stream.of(side)
                : requireNonNull(rulings.get(relation(ruling))).stream()
                        .flatMap(same -> Stream.of(same.first(), same.second()))
                        .filter(other -> said(other).equals(said(side)));
        return alike.map(one -> line(one).gist())
                .distinct()
                .flatMap(gist -> requireNonNull(repeats.get(gist)).stream())
                .toList();
    }

    public List<Line> lines() {
        return lines;
    }

    /** How many sentences have been redacted or withheld. */
    public int missing() {
        return missing;
    }

    public Optional<PairRuled> ruling(String relation) {
        return Optional.ofNullable(rulings.get(relation)).map(alike -> alike.get(0));
    }

    public List<PairRuled> changes() {
        return rulings.values().stream()
                .flatMap(List::stream)
                .filter(ruling -> ruling.outcome() == Outcome.CHANGE)
                .toList();
    }

    /** These rows, after those of another corpus. */
    public Corpus after(Corpus others) {
        if (rulings.isEmpty()) {
            return others;
        }
        List<StructuredClaim> rows = new ArrayList<>(others.claims());
        rulings.forEach((relation, alike) -> {
            PairRuled ruling = alike.get(0);
            if (ruling.outcome() != Outcome.CHANGE) {
                rows.add(row(relation, ruling, true));
                rows.add(row(relation, ruling, false));
            }
        });
        return new Corpus(rows, others.relations(), others.rejected());
    }

    private StructuredClaim row(String relation, PairRuled ruling, boolean first) {
        Line line = line(first ? ruling.first() : ruling.second());
        List<String> names = ruling.assumes().stream()
                .map(first ? Alias::name : Alias::other)
                .map(name -> name.shown())
                .toList();
        return new StructuredClaim(
                line.id(),
                names.isEmpty() ? ruling.subject().shown() : names.get(0),
                relation,
                names.size() < 2 ? "as worded" : names.get(1),
                Period.UNDATED,
                first ? Polarity.AFFIRM : Polarity.DENY,
                StructuredClaim.Modality.STATED,
                line.speaker().isEmpty() ? Voice.ADDRESSEE : Voice.UTTERER,
                !first && ruling.outcome() == Outcome.EXCEPTION ? NARROWER : Scope.NONE,
                line.source(),
                null);
    }
}
