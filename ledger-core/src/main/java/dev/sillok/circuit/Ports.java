package dev.sillok.circuit;

import dev.sillok.circuit.CaseCommand.Answer;
import java.util.List;

/** The world as the loop meets it: live, or played from the record. */
interface Ports {
    /** Whether the claim's time ran out before this round. */
    boolean late(int round);

    List<Retriever.Passage> search(int round, Task task);

    /** @param firstPassage the number that the first question's passage will have */
    List<Answer> weigh(int firstPassage, List<Judge.Question> questions);

    /** Ends the claim with an error. */
    final class Failure extends RuntimeException {
        final StopReason reason;
        final String error;
        final boolean rejected;

        Failure(StopReason reason, String error, boolean rejected) {
            super(error);
            this.reason = reason;
            this.error = error;
            this.rejected = rejected;
        }
    }
}
