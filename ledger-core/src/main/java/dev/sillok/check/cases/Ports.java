package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.record.StopReason;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All that the loop gets from outside: live, or played from the record. Each may throw a {@link PortFailure}. */
public interface Ports {
    record Weighing(List<Answer> answers, List<Call> calls) {}

    /** The budget that has run out before this step, if one has. */
    Optional<StopReason> halt(CaseState state);

    /** The run's cap on calls or tokens, if it has been reached. */
    Optional<StopReason> cap();

    /** The claim's parts. */
    List<String> split();

    Provider.Delivery deliver(Provider.Request request);

    /** @param search which of the round's searches this is for */
    List<Retriever.Passage> search(int round, int search, Retriever.Query query);

    /** The keys of the questions that have no known answer. */
    Set<String> unanswered(List<PassageText> questions);

    /** @param firstPassage the number that the first question's passage will have */
    Weighing weigh(int round, int firstPassage, List<PassageText> questions);
}
