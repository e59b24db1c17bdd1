package dev.sillok.report;

import static java.util.Comparator.comparing;

import dev.sillok.circuit.Judge;
import dev.sillok.coherence.scan.Finding.Statement;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.PairWeighed;
import dev.sillok.record.ProseEvent.PairsProposed;
import dev.sillok.record.ProseEvent.ScanStarted;
import dev.sillok.record.coherence.Labels;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a scan of prose has beside its findings. */
public record ProseResult(Judge.Identity judge, List<Timeline> changes, Pairs pairs) {
    /** @param steps what was said of it at each time, earliest first */
    public record Timeline(String subject, List<Statement> steps) {}

    /**
     * @param proposed by the index, which passes over all others
     * @param reused of those that were compared, by an answer of an earlier run
     */
    public record Pairs(int proposed, int compared, int reused, int budget) {}

    /** Empty unless the run is one. */
    static Optional<ProseResult> of(RunHistory history, ProseFindings findings) {
        return history.first(ScanStarted.class)
                .map(Node::event)
                .map(started -> new ProseResult(started.judge(), timelines(findings), pairs(history, started)));
    }

    private static Pairs pairs(RunHistory history, ScanStarted started) {
        var reused = new LinkedHashMap<List<Integer>, Boolean>();
        history.all(PairWeighed.class)
                .map(Node::event)
                .forEach(weighed -> reused.merge(
                        Stream.of(weighed.passage(), weighed.statement())
                                .sorted()
                                .toList(),
                        weighed.reused() != null,
                        Boolean::logicalAnd));
        return new Pairs(
                history.first(PairsProposed.class)
                        .map(node -> node.event().pairs())
                        .orElse(0),
                reused.size(),
                (int) reused.values().stream().filter(again -> again).count(),
                started.budget());
    }

    private static List<Timeline> timelines(ProseFindings findings) {
        Map<String, String> names = new LinkedHashMap<>();
        Map<String, Map<Integer, Statement>> steps = new LinkedHashMap<>();
        for (PairRuled change : findings.prose().changes()) {
            String key = Labels.key(change.subject().shown());
            names.putIfAbsent(key, change.subject().shown());
            Stream.of(change.first(), change.second())
                    .forEach(side -> steps.computeIfAbsent(key, unused -> new TreeMap<>())
                            .putIfAbsent(side.sentence(), findings.statement(change, side)));
        }
        return names.entrySet().stream()
                .map(subject -> new Timeline(
                        subject.getValue(),
                        steps.getOrDefault(subject.getKey(), Map.of()).values().stream()
                                .sorted(comparing(Statement::period))
                                .toList()))
                .sorted(comparing(Timeline::subject))
                .toList();
    }
}
