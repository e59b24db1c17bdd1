package dev.sillok.check.cases;

import dev.sillok.check.provenance.Trail;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.CaseEvent.WorldObjected;
import dev.sillok.record.Consensus;
import dev.sillok.record.Voice;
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
    private final PendingCommit commit;
    private final CaseContext context;
    private final SourceVerdicts verdicts;
    private final List<Voice> voices;
    private final List<Integer> grounds = new ArrayList<>();
    private final Set<Integer> objections = new TreeSet<>();

    private WorldVerdict(PendingCommit commit, SourceVerdicts verdicts) {
        this.commit = commit;
        this.context = commit.context();
        this.verdicts = verdicts;
        this.voices = Voices.of(context, verdicts);
    }

    /** Records the assessment, and the critics' objections to it, unless they are on record as they are. */
    static void assess(PendingCommit commit, SourceVerdicts verdicts) {
        var world = new WorldVerdict(commit, verdicts);
        Verdict verdict = world.verdict();
        world.criticise();
        var assessed = new WorldAssessed(
                verdict,
                world.consensus(),
                (int) world.heard().filter(Voice::isFor).count(),
                verdicts.origins().stream().map(Trail.Origin::snapshot).toList(),
                world.voices,
                verdicts.steps(),
                verdicts.trails().stream()
                        .flatMap(trail -> trail.missing().stream())
                        .distinct()
                        .toList(),
                List.copyOf(world.objections),
                world.grounds.stream()
                        .distinct()
                        .flatMap(source -> verdicts.evidence(source).stream())
                        .toList());
        if (!assessed.equals(commit.readings().world())) {
            commit.add(assessed);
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
                    grounds.stream().map(verdicts::verdict).toList());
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
        return verdicts.own().stream()
                .flatMap(trail -> trail.steps().stream())
                .anyMatch(step ->
                        step.by() != null && step.direct() && voice.sources().contains(step.snapshot()));
    }

    /** It is not the claim's origin, and the claim rests on a text that was not seen, or it says that it is for another thing. */
    private boolean mayBeAboutAnotherThing(Voice voice) {
        List<Trail> own = verdicts.own();
        return own.stream()
                        .flatMap(trail -> trail.origins().stream())
                        .noneMatch(origin -> voice.sources().contains(origin.snapshot())
                                || voice.echoes().contains(origin.snapshot()))
                && (own.stream().anyMatch(Trail::lacksALinkedSource)
                        || voice.sources().stream().allMatch(verdicts::isForAnother));
    }

    private List<Integer> ownCorrections() {
        return verdicts.own().stream()
                .map(trail -> trail.steps().iterator().next().snapshot())
                .flatMap(first -> context.notices().about(first).stream()
                        .filter(notice -> context.sources().sharePublisher(first, notice)))
                .filter(notice -> verdicts.verdict(notice) == Verdict.CONTRADICTED)
                .filter(notice -> context.start().isPresent() || correctsAReadSource(notice))
                .distinct()
                .toList();
    }

    /** Where it is not known who made the claim, a page that has corrected something else may simply disagree with it. */
    private boolean correctsAReadSource(int notice) {
        return context.sources().versions(notice).size() > 1
                || context.sources()
                        .graph()
                        .mark(notice, nature -> !nature.isOriginal())
                        .filter(mark -> verdicts.evidence(notice).stream()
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
                        || !voice.sources().stream().allMatch(verdicts::isForAnother));
    }

    private void criticise() {
        for (Trail trail : verdicts.trails()) {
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
                    && Collections.disjoint(voice.sources(), verdicts.unread())) {
                object("unbacked", voice.sources());
            }
        }
    }

    private void object(String critic, List<Integer> sources) {
        List<WorldObjected> raised = commit.readings().objections();
        WorldObjected objection = raised.stream()
                .filter(old -> old.critic().equals(critic) && old.snapshots().equals(sources))
                .findFirst()
                .orElse(new WorldObjected(raised.size(), critic, sources));
        if (objection.objection() == raised.size()) {
            commit.add(objection);
        }
        objections.add(objection.objection());
    }

    private Stream<Voice> standing(Voice.Standing standing) {
        return voices.stream().filter(voice -> voice.standing() == standing);
    }
}
