package dev.sillok.report.graph;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Text;
import dev.sillok.record.RunEvent.AnswerSubmitted;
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

/** The report, or the one answer, that claims were taken from, as the run's opening recorded it. */
public final class ManuscriptGraph {
    private final Text name;
    private final Optional<CodePoints> text;
    private final int length;
    private final Map<Integer, Statement<Integer>> statements = new HashMap<>();
    private final List<Skip> skipped;

    private ManuscriptGraph(ManuscriptRead read, RunHistory history) {
        this.name = read.name();
        this.text = Optional.ofNullable(read.content()).flatMap(Content::find).map(CodePoints::new);
        this.length = read.length();
        this.skipped = history.all(PassageSkipped.class)
                .map(node -> node.event().skip())
                .toList();
        history.all(ClaimPlaced.class)
                .forEach(node ->
                        statements.put(node.event().claim(), node.event().statement()));
    }

    ManuscriptGraph(AnswerSubmitted answer) {
        this.name = answer.id();
        this.text = Optional.of(answer.answer())
                .filter(Text::isPresent)
                .map(Text::value)
                .map(CodePoints::new);
        this.length = text.map(CodePoints::length).orElse(0);
        this.skipped = answer.skipped();
        answer.claims().forEach(claim -> statements.put(claim, answer.statement(claim)));
    }

    public static Optional<ManuscriptGraph> of(RunHistory history) {
        return history.first(ManuscriptRead.class).map(read -> new ManuscriptGraph(read.event(), history));
    }

    public String name() {
        return name.shown();
    }

    /** Empty once it has been redacted or withheld. */
    public Optional<String> text() {
        return text.map(CodePoints::toString);
    }

    public int length() {
        return length;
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
