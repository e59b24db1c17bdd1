package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.HeadToHeadState;
import dev.sillok.evaluation.PoolGold;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Words;
import dev.sillok.record.HeadToHeadEvent.BareAnswered;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadRegistered;
import dev.sillok.report.Report;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One model, bare against the circuit.
 *
 * @param attempt how many head-to-heads had been registered on this pool, with this one
 * @param accuracyGain the circuit's less the bare model's, which the rule does not use
 * @param costUnit tokens for a language model, and otherwise characters
 * @param costRatio the circuit's over the bare model's, if both are known and the latter is not zero
 * @param lostBecause each part of the rule that the circuit missed
 */
public record HeadToHeadResult(
        @JsonUnwrapped HeadToHeadRegistered registered,
        long attempt,
        String run,
        Judge.Identity judge,
        boolean won,
        List<String> lostBecause,
        Arm bare,
        Arm circuit,
        Estimate accuracyGain,
        Unit costUnit,
        @Nullable Double costRatio,
        List<Case> cases)
        implements Scorecard {
    public enum Unit {
        TOKENS,
        CHARACTERS;

        @Nullable
        Long of(Cost cost) {
            return this == TOKENS ? cost.tokens() : cost.characters();
        }
    }

    /** @param origins for the bare model, the source of the chunk that decided */
    public record Answer(Verdict verdict, List<String> origins) {}

    public record Case(String id, @JsonUnwrapped PoolGold.Label gold, Answer bare, Answer circuit) {}

    /** @param originAccuracy an exact set, among the cases that can be traced */
    public record Arm(
            Ratio accuracy,
            Ratio contradictedRecall,
            Ratio originAccuracy,
            long abstentions,
            long errors,
            @JsonUnwrapped Cost cost) {
        static Arm of(List<Case> cases, Function<Case, Answer> side, Cost cost) {
            Predicate<Case> right =
                    one -> side.apply(one).verdict() == one.gold().truth();
            List<Verdict> verdicts =
                    cases.stream().map(side).map(Answer::verdict).toList();
            return new Arm(
                    Ratio.of(cases, one -> true, right),
                    Ratio.of(cases, one -> one.gold().truth() == Verdict.CONTRADICTED, right),
                    Ratio.of(
                            cases,
                            one -> !one.gold().origins().isEmpty(),
                            one -> one.gold()
                                    .origins()
                                    .contains(Set.copyOf(side.apply(one).origins()))),
                    Collections.frequency(verdicts, Verdict.UNRESOLVED),
                    Collections.frequency(verdicts, Verdict.ERROR),
                    cost);
        }
    }

    /** Both sides must have been asked about every case. */
    public static HeadToHeadResult of(
            HeadToHeadRegistered registered,
            long attempt,
            RunHistory history,
            Report report,
            HeadToHeadState bareSide,
            PoolGold gold) {
        RunState run = history.state();
        List<Case> cases = cases(report, run, bareSide, gold);
        Arm bare = Arm.of(cases, Case::bare, Cost.ofBare(bareSide, run));
        Arm circuit = Arm.of(cases, Case::circuit, Cost.ofCircuit(history));
        Unit unit = bareSide.calls().isEmpty() ? Unit.CHARACTERS : Unit.TOKENS;
        Long least = unit.of(bare.cost());
        Long spent = unit.of(circuit.cost());
        Double ratio = least == null || spent == null || least == 0 ? null : (double) spent / least;
        List<String> misses = misses(bare, circuit, ratio, registered.rule().maxCostRatio());
        Estimate gain = ClaimScore.gain(
                Measure.ACCURACY, graded(cases, Case::bare), graded(cases, Case::circuit), Bootstrap.USUAL);
        return new HeadToHeadResult(
                registered,
                attempt,
                report.run(),
                report.judge(),
                misses.isEmpty(),
                misses,
                bare,
                circuit,
                gain,
                unit,
                ratio,
                cases);
    }

    private static List<Case> cases(Report report, RunState run, HeadToHeadState bareSide, PoolGold gold) {
        var cases = new ArrayList<Case>();
        for (Said said :
                Said.of(report, run, List.copyOf(gold.labels().keySet())).values()) {
            BareAnswered answer = bareSide.answers().get(cases.size());
            Stream<String> basis = Stream.ofNullable(answer == null ? null : answer.basis())
                    .map(span -> report.sources().get(span.snapshot()).id());
            String id = said.result().id();
            cases.add(new Case(
                    id,
                    requireNonNull(gold.labels().get(id)),
                    new Answer(
                            answer == null ? Verdict.ERROR : answer.verdict(),
                            basis.map(said::own).toList()),
                    new Answer(
                            said.verdict(),
                            said.result().origins().stream().map(said::own).toList())));
        }
        return cases;
    }

    private static List<Graded> graded(List<Case> cases, Function<Case, Answer> side) {
        return cases.stream()
                .map(one -> new Graded(
                        new GoldClaim(
                                one.id(),
                                GoldClaim.Label.valueOf(one.gold().truth().name()),
                                List.of(),
                                List.of()),
                        side.apply(one).verdict(),
                        Map.of(),
                        List.of()))
                .toList();
    }

    private static List<String> misses(Arm bare, Arm circuit, @Nullable Double ratio, double most) {
        var misses = new ArrayList<String>();
        if (circuit.accuracy().numerator() <= bare.accuracy().numerator()) {
            misses.add("it was not right more often than the bare model");
        }
        if (circuit.errors() > 0) {
            misses.add(Words.count(circuit.errors(), "case") + " of its own ended in an error");
        }
        if (ratio == null) {
            misses.add("the two costs cannot be compared, as one is unknown or the bare model's is zero");
        } else if (ratio > most) {
            misses.add("it cost more than the registered " + Canonical.number(most) + " times as much");
        }
        return misses;
    }

    @Override
    public String text() {
        var totals = new Table("", "bare", "circuit");
        BiConsumer<String, Function<Arm, Object>> row =
                (name, part) -> totals.row(name, part.apply(bare), part.apply(circuit));
        row.accept("right", Arm::accuracy);
        row.accept("contradicted, and found so", Arm::contradictedRecall);
        row.accept("origins right", Arm::originAccuracy);
        row.accept("unresolved", Arm::abstentions);
        row.accept("errors", Arm::errors);
        row.accept(Words.of(costUnit), arm -> Objects.toString(costUnit.of(arm.cost()), "unknown"));
        var rows = new Table("case", "gold", "bare", "circuit");
        cases.forEach(one -> rows.row(
                one.id(),
                one.gold().truth(),
                one.bare().verdict(),
                one.circuit().verdict()));
        return """
                Head-to-head %s, attempt %s on this pool: run %s, judged by %s (%s).

                %s
                %s
                Gain in accuracy: %s (95%% interval: %s). Cost ratio: %s, where the rule allows %s.
                %s
                """.formatted(
                        registered.contest(),
                        attempt,
                        run,
                        Table.cell(judge.model()),
                        Table.cell(judge.kind()),
                        rows,
                        totals,
                        Table.cell(accuracyGain.value()),
                        Table.cell(accuracyGain.bootstrap95()),
                        Table.cell(costRatio),
                        Canonical.number(registered.rule().maxCostRatio()),
                        won ? "The circuit won." : "The circuit lost: " + String.join("; ", lostBecause) + ".");
    }
}
