package dev.sillok.evaluation.score;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Call;
import dev.sillok.evaluation.HeadToHeadState;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.report.ModelUsage;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunState;
import dev.sillok.snapshot.Span;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one side of a head-to-head put to the model. What is not known in full is null, and an answer that was taken from
 * an earlier run or a recording has a cost that is not known.
 *
 * @param calls attempts that reached a language model
 * @param tokens in and out; null for a judge that is not one
 * @param characters of the passages and statements that were weighed
 */
public record Cost(
        int calls, @Nullable Long tokens, @Nullable Long characters) {
    static Cost ofBare(HeadToHeadState bareSide, RunState run) {
        long characters = bareSide.answers().values().stream()
                .mapToLong(answer -> length(answer.chunks())
                        + answer.chunks().size()
                                * length(run.claims().get(answer.claim()).text()))
                .sum();
        return of(
                bareSide.calls(), bareSide.answers().size() == bareSide.asked().size() ? characters : null);
    }

    static Cost ofCircuit(RunHistory history) {
        long opened = history.facts().get(0).entry().position();
        boolean borrowed = history.all(PassageWeighed.class)
                .map(node -> node.event().reused())
                .anyMatch(entry -> entry != null && entry < opened);
        Cost cost = of(
                history.all(ModelCalled.class).map(node -> node.event().call()).toList(),
                EvidenceGraph.of(history).cases().stream()
                        .mapToLong(Cost::characters)
                        .sum());
        return borrowed ? new Cost(cost.calls(), null, null) : cost;
    }

    private static Cost of(List<Call> calls, @Nullable Long characters) {
        ModelUsage usage = ModelUsage.of(calls);
        Long in = usage.inputTokens();
        Long out = usage.outputTokens();
        boolean whole = !calls.isEmpty() && usage.calls() == calls.size();
        return new Cost(usage.calls(), whole && in != null && out != null ? in + out : null, characters);
    }

    private static long characters(CaseGraph claim) {
        var statements = new HashMap<Integer, Long>();
        var questions = new HashMap<Integer, Long>();
        long total = 0;
        for (CaseEvent event : claim.events()) {
            if (event instanceof ProbePlanned probe) {
                statements.put(probe.probe(), length(probe.statement()));
            } else if (event instanceof PassageRetrieved passage) {
                questions.put(
                        passage.passage(), length(passage.spans()) + requireNonNull(statements.get(passage.probe())));
            } else if (event instanceof PassageWeighed weighed && weighed.reused() == null) {
                total += requireNonNull(questions.get(weighed.passage()));
            }
        }
        return total;
    }

    private static long length(List<Span> spans) {
        return spans.stream().mapToLong(span -> span.end() - span.start()).sum();
    }

    private static long length(Text text) {
        return text.shown().codePoints().count();
    }
}
