package dev.sillok.evaluation;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.CallFailure;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Verdict;
import dev.sillok.snapshot.CodePoints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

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
     * @throws CallFailure if the judge gave no answer that can be used
     */
    public static Reading read(Judge judge, String statement, List<String> texts) {
        List<CodePoints> whole = texts.stream().map(CodePoints::new).toList();
        List<Chunk> chunks = chunks(texts);
        List<Judge.Question> questions = chunks.stream()
                .map(chunk -> new Judge.Question(whole.get(chunk.text()).slice(chunk.start(), chunk.end()), statement))
                .toList();
        Judge.Opinion opinion = questions.isEmpty() ? Judge.Opinion.of(List.of()) : judge.weigh(questions);
        List<Probabilities> answers = opinion.probabilities();
        if (answers.size() != chunks.size() || !answers.stream().allMatch(BareModel::isSound)) {
            throw new CallFailure("the judge did not give three probabilities for each chunk", opinion.calls());
        }
        return new Reading(chunks, answers, opinion.calls());
    }

    private static boolean isSound(Probabilities answer) {
        return DoubleStream.of(answer.supports(), answer.contradicts(), answer.neutral())
                .allMatch(probability -> probability >= 0 && probability <= 1);
    }

    public static List<Chunk> chunks(List<String> texts) {
        var chunks = new ArrayList<Chunk>();
        for (int index = 0; index < texts.size(); index++) {
            int length = new CodePoints(texts.get(index)).length();
            for (int start = 0; start < length; start += CHUNK_CHARACTERS) {
                chunks.add(new Chunk(index, start, Math.min(start + CHUNK_CHARACTERS, length)));
            }
        }
        return chunks;
    }
}
