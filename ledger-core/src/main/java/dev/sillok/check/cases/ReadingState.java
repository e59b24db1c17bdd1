package dev.sillok.check.cases;

import dev.sillok.check.lineage.SourceSet;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.CitationsAssessed;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.GapOpened;
import dev.sillok.record.CaseEvent.GapResolved;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.record.CaseEvent.OriginFound;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.CaseEvent.SearchExhausted;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.CaseEvent.VerdictReopened;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.CaseEvent.WorldObjected;
import dev.sillok.record.Evidence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The part of a case's state that is about judging: its probes, passages, answers, gaps and latest verdicts. */
final class ReadingState {
    private final List<String> probes = new ArrayList<>();
    private final List<PassageRetrieved> passages = new ArrayList<>();
    private final SortedMap<Integer, Judgement> judgements = new TreeMap<>();
    private final List<GapOpened> gaps = new ArrayList<>();
    private final Set<Integer> resolved = new HashSet<>();
    private final List<Call> calls = new ArrayList<>();
    private final Set<OriginFound> origins = new HashSet<>();
    private final List<WorldObjected> objections = new ArrayList<>();
    private @Nullable Verdict verdict;
    private List<Evidence> evidence = List.of();
    private @Nullable WorldAssessed world;
    private CitationsAssessed citations = new CitationsAssessed(List.of(), List.of());
    private int round;
    private int sinceArrival;
    private boolean corroborated;
    private boolean exhausted;
    private boolean reopened;

    void evolve(CaseEvent event) {
        if (event instanceof ProbePlanned planned) {
            probes.add(planned.statement().value());
        } else if (event instanceof PassageRetrieved passage) {
            passages.add(passage);
        } else if (event instanceof ModelCalled called) {
            calls.add(called.call());
        } else if (event instanceof PassageWeighed weighed) {
            PassageRetrieved passage = passages.get(weighed.passage());
            judgements.put(weighed.passage(), new Judgement(probes.get(passage.probe()), passage, weighed, null));
        } else if (event instanceof CriticObjected objection) {
            judgements.computeIfPresent(
                    objection.passage(),
                    (number, old) -> new Judgement(old.statement(), old.passage(), old.weighed(), objection));
        } else if (event instanceof GapOpened gap) {
            gaps.add(gap);
        } else if (event instanceof GapResolved resolution) {
            resolved.add(resolution.gap());
        } else if (event instanceof VerdictReached reached) {
            endRound(reached.round());
            verdict = reached.verdict();
            evidence = reached.evidence();
        } else if (event instanceof SearchExhausted nothing) {
            endRound(nothing.round());
            exhausted = true;
        } else if (event instanceof WorldAssessed assessed) {
            world = assessed;
        } else if (event instanceof CitationsAssessed assessed) {
            citations = assessed;
        } else if (event instanceof OriginFound origin) {
            origins.add(origin);
        } else if (event instanceof WorldObjected objection) {
            objections.add(objection);
        } else if (event instanceof SourcesReceived received
                && !received.snapshots().isEmpty()) {
            sinceArrival = 0;
            corroborated = false;
            exhausted = false;
        }
        reopened |= event instanceof VerdictReopened;
    }

    /** A verdict that is only revised after an arrival carries the number of the round before. */
    private void endRound(int number) {
        if (number > round) {
            corroborated |= sinceArrival > 0 && isSettled();
            round = number;
            sinceArrival++;
            reopened = false;
        }
    }

    ReadingState copy() {
        var copy = new ReadingState();
        copy.probes.addAll(probes);
        copy.passages.addAll(passages);
        copy.judgements.putAll(judgements);
        copy.gaps.addAll(gaps);
        copy.resolved.addAll(resolved);
        copy.origins.addAll(origins);
        copy.objections.addAll(objections);
        copy.verdict = verdict;
        copy.evidence = evidence;
        copy.world = world;
        copy.citations = citations;
        copy.round = round;
        copy.sinceArrival = sinceArrival;
        copy.corroborated = corroborated;
        copy.exhausted = exhausted;
        copy.reopened = reopened;
        return copy;
    }

    List<String> probes() {
        return probes;
    }

    List<PassageRetrieved> passages() {
        return passages;
    }

    List<Judgement> judgements() {
        return List.copyOf(judgements.values());
    }

    /** Those that rest on no superseded version. */
    List<Judgement> standing(SourceSet sources) {
        return judgements.values().stream()
                .filter(judgement -> judgement.sources().stream().allMatch(sources::isCurrent))
                .toList();
    }

    List<GapOpened> gaps() {
        return gaps;
    }

    List<GapOpened> openGaps() {
        return gaps.stream().filter(gap -> !resolved.contains(gap.gap())).toList();
    }

    List<Call> calls() {
        return Collections.unmodifiableList(calls);
    }

    Set<OriginFound> origins() {
        return origins;
    }

    List<WorldObjected> objections() {
        return objections;
    }

    boolean hasVerdict() {
        return verdict != null;
    }

    /** What the latest verdict rests on. */
    List<Evidence> evidence() {
        return evidence;
    }

    boolean is(Verdict one) {
        return verdict == one;
    }

    CitationsAssessed citations() {
        return citations;
    }

    boolean isSettled() {
        return verdict != null && EvidenceVerdict.settles(verdict);
    }

    @Nullable
    WorldAssessed world() {
        return world;
    }

    int round() {
        return round;
    }

    /** The rounds since a source last arrived. */
    int sinceArrival() {
        return sinceArrival;
    }

    /** Whether other origins have been looked for since the verdict was settled. */
    boolean isCorroborated() {
        return corroborated;
    }

    boolean isExhausted() {
        return exhausted;
    }

    boolean isReopened() {
        return reopened;
    }
}
