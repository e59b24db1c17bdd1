package dev.sillok.record.redaction;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.transparency.Hash;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says how a document would be stored in a ledger, and keeps out one that has been redacted from it. */
public final class Storable {
    private final Ledger ledger;
    private final Set<Hash> redacted;

    public Storable(Ledger ledger) {
        this.ledger = ledger;
        this.redacted = Redactions.in(ledger);
    }

    public Optional<Content> of(Content document) {
        // Each form costs a hash of the document, and the later ones matter only if something has been redacted.
        List<Content> forms = ledger.storedForms(document)
                .limit(redacted.isEmpty() ? 1 : Long.MAX_VALUE)
                .toList();
        return forms.stream().map(Content::hash).anyMatch(redacted::contains)
                ? Optional.empty()
                : Optional.of(forms.get(0));
    }
}
