package dev.sillok.check.llm;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.CallFailure;
import dev.sillok.circuit.Judge;
import dev.sillok.coherence.extraction.Glossary;
import dev.sillok.coherence.extraction.Piece;
import dev.sillok.coherence.extraction.Proposal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has a language model propose the claims in one piece of a source. */
public final class ModelExtractor {
    public static final String PROMPT_VERSION = "extract-1";

    private static final Prompt PROMPT = Prompt.named(PROMPT_VERSION);
    private static final int MOST_CLAIMS = 500;

    private final ModelCaller caller;

    /** @param caller stays its owner's to close */
    public ModelExtractor(ModelCaller caller) {
        this.caller = caller;
    }

    private record Input(List<String> relations, List<String> scopeKeys, String context, String text) {}

    private record Reply(List<Proposal> claims) {}

    /** @param failure why there was no usable reply, if there was none */
    public record Reading(
            List<Proposal> proposals,
            List<Call> calls,
            @Nullable String failure) {}

    public Judge.Identity identity() {
        return caller.identity();
    }

    /** Called from several threads at once. */
    public Reading read(Piece piece, Glossary.Terms terms) {
        try {
            var input = new Input(terms.relations(), terms.scopeKeys(), piece.context(), piece.text());
            var answered = caller.ask(PROMPT.about(input), ModelExtractor::proposals);
            return new Reading(answered.answer(), answered.calls(), null);
        } catch (CallFailure e) {
            return new Reading(List.of(), e.calls(), e.getMessage());
        }
    }

    private static List<Proposal> proposals(String reply) {
        List<Proposal> claims = StrictReply.read(reply, Reply.class).claims();
        if (claims.size() > MOST_CLAIMS) {
            throw new Breach("it has more than " + MOST_CLAIMS + " claims");
        }
        return claims;
    }
}
