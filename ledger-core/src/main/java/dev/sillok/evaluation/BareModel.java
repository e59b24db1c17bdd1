package dev.sillok.evaluation;

import dev.sillok.calls.Call;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.snapshot.CodePoints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A judge with no circuit round it. It reads every chunk of every text against the whole statement, and the best
 * entailment decides. Where no chunk entails the statement, the best contradiction does.
 */
public final class BareModel {
    private static final int CHUNK_CHARACTERS = 1600;
    private static final double MAJORITY = 0.5;

    private BareModel() {}

    /** A stretch of the text at this index, in code points. */
    public record Chunk(int text, int start, int end) {}

    /** @param answers the judge's, one for each chunk */
    public record Reading(List<Chunk> chunks, List<Probabilities> answers, List<Call> calls) {
        public Verdict verdict() {
            if (entailment() > MAJORITY) {
                return Verdict.SUPPORTED;
            }
            return best(Probabilities::contradicts) > MAJORITY ? Verdict.CONTRADICTED : Verdict.UNRESOLVED;
        }

        /** The highest that any chunk was given. */
        public double entailment() {
            return best(Probabilities::supports);
        }

        /** The index of the chunk that a verdict other than {@code unresolved} rests on. */
        public Optional<Integer> deciding() {
            ToDoubleFunction<Probabilities> belief =
                    verdict() == Verdict.SUPPORTED ? Probabilities::supports : Probabilities::contradicts;
            return answers.stream()
                    .max(Comparator.comparingDouble(belief))
                    .filter(answer -> belief.applyAsDouble(answer) > MAJORITY)
                    .map(answers::indexOf);
        }

        private double best(ToDoubleFunction<Probabilities> belief) {
            return answers.stream().mapToDouble(belief).max().orElse(0);
        }
    }

    /**
     * Asks about all the chunks at once, which for a language model is one call.
     *
     * @throws dev.sillok.calls.CallFailure if a language model gave no answer that can be used
     */
    public static Reading read(Judge judge, String statement, List<String> texts) {
        var chunks = new ArrayList<Chunk>();
        var questions = new ArrayList<Judge.Question>();
        for (int index = 0; index < texts.size(); index++) {
            var text = new CodePoints(texts.get(index));
            for (int start = 0; start < text.length(); start += CHUNK_CHARACTERS) {
                int end = Math.min(start + CHUNK_CHARACTERS, text.length());
                chunks.add(new Chunk(index, start, end));
                questions.add(new Judge.Question(text.slice(start, end), statement));
            }
        }
        Judge.Opinion opinion = questions.isEmpty() ? Judge.Opinion.of(List.of()) : judge.weigh(questions);
        return new Reading(chunks, opinion.probabilities(), opinion.calls());
    }
}
