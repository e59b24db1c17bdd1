package dev.sillok.report.graph;

import dev.sillok.coherence.Corpus;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.axon.Handlers;
import dev.sillok.record.CorpusEvent.ClaimStructured;
import dev.sillok.record.CorpusEvent.RelationDeclared;
import dev.sillok.record.CorpusEvent.RowRejected;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;

/** The corpus of a coherence run, read a part at a time so that only the claims stay in memory. */
public final class CorpusRows {
    private final List<StructuredClaim> claims = new ArrayList<>();
    private final List<Relation> relations = new ArrayList<>();
    private final List<Rejection> rejected = new ArrayList<>();

    // A corpus repeats its names, periods and scopes many times over, so each is kept once.
    private final Map<String, String> names = new HashMap<>();
    private final Map<List<String>, Period> periods = new HashMap<>();
    private final Map<String, Scope> scopes = new HashMap<>();

    private final Map<String, Value> values = new HashMap<>();
    private int missing;

    private CorpusRows() {}

    /** @throws Damage if a claim was recorded that could not have been submitted */
    public static CorpusRows of(Stream<Fact> rows) {
        return Handlers.project(rows, new CorpusRows());
    }

    @EventHandler
    void on(RelationDeclared event) {
        ifPresent(event.label(), () -> relations.add(new Relation(event.label().value(), event.cardinality())));
    }

    @EventHandler
    void on(ClaimStructured event, Entry entry) {
        try {
            ifPresent(event.id(), () -> claims.add(claim(event)));
        } catch (Refusal e) {
            throw new Damage("entry " + entry.position() + " is not a well-formed claim: " + e.getMessage(), e);
        }
    }

    @EventHandler
    void on(RowRejected event) {
        rejected.add(
                new Rejection(event.line(), event.reason().shown(), event.row().shown()));
    }

    private void ifPresent(Text text, Runnable take) {
        if (text.isPresent()) {
            take.run();
        } else {
            missing++;
        }
    }

    private StructuredClaim claim(ClaimStructured event) {
        if (event.value() != null) {
            values.putIfAbsent(name(event.object()), Value.parse(event.value()));
        }
        return new StructuredClaim(
                event.id().value(),
                name(event.subject()),
                name(event.relation()),
                name(event.object()),
                periods.computeIfAbsent(
                        List.of(event.validFrom().value(), event.validTo().value()),
                        bounds -> Period.of(bounds.get(0), bounds.get(1))),
                event.polarity(),
                event.modality(),
                event.role(),
                scopes.computeIfAbsent(event.scope().value(), Scope::parse),
                name(event.source()),
                event.span());
    }

    private String name(Text text) {
        return names.computeIfAbsent(text.value(), Function.identity());
    }

    public Corpus corpus() {
        return new Corpus(claims, relations, rejected);
    }

    /** The objects that were read as dates or quantities. */
    public Map<String, Value> values() {
        return values;
    }

    /** How many claims and declarations have been redacted or withheld. */
    public int missing() {
        return missing;
    }
}
