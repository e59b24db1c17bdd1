package dev.sillok.cases;

import dev.sillok.circuit.CaseEvent.WorldAssessed;
import dev.sillok.circuit.CaseEvent.WorldObjected;
import dev.sillok.circuit.Consensus;
import dev.sillok.circuit.Verdict;
import dev.sillok.circuit.Voice;
import dev.sillok.provenance.Trail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Decides whether it happened. That follows the latest word of an original; failing one, a correction by the claim's own
 * publisher; failing that, independent reports that agree. Retellings alone settle nothing.
 */
final class WorldVerdict {
    private final Draft draft;
    private final Brief brief;
    private final Witnesses witnesses;
    private final List<Voice> voices;
    private final List<Integer> grounds = new ArrayList<>();
    private final Set<Integer> objections = new TreeSet<>();

    private WorldVerdict(Draft draft, Witnesses witnesses) {
        this.draft = draft;
        this.brief = draft.brief();
        this.witnesses = witnesses;
        this.voices = Voices.of(brief, witnesses);
    }

    /** Records the assessment, and the critics' objections to it, unless they are on record as they are. */
    static void assess(Draft draft, Witnesses witnesses) {
        var world = new WorldVerdict(draft, witnesses);
        Verdict verdict = world.verdict();
        world.criticise();
        var assessed = new WorldAssessed(
                verdict,
                world.consensus(),
                (int) world.heard().filter(Voice::isFor).count(),
                witnesses.origins().stream().map(Trail.Origin::snapshot).toList(),
                world.voices,
                witnesses.steps(),
                witnesses.trails().stream()
                        .flatMap(trail -> trail.missing().stream())
                        .distinct()
                        .toList(),
                List.copyOf(world.objections),
                world.grounds.stream()
                        .distinct()
                        .flatMap(source -> witnesses.evidence(source).stream())
                        .toList());
        if (!assessed.equals(draft.readings().world())) {
            draft.add(assessed);
        }
    }

    private Verdict verdict() {
        List<Voice> originals = standing(Voice.Standing.ORIGINAL)
                .filter(voice -> voice.verdict() != Verdict.UNRESOLVED && !mayBeAboutAnotherThing(voice))
                .toList();
        List<Integer> corrections = ownCorrections();
        if (!originals.isEmpty() || !corrections.isEmpty()) {
            originals.forEach(voice -> grounds.addAll(voice.sources()));
            grounds.addAll(corrections);
            // What the claim's own source cites beside an original may be one that does not say so.
            standing(Voice.Standing.REPORT)
                    .filter(this::isCitedByTheClaim)
                    .filter(Voice::isAgainst)
                    .forEach(voice -> grounds.addAll(voice.sources()));
            return EvidenceVerdict.together(
                    grounds.stream().map(witnesses::verdict).toList());
        }
        List<Voice> reports = standing(Voice.Standing.REPORT)
                .filter(voice -> EvidenceVerdict.settles(voice.verdict()))
                .toList();
        if (reports.size() < 2) {
            return Verdict.UNRESOLVED;
        }
        reports.forEach(voice -> grounds.addAll(voice.sources()));
        return EvidenceVerdict.together(reports.stream().map(Voice::verdict).toList());
    }

    private boolean isCitedByTheClaim(Voice voice) {
        return witnesses.own().stream()
                .flatMap(trail -> trail.steps().stream())
                .anyMatch(step ->
                        step.by() != null && step.direct() && voice.sources().contains(step.snapshot()));
    }

    /** It is not the claim's origin, and the claim rests on a text that was not seen, or it says that it is for another thing. */
    private boolean mayBeAboutAnotherThing(Voice voice) {
        List<Trail> own = witnesses.own();
        return own.stream()
                        .flatMap(trail -> trail.origins().stream())
                        .noneMatch(origin -> voice.sources().contains(origin.snapshot())
                                || voice.echoes().contains(origin.snapshot()))
                && (own.stream().anyMatch(Trail::lacksALinkedSource)
                        || voice.sources().stream().allMatch(witnesses::isForAnother));
    }

    private List<Integer> ownCorrections() {
        return witnesses.own().stream()
                .map(trail -> trail.steps().iterator().next().snapshot())
                .flatMap(first -> brief.notices().about(first).stream()
                        .filter(notice -> brief.held().sharePublisher(first, notice)))
                .filter(notice -> witnesses.verdict(notice) == Verdict.CONTRADICTED)
                .filter(notice -> brief.start().isPresent() || correctsAWitness(notice))
                .distinct()
                .toList();
    }

    /** Where it is not known who made the claim, a page that has corrected something else may simply disagree with it. */
    private boolean correctsAWitness(int notice) {
        return brief.held().versions(notice).size() > 1
                || brief.held()
                        .graph()
                        .mark(notice, nature -> !nature.isOriginal())
                        .filter(mark -> witnesses.evidence(notice).stream()
                                .anyMatch(piece -> piece.span().equals(mark.basis())))
                        .isPresent();
    }

    private Consensus consensus() {
        long support = heard().filter(Voice::isFor).count();
        if (support == 0) {
            return Consensus.UNSUPPORTED;
        }
        if (heard().anyMatch(Voice::isAgainst)) {
            return Consensus.CONTESTED;
        }
        return support == 1 ? Consensus.ISOLATED : Consensus.ESTABLISHED;
    }

    private Stream<Voice> heard() {
        return voices.stream()
                .filter(voice -> voice.standing() != Voice.Standing.ORIGINAL
                        || !voice.sources().stream().allMatch(witnesses::isForAnother));
    }

    private void criticise() {
        for (Trail trail : witnesses.trails()) {
            trail.circles()
                    .forEach(circle ->
                            object("circular", circle.stream().sorted().toList()));
        }
        standing(Voice.Standing.RETRACTED).forEach(voice -> object("retracted", voice.sources()));
        for (Voice voice : standing(Voice.Standing.ORIGINAL).toList()) {
            if (mayBeAboutAnotherThing(voice)) {
                object("uncited", voice.sources());
            } else if (voice.verdict() == Verdict.UNRESOLVED
                    && !voice.echoes().isEmpty()
                    && Collections.disjoint(voice.sources(), witnesses.unread())) {
                object("unbacked", voice.sources());
            }
        }
    }

    private void object(String critic, List<Integer> sources) {
        List<WorldObjected> raised = draft.readings().objections();
        WorldObjected objection = raised.stream()
                .filter(old -> old.critic().equals(critic) && old.snapshots().equals(sources))
                .findFirst()
                .orElse(new WorldObjected(raised.size(), critic, sources));
        if (objection.objection() == raised.size()) {
            draft.add(objection);
        }
        objections.add(objection.objection());
    }

    private Stream<Voice> standing(Voice.Standing standing) {
        return voices.stream().filter(voice -> voice.standing() == standing);
    }
}
