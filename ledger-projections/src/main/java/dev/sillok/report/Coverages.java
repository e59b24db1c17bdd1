package dev.sillok.report;

import dev.sillok.circuit.Verdict;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.StopReason;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Counts what a run checked and read. */
final class Coverages {
    private Coverages() {}

    static Coverage of(EvidenceGraph graph, List<ClaimResult> claims, List<SourceResult> sources) {
        var verdicts = new TreeMap<Verdict, Integer>();
        for (Verdict verdict : EnumSet.complementOf(EnumSet.of(Verdict.ERROR))) {
            verdicts.put(verdict, count(claims, claim -> claim.checked() && claim.verdict() == verdict));
        }
        return new Coverage(
                claims.size(),
                count(claims, ClaimResult::checked),
                count(claims, claim -> StopReason.NO_SOURCES.equals(claim.stopReason())),
                count(claims, claim -> claim.error() != null),
                count(
                        claims,
                        claim -> !claim.checked()
                                && claim.error() == null
                                && !StopReason.NO_SOURCES.equals(claim.stopReason())),
                verdicts,
                Math.max(graph.opened().event().sources(), sources.size()),
                count(sources, source -> !source.admitted().isEmpty()),
                count(
                        sources,
                        source -> source.admitted().isEmpty()
                                && !source.excluded().isEmpty()),
                graph.unreadable().size(),
                charactersSearched(graph),
                charactersRead(graph),
                charactersLeftOut(graph),
                answers(graph).count(),
                answers(graph).filter(answer -> answer.reused() != null).count());
    }

    private static Stream<PassageWeighed> answers(EvidenceGraph graph) {
        return graph.cases().stream()
                .flatMap(claim -> claim.all(PassageWeighed.class))
                .map(Node::event);
    }

    private static long charactersSearched(EvidenceGraph graph) {
        return graph.cases().stream()
                .filter(claim -> claim.last(VerdictReached.class).isPresent())
                .map(claim -> claim.claim().event().scope())
                .distinct()
                .flatMap(scope -> graph.admitted(scope).stream())
                .map(admission -> admission.event().snapshot())
                .distinct()
                .mapToLong(snapshot -> graph.snapshot(snapshot).event().length())
                .sum();
    }

    private static long charactersRead(EvidenceGraph graph) {
        var read = new HashMap<Integer, BitSet>();
        graph.cases().stream()
                .flatMap(ClaimResults::spansRead)
                .forEach(span -> read.computeIfAbsent(span.snapshot(), unused -> new BitSet())
                        .set(span.start(), span.end()));
        return read.values().stream().mapToLong(BitSet::cardinality).sum();
    }

    private static Map<String, Long> charactersLeftOut(EvidenceGraph graph) {
        var sums = new TreeMap<String, Long>();
        graph.snapshots()
                .forEach(node ->
                        node.event().leftOut().forEach((why, count) -> sums.merge(why, (long) count, Long::sum)));
        return sums;
    }

    private static <T> int count(List<T> all, Predicate<T> test) {
        return (int) all.stream().filter(test).count();
    }
}
