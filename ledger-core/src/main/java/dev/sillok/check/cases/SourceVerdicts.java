package dev.sillok.check.cases;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.provenance.Trail;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.Evidence;
import dev.sillok.record.TrailStep;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each source's own verdict on a claim, where it has one, and the trail of sources upstream of it. */
final class SourceVerdicts {
    /** A check's pool may link on for ever, so its trails are cut. A trace's are as long as its budget. */
    private static final int LONGEST_TRAIL = 64;

    private final CaseContext context;
    private final List<Judgement> judgements;
    private final SortedMap<Integer, EvidenceVerdict> verdicts = new TreeMap<>();
    private final Map<Integer, Trail> trails = new LinkedHashMap<>();
    private final List<Set<Integer>> joint = new ArrayList<>();

    /** @param judgements those that still stand */
    SourceVerdicts(CaseContext context, List<Judgement> judgements) {
        this.context = context;
        this.judgements = judgements;
        judgements.stream()
                .flatMap(judgement -> judgement.speakers().stream())
                .distinct()
                .forEach(this::judgeAlone);
        judgeJointly();
        start().ifPresent(start -> trails.put(start, trail(start, null)));
        verdicts.forEach((source, verdict) -> trails.computeIfAbsent(
                source, unseen -> trail(source, verdict.evidence().get(0).span())));
    }

    private void judgeAlone(int source) {
        List<Judgement> own = judgements.stream()
                .filter(judgement -> judgement.speakers().equals(Set.of(source)))
                .toList();
        // A correction repeats what it corrects, so only a reading of it in one piece tells what it says.
        List<Judgement> whole =
                own.stream().filter(judgement -> judgement.isReadingOf(source)).toList();
        EvidenceVerdict verdict =
                EvidenceVerdict.on(context.sources().isNotice(source) && !whole.isEmpty() ? whole : own);
        if (verdict.verdict() != Verdict.UNRESOLVED) {
            verdicts.put(source, verdict);
        }
    }

    /** Sources that settle the claim only when read together share one verdict, and count as one origin. */
    private void judgeJointly() {
        for (Judgement judgement : judgements) {
            EvidenceVerdict verdict = EvidenceVerdict.on(List.of(judgement));
            if (judgement.speakers().size() > 1
                    && EvidenceVerdict.settles(verdict.verdict())
                    && verdicts.values().stream().noneMatch(other -> other.verdict() == verdict.verdict())) {
                joint.add(judgement.speakers());
                for (Span quote : judgement.quotes()) {
                    var evidence = new Evidence(judgement.passage().passage(), quote, judgement.stance());
                    verdicts.merge(
                            quote.snapshot(),
                            new EvidenceVerdict(verdict.verdict(), List.of(evidence)),
                            (own, shared) -> EvidenceVerdict.settles(own.verdict()) ? own : shared);
                }
            }
        }
    }

    Trail trail(int source, @Nullable Span anchor) {
        return Trail.from(
                source,
                anchor,
                context.lineage(),
                Math.max(LONGEST_TRAIL, context.budget().documents()));
    }

    private Optional<Integer> start() {
        return context.start().filter(context.sources()::has);
    }

    /** In order of their numbers. */
    Set<Integer> sources() {
        return verdicts.keySet();
    }

    Verdict verdict(int source) {
        EvidenceVerdict verdict = verdicts.get(source);
        return verdict == null ? Verdict.UNRESOLVED : verdict.verdict();
    }

    List<Evidence> evidence(int source) {
        EvidenceVerdict verdict = verdicts.get(source);
        return verdict == null ? List.of() : verdict.evidence();
    }

    Trail trail(int source) {
        return requireNonNull(trails.get(source));
    }

    Collection<Trail> trails() {
        return trails.values();
    }

    List<Set<Integer>> joint() {
        return joint;
    }

    /** The claim's own trail, or every source's if it is not known where the claim appeared. */
    List<Trail> own() {
        return context.start().isPresent() ? start().map(trails::get).stream().toList() : List.copyOf(trails.values());
    }

    /** Whether it is off the claim's own trail, and says that it is for a thing that the trail does not speak of. */
    boolean isForAnother(int source) {
        return start().map(trails::get)
                .filter(own -> !own.passes(source))
                .filter(own -> context.lineage()
                        .isForAnother(source, own.steps().stream().map(TrailStep::snapshot)))
                .isPresent();
    }

    /** The originals that a direct path leads to from the claim. */
    List<Trail.Origin> origins() {
        return distinct(
                own().stream().flatMap(trail -> trail.origins().stream()).filter(Trail.Origin::direct),
                Trail.Origin::snapshot);
    }

    /** The originals on any trail, however it reaches them. */
    List<Integer> originals() {
        return trails.values().stream()
                .flatMap(trail -> trail.origins().stream())
                .map(Trail.Origin::snapshot)
                .distinct()
                .toList();
    }

    /** Each source on a trail once, the claim's own first. A longer trail goes before those that it holds. */
    List<TrailStep> steps() {
        Stream<Trail> longestFirst = trails.values().stream()
                .sorted(Comparator.comparingInt(trail -> -trail.steps().size()));
        return distinct(
                Stream.concat(start().map(trails::get).stream(), longestFirst).flatMap(trail -> trail.steps().stream()),
                TrailStep::snapshot);
    }

    /** The corrections and retractions of the originals, and of the sources that the trails start from. */
    List<Integer> notices() {
        return Stream.concat(trails.keySet().stream(), originals().stream())
                .flatMap(source -> context.notices().about(source).stream())
                .distinct()
                .toList();
    }

    /** The originals and notices whose own verdict on the claim is not known. */
    List<Integer> unread() {
        return Stream.concat(
                        originals().stream().filter(source -> !EvidenceVerdict.settles(verdict(source))),
                        notices().stream())
                .filter(source -> judgements.stream().noneMatch(judgement -> judgement.isReadingOf(source)))
                .distinct()
                .toList();
    }

    private static <T> List<T> distinct(Stream<T> all, Function<T, Integer> source) {
        Set<Integer> seen = new HashSet<>();
        return all.sequential().filter(one -> seen.add(source.apply(one))).toList();
    }
}
