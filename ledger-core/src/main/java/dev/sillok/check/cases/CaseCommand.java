package dev.sillok.check.cases;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.ledger.Text;
import dev.sillok.record.StopReason;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be asked of a case. Each is one commit. */
public sealed interface CaseCommand {

    /** Freezes the claim, and plans a probe for the whole of it and for each of the splitter's parts. */
    record OpenCase(CaseContext context, List<String> parts) implements CaseCommand {}

    /** Takes in what the provider brought for the open tasks. */
    record Receive(CaseContext context, Provider.Delivery delivery) implements CaseCommand {}

    /** Follows the claim through the sources now in hand. */
    record Survey(CaseContext context) implements CaseCommand {}

    /**
     * Closes a round with what the ports proposed.
     *
     * @param texts one for each offer that the budget reaches, in order, as it was put to the judge
     * @param answers one for each of those
     */
    record CloseRound(
            CaseContext context,
            int round,
            List<Offer> offers,
            List<PassageText> texts,
            List<Answer> answers,
            List<Call> calls)
            implements CaseCommand {}

    /** The claim's time is spent, or the run's calls or tokens. */
    record Halt(CaseContext context, StopReason reason) implements CaseCommand {}

    /**
     * Stops a case with an error, whether or not it has been opened.
     *
     * @param rejected whether a proposal broke a rule, as against never arriving
     */
    record FailCase(StopReason reason, String error, boolean rejected, List<Call> calls) implements CaseCommand {
        public FailCase(StopReason reason, String error) {
            this(reason, error, false, List.of());
        }
    }

    /** A passage that the retriever found in one of the round's searches. */
    record Offer(
            int search,
            int probe,
            @Nullable Integer gap,
            Layer layer,
            Retriever.Reach reach,
            Retriever.Passage passage) {}

    /**
     * @param quoted the passage's spans in which the judge's quotes were found
     * @param question its key, if the judge was asked
     * @param reused the entry that it was taken from, if not
     */
    record Answer(
            Judge.Identity judge,
            Probabilities probabilities,
            List<Span> quoted,
            @Nullable Text question,
            @Nullable Long reused,
            @Nullable Grounding grounding) {}

    /** The calls to a language model that it took. */
    default List<Call> calls() {
        return List.of();
    }
}
