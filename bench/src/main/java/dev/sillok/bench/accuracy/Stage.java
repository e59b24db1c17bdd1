package dev.sillok.bench.accuracy;

import dev.sillok.check.cases.EvidenceVerdict;
import dev.sillok.check.cases.Judgement;
import dev.sillok.circuit.Retriever.Reach;
import dev.sillok.evaluation.score.Graded;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A part of the circuit, and what would be left of a case's findings without it. They are ruled on again as they stand:
 * a reading that only its absence would have called for is not made, and a second critic is not heard.
 */
record Stage(String name, UnaryOperator<List<Judgement>> without) {

    /** The readings, and then each critic that objected in any of these cases. */
    static List<Stage> of(List<Trial> trials) {
        Stream<Stage> readings = Stream.of(
                readings("rival sentences", passage -> passage.reach() == Reach.EACH_SENTENCE && passage.round() == 1),
                readings("parts", passage -> passage.probe() > 0),
                readings("a short source in full", passage -> passage.reach() == Reach.IN_FULL),
                readings("joined sources", passage -> isFurther(passage, Reach.JOINED)),
                readings("the next source", passage -> isFurther(passage, Reach.BEST_SOURCE)));
        Stream<Stage> critics = trials.stream()
                .flatMap(trial -> trial.cases().stream())
                .flatMap(one -> one.findings().stream())
                .flatMap(finding -> Stream.ofNullable(finding.objection()))
                .map(CriticObjected::critic)
                .distinct()
                .sorted()
                .map(critic -> new Stage("`" + critic + "` critic", findings -> silence(findings, critic::equals)));
        var all = new Stage(
                "all but the first reading",
                findings -> silence(findings.stream().limit(1).toList(), critic -> true));
        return Stream.of(readings, critics, Stream.of(all))
                .flatMap(stages -> stages)
                .toList();
    }

    Graded ablated(Trial.Case one) {
        return new Graded(
                one.circuit().gold(),
                EvidenceVerdict.on(without.apply(one.findings())).verdict(),
                Map.of(),
                List.of());
    }

    private static Stage readings(String name, Predicate<PassageRetrieved> own) {
        return new Stage(
                name,
                findings -> findings.stream()
                        .filter(finding -> !own.test(finding.passage()))
                        .toList());
    }

    private static boolean isFurther(PassageRetrieved passage, Reach reach) {
        return passage.probe() == 0 && passage.round() > 1 && passage.reach() == reach;
    }

    private static List<Judgement> silence(List<Judgement> findings, Predicate<String> critics) {
        return findings.stream()
                .map(finding -> finding.objection() != null
                                && critics.test(finding.objection().critic())
                        ? new Judgement(finding.statement(), finding.passage(), finding.weighed(), null)
                        : finding)
                .toList();
    }
}
