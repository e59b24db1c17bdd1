package dev.sillok.coherence.extraction;

import dev.sillok.record.coherence.StructuredClaim.Modality;
import dev.sillok.record.coherence.StructuredClaim.Polarity;
import dev.sillok.record.coherence.StructuredClaim.Voice;
import java.util.List;

/**
 * A claim as a model gives it. What it does not give is empty.
 *
 * @param quote the piece's words that make the claim
 * @param speaker for the subject's own word, the words that show it to be the speaker
 */
public record Proposal(
        String quote,
        String subject,
        String relation,
        String object,
        String validFrom,
        String validTo,
        List<String> scope,
        String speaker,
        Voice role,
        Modality modality,
        Polarity polarity) {}
