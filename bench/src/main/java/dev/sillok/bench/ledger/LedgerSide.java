package dev.sillok.bench.ledger;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.axon.LedgerEngine;
import dev.sillok.ledger.site.FolderSite;
import dev.sillok.ledger.site.Site;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Schema;
import dev.sillok.record.Streams;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Keyring;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import org.axonframework.eventsourcing.eventstore.EventStorageEngine;
import org.axonframework.messaging.MetaData;

/** Sillok as the product wires it, with one open run, in whose cases the critic writes. */
final class LedgerSide implements Side {
    static final String RUN = "3fa85f64c1d2";

    private final Ledger ledger;

    private final Site site;

    LedgerSide(Path folder, int claims) {
        this(new FolderSite(folder.resolve("ledger")), folder, claims);
    }

    LedgerSide(Site site, Path folder, int claims) {
        this.site = site;
        var keys = new Keyring(folder.resolve("home"), "");
        site.create();
        ledger = wire(site.open(), keys);
        if (Founding.found(ledger, keys)) {
            var opening = new ArrayList<RunEvent>();
            opening.add(new RunOpened(
                    "subject",
                    new Judge.Identity("bench", "none", null),
                    "none",
                    "none",
                    Budget.DEFAULT.toMap(),
                    0,
                    Rules.CURRENT,
                    ""));
            for (int n = 0; n < claims; n++) {
                opening.add(new ClaimSubmitted(n, Text.of("c" + n), Text.of("The ferry sailed."), null, null, 0, null));
            }
            ledger.append(Streams.RUN.stream(RUN), 0, opening, Acting.as(Founding.OPERATOR));
        }
    }

    static Ledger wire(Store store, Keyring keys) {
        return new Ledger(store, Schema.TYPES, new AuthorityGate(Schema.TYPES, keys), InstantSource.system());
    }

    @Override
    public EventStorageEngine engine() {
        return new LedgerEngine(ledger);
    }

    @Override
    public MetaData metadata() {
        return MetaData.with(LedgerEngine.ACTING, Acting.as("critic").onBehalfOf(Founding.OPERATOR));
    }

    @Override
    public void sync() {
        // An append is durable when it returns.
    }

    @Override
    public void close() {
        ledger.store().close();
        site.close();
    }
}
