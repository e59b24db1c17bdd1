package dev.sillok.app.ledger;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.site.Site;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.custody.Pins;
import dev.sillok.verify.PartialVerifier;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Moves a ledger's pin, but never past a commit that this process has neither made nor verified. */
final class Pinner {
    private final Pins pins;
    private final Site site;

    /** How many of the ledger's first entries are known to be sound. */
    private final AtomicLong sound = new AtomicLong();

    Pinner(Pins pins, Site site) {
        this.pins = pins;
        this.site = site;
    }

    /** Wraps the gate to learn of this process's own commits, which need no verifying. */
    Ledger.Gate watching(Ledger.Gate gate) {
        return new Ledger.Gate() {
            @Override
            public SigningKey admit(Ledger ledger, String stream, List<? extends Event> events, Acting acting) {
                return gate.admit(ledger, stream, events, acting);
            }

            @Override
            public List<Hash> salts(Hash document) {
                return gate.salts(document);
            }

            @Override
            public void recorded(long from, long to) {
                sound.compareAndSet(from, to);
            }
        };
    }

    Checkpoint pin(Ledger ledger) {
        Optional<Pin> pin = pins.check(ledger, ledger.load(Roster.KIND, Roster.STREAM));
        long size = ledger.store().head().size();
        long from = Math.max(
                sound.get(), pin.map(found -> found.checkpoint().size()).orElse(0L));
        if (from < size) {
            PartialVerifier.check(ledger, from, size);
        }
        sound.accumulateAndGet(size, Math::max);
        // A writer may hold the store's lock when it takes the pins', so everyone takes the two in that order.
        Supplier<Checkpoint> advance = () -> pins.advance(ledger, size, site.location());
        return site.isWritable() ? ledger.store().exclusively(advance) : advance.get();
    }
}
