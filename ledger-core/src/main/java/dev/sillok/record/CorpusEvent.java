package dev.sillok.record;

import static dev.sillok.ledger.Role.OPERATOR;
import static dev.sillok.ledger.Role.REVIEWER;
import static dev.sillok.ledger.Role.SUBJECT;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.Value;
import org.jspecify.annotations.Nullable;

/** One row of a corpus, signed by whoever submitted it. Each can be redacted alone. */
public sealed interface CorpusEvent extends Event, Event.Separable {
    @Recorded(
            type = "relation_declared",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record RelationDeclared(Text label, Relation.Cardinality cardinality) implements CorpusEvent {}

    /** @param value the object as a {@link Value}, if the run's rules read it as a date or a quantity */
    @Recorded(
            type = "claim_structured",
            revision = 2,
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record ClaimStructured(
            Text id,
            Text subject,
            Text relation,
            Text object,
            @Nullable Text value,
            Text validFrom,
            Text validTo,
            StructuredClaim.Polarity polarity,
            StructuredClaim.Modality modality,
            StructuredClaim.Voice role,
            Text scope,
            Text source,
            StructuredClaim.@Nullable Extent span)
            implements CorpusEvent {}

    @Recorded(
            type = "row_rejected",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record RowRejected(int line, Text reason, Text row) implements CorpusEvent {}
}
