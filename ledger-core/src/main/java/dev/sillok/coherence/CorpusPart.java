package dev.sillok.coherence;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.record.CorpusEvent;
import dev.sillok.record.CorpusEvent.ClaimStructured;
import dev.sillok.record.CorpusEvent.RelationDeclared;
import dev.sillok.record.CorpusEvent.RowRejected;
import dev.sillok.record.Streams;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.Value;
import dev.sillok.text.Values;
import java.util.ArrayList;
import java.util.List;

/** One commit's worth of a corpus. Each is a stream of its own, so that recording a row never reloads the others. */
public final class CorpusPart implements Decider<Corpus, CorpusEvent> {
    public static final Kind<Corpus, CorpusEvent, CorpusPart> KIND = new Kind<>(Streams.CORPUS, CorpusPart::new);

    private boolean written;

    @Override
    public List<CorpusEvent> decide(Corpus part) {
        if (written) {
            throw new Refusal("a run's rows are recorded once");
        }
        var events = new ArrayList<CorpusEvent>();
        part.relations()
                .forEach(relation ->
                        events.add(new RelationDeclared(Text.of(relation.label()), relation.cardinality())));
        part.claims().forEach(claim -> events.add(structured(claim)));
        part.rejected()
                .forEach(row -> events.add(new RowRejected(row.line(), Text.of(row.reason()), Text.of(row.row()))));
        return events;
    }

    private static ClaimStructured structured(StructuredClaim claim) {
        return new ClaimStructured(
                Text.of(claim.id()),
                Text.of(claim.subject()),
                Text.of(claim.relation()),
                Text.of(claim.object()),
                Values.of(claim.object()).map(Value::toText).orElse(null),
                Text.of(claim.period().from()),
                Text.of(claim.period().to()),
                claim.polarity(),
                claim.modality(),
                claim.role(),
                Text.of(claim.scope().toString()),
                Text.of(claim.source()),
                claim.span());
    }

    @Override
    public void evolve(CorpusEvent event) {
        written = true;
    }
}
