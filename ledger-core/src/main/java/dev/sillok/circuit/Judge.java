package dev.sillok.circuit;

import dev.sillok.ledger.transparency.Hash;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Weighs passages against statements. {@link #of} makes one from a function; implement this to take a claim's questions
 * in one batch, or to give quotes. It is called from several threads at once.
 */
public interface Judge {
    /**
     * Names the judge in the ledger.
     *
     * @param kind such as {@code local} or {@code anthropic}
     * @param weights their hash, if known; only then may a later run reuse the judge's answers
     * @param language the only one that the model reads, such as {@code en}; null if it reads many
     */
    record Identity(
            String kind,
            String model,
            @Nullable Hash weights,
            @Nullable String language) {
        public Identity(String kind, String model, @Nullable Hash weights) {
            this(kind, model, weights, null);
        }

        public boolean knowsOnlyEnglish() {
            return "en".equals(language);
        }
    }

    /** Does the passage establish the statement? */
    record Question(String passage, String statement) {}

    /**
     * @param quotes the passage's words that it rests on; a language model must give some unless it is neutral
     * @param identity the model that gave it, if the judge handed the question to another; null for the judge's own
     * @param grounding null unless the judge can name the unbacked words
     */
    record Answer(
            Probabilities probabilities,
            List<String> quotes,
            @Nullable Identity identity,
            @Nullable Grounding grounding) {
        public Answer(Probabilities probabilities, List<String> quotes, @Nullable Identity identity) {
            this(probabilities, quotes, identity, null);
        }

        public Answer(Probabilities probabilities, List<String> quotes) {
            this(probabilities, quotes, null);
        }
    }

    /**
     * @param answers one for each question, in order
     * @param calls every attempt at a language model that they took
     */
    record Opinion(List<Answer> answers, List<Call> calls) {
        public static Opinion of(List<Probabilities> answers) {
            return new Opinion(
                    answers.stream()
                            .map(answer -> new Answer(answer, List.of()))
                            .toList(),
                    List.of());
        }

        public List<Probabilities> probabilities() {
            return answers.stream().map(Answer::probabilities).toList();
        }
    }

    /**
     * A judge from a function of a passage and a statement, in that order, which must be safe for several threads.
     *
     * @param name stands in the ledger and the report, and a run can be resumed only under the same one
     */
    static Judge of(String name, BiFunction<String, String, Probabilities> weigh) {
        var identity = new Identity("custom", name, null);
        return new Judge() {
            @Override
            public Identity identity() {
                return identity;
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                return Opinion.of(questions.stream()
                        .map(question -> weigh.apply(question.passage(), question.statement()))
                        .toList());
            }
        };
    }

    Identity identity();

    /** Changes whenever its answers might. An answer is reused only under the same one. */
    default String fingerprint() {
        Identity identity = identity();
        return identity.kind() + " " + identity.model() + " " + identity.weights();
    }

    /** Does now what its first question would otherwise wait for. It may be called again. */
    default void prepare() {}

    /**
     * The questions are all of one claim.
     *
     * @throws CallFailure if a language model gave no answer that can be used
     */
    Opinion weigh(List<Question> questions);

    /** The same for a short run, which a judge that keeps a queue may take ahead of the long ones. */
    default Opinion weighFirst(List<Question> questions) {
        return weigh(questions);
    }

    /** How many claims it may be asked about at once. */
    default int concurrency() {
        return Runtime.getRuntime().availableProcessors();
    }
}
