package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.record.StopReason;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The world as the loop meets it: live, or played from the record. Each may throw a {@link PortFailure}. */
interface Ports {
    record Weighing(List<Answer> answers, List<Call> calls) {}

    /** The budget that has run out before this step, if one has. */
    Optional<StopReason> halt(CaseState state);

    /** The cap of the run that allows no further call to the judge, if one does not. */
    Optional<StopReason> cap();

    /** The claim's parts. */
    List<String> split();

    Provider.Delivery deliver(Provider.Request request);

    /** @param search which of the round's searches this is for */
    List<Retriever.Passage> search(int round, int search, Retriever.Query query);

    /** The keys of those questions that only the judge can answer. */
    Set<String> unanswered(List<PassageText> questions);

    /** @param firstPassage the number that the first question's passage will have */
    Weighing weigh(int round, int firstPassage, List<PassageText> questions);

    /** The same work, counted against the claim's time if there is a clock. */
    default <T> Supplier<T> timed(Supplier<T> work) {
        return work;
    }
}
