package dev.sillok.report.graph;

import dev.sillok.ledger.Content;
import dev.sillok.record.RunEvent.ClaimPlaced;
import dev.sillok.record.RunEvent.ManuscriptRead;
import dev.sillok.record.RunEvent.PassageSkipped;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.snapshot.CodePoints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The report that a run's claims were taken from, as the run's opening recorded it. */
public final class ManuscriptGraph {
    private final ManuscriptRead read;
    private final Optional<CodePoints> text;
    private final Map<Integer, Statement<Integer>> statements = new HashMap<>();
    private final List<Skip> skipped;

    private ManuscriptGraph(ManuscriptRead read, RunHistory history) {
        this.read = read;
        this.text = Optional.ofNullable(read.content()).flatMap(Content::find).map(CodePoints::new);
        this.skipped = history.all(PassageSkipped.class)
                .map(node -> node.event().skip())
                .toList();
        history.all(ClaimPlaced.class)
                .forEach(node ->
                        statements.put(node.event().claim(), node.event().statement()));
    }

    public static Optional<ManuscriptGraph> of(RunHistory history) {
        return history.first(ManuscriptRead.class).map(read -> new ManuscriptGraph(read.event(), history));
    }

    public String name() {
        return read.name().shown();
    }

    /** Empty once it has been redacted or withheld. */
    public Optional<String> text() {
        return text.map(CodePoints::toString);
    }

    public int length() {
        return read.length();
    }

    public Optional<Statement<Integer>> statement(int claim) {
        return Optional.ofNullable(statements.get(claim));
    }

    public List<Skip> skipped() {
        return skipped;
    }

    public String words(Place place) {
        return text.filter(all -> all.holds(place.start(), place.end()))
                .map(all -> all.slice(place.start(), place.end()))
                .orElse(Content.GONE);
    }
}
