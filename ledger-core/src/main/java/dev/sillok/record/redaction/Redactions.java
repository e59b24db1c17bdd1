package dev.sillok.record.redaction;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RedactionEvent;
import dev.sillok.record.RedactionEvent.ContentRedacted;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The content that has been redacted, and so may be absent and must not be stored again. */
public final class Redactions implements Decider<Redactions.Redact, RedactionEvent> {
    public static final String STREAM = Streams.REDACTIONS.name();
    public static final Kind<Redact, RedactionEvent, Redactions> KIND = new Kind<>(Streams.REDACTIONS, Redactions::new);

    private static final int HASHES_PER_EVENT = 1000;

    public record Redact(Set<Hash> content, String reason) {}

    private final Set<Hash> redacted = new HashSet<>();

    /** All that has been redacted from a ledger. */
    public static Set<Hash> in(Ledger ledger) {
        return ledger.load(KIND, STREAM).all();
    }

    /** What has been redacted after a position. */
    public static Set<Hash> after(long position, Ledger ledger) {
        return KIND.fold(ledger.read(STREAM).stream()
                        .filter(fact -> fact.entry().position() > position)
                        .toList())
                .all();
    }

    @Override
    public List<RedactionEvent> decide(Redact command) {
        if (command.reason().isBlank()) {
            throw new Refusal("a redaction needs a reason");
        }
        List<Hash> fresh =
                command.content().stream().filter(hash -> !holds(hash)).sorted().toList();
        var events = new ArrayList<RedactionEvent>();
        for (int from = 0; from < fresh.size(); from += HASHES_PER_EVENT) {
            List<Hash> some = fresh.subList(from, Math.min(fresh.size(), from + HASHES_PER_EVENT));
            events.add(new ContentRedacted(some, Text.of(command.reason())));
        }
        return events;
    }

    @Override
    public void evolve(RedactionEvent event) {
        redacted.addAll(((ContentRedacted) event).content());
    }

    public boolean holds(Hash content) {
        return redacted.contains(content);
    }

    public Set<Hash> all() {
        return Collections.unmodifiableSet(redacted);
    }
}
