package dev.sillok.circuit;

import dev.sillok.transparency.Hash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weighs passages against statements. Called from several threads at once. */
public interface Judge {
    /** Names the judge in the ledger: a kind such as {@code local}, its model, and the hash of its weights if known. */
    record Identity(String kind, String model, @Nullable Hash weights) {}

    /** Does the passage establish the statement? */
    record Question(String passage, String statement) {}

    Identity identity();

    /** One answer for each question, in order. No answer may depend on the other questions. */
    List<Probabilities> weigh(List<Question> questions);
}
