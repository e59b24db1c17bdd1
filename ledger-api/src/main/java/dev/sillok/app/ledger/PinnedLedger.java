package dev.sillok.app.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.audit.LogIndex;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.axon.Aggregates;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.bundle.BundleStore;
import dev.sillok.ledger.postgres.Postgres;
import dev.sillok.ledger.postgres.WorkerRegistry;
import dev.sillok.ledger.site.Site;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.record.Schema;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Keyring;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.custody.Pins;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.report.views.ReadModels;
import dev.sillok.verify.TrustedCommits;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The open ledger, which every actor of one {@code Sillok} shares. It is opened on first use, and checked against its pin:
 * the last checkpoint that this machine saw, which shows whether history was cut short or replaced.
 */
public final class PinnedLedger implements AutoCloseable {
    private final Site site;
    private final @Nullable Path folder;
    private final Keyring keys;
    private final Pins pins;
    private final Pinner pinner;
    private final InstantSource clock;
    private final Consumer<String> notices;

    // Volatile, so that a thread with the store's lock never waits for this object's once the ledger is open.
    private volatile @Nullable Ledger ledger;

    private volatile @Nullable Aggregates aggregates;
    private volatile @Nullable ServerCache cache;
    private volatile boolean pinChecked;

    /** @param folder null for a ledger in a database */
    public PinnedLedger(
            Site site, @Nullable Path folder, Keyring keys, Pins pins, InstantSource clock, Consumer<String> notices) {
        this.site = site;
        this.folder = folder;
        this.keys = keys;
        this.pins = pins;
        this.pinner = new Pinner(pins, site);
        this.clock = clock;
        this.notices = notices;
    }

    /** @throws Damage unless the ledger continues the history that is pinned for it */
    public Ledger get() {
        if (!pinChecked) {
            checkPin();
        }
        return unpinned();
    }

    public Store store() {
        return get().store();
    }

    private synchronized void checkPin() {
        if (isBundle()) {
            pinChecked = true;
        } else if (!pinChecked) {
            Roster roster = unpinned().load(Roster.KIND, Roster.STREAM);
            if (roster.isFounded()) {
                pins.check(unpinned(), roster);
                displaced(roster)
                        .forEach(pin ->
                                notices.accept(pin.displacement() + "; until one has, `sillok verify` fails here"));
                pinChecked = true;
            } else {
                displaced(roster).stream().findFirst().ifPresent(pin -> {
                    throw new Damage("the ledger at " + site + " is empty: " + pin.displacement());
                });
            }
        }
    }

    /** The ledger without the pin check, for a fork to write to. A bundle is verified whole first. */
    public Ledger unpinned() {
        return requireNonNullElseGet(ledger, this::open);
    }

    private synchronized Ledger open() {
        if (ledger == null) {
            Store store = isBundle()
                    ? new BundleStore(verifications().trusted(requireNonNull(folder), notices))
                    : site.open();
            ledger = new Ledger(store, Schema.TYPES, pinner.watching(new AuthorityGate(Schema.TYPES, keys)), clock);
        }
        return ledger;
    }

    public Aggregates aggregates() {
        return requireNonNullElseGet(aggregates, this::startAggregates);
    }

    private synchronized Aggregates startAggregates() {
        if (aggregates == null) {
            aggregates = new Aggregates(unpinned());
        }
        return aggregates;
    }

    public boolean isFounded() {
        return isBundle() || (site.holdsLedger() && unpinned().store().head().size() > 0);
    }

    /** Starts the ledger, unless it has been started. */
    public void found() {
        if (!isFounded()) {
            site.create();
            if (Founding.found(unpinned(), keys)) {
                pin();
            }
        }
    }

    /** The roster, or the one that a new ledger would have. */
    public Roster roster() {
        if (cache != null) {
            return cache.roster();
        }
        return isFounded() ? get().load(Roster.KIND, Roster.STREAM) : Founding.roster();
    }

    /** Keeps the read models open from now on, as a server needs. */
    public synchronized void keepCache() {
        if (cache == null) {
            cache = new ServerCache(get(), site.views().orElse(null));
        }
    }

    /** Call before caching any text, so that a redaction in progress is not cached too. */
    public void awaitErasure() {
        Optional.ofNullable(cache).ifPresent(ServerCache::awaitErasure);
    }

    public LogIndex logIndex() {
        return cache == null ? new LogIndex(store()) : cache.log;
    }

    /** Records one command, and moves the pin past it. */
    public <C, E extends Event, S extends Decider<C, E>> S record(
            Kind<C, E, S> kind, String stream, C command, Acting acting) {
        checkWritable();
        S state = aggregates().send(kind, stream, command, acting);
        pin();
        return state;
    }

    /** Fails now if a commit could not be written and pinned. */
    public void checkWritable() {
        Store store = store();
        if (folder().isEmpty()) {
            pin(); // Verifies other machines' commits first, so as not to block them meanwhile.
        }
        store.exclusively(this::pin);
    }

    public Checkpoint pin() {
        return pinner.pin(unpinned());
    }

    /** The pins of other ledgers that lived where this one does. */
    public List<Pin> displaced(Roster roster) {
        String here = site.location();
        long size = unpinned().store().head().size();
        return pins.all().stream()
                .filter(pin -> pin.isDisplacedBy(here, roster, size, unpinned()::root))
                .toList();
    }

    public Set<Hash> redacted() {
        return Redactions.in(get());
    }

    public Verifications verifications() {
        return new Verifications(site, pins);
    }

    /** The checkpoint that a bundle or an imported ledger came with, while nothing has been added to it. */
    public Optional<SignedCheckpoint> handedOver() {
        long size = store().head().size();
        return site.imported()
                .filter(signed -> signed.checkpoint().size() == size
                        && signed.checkpoint().root().equals(get().root(size)));
    }

    /** The earlier commits whose answers and waivers a run about this subject may reuse. */
    public TrustedCommits trustedCommits(String subject) {
        return cache == null ? newTrustedCommits(subject) : cache.trustedCommits(subject, this::newTrustedCommits);
    }

    private TrustedCommits newTrustedCommits(String subject) {
        long imported =
                site.imported().map(signed -> signed.checkpoint().size()).orElse(0L);
        return new TrustedCommits(get(), subject, imported);
    }

    public ReadModels views() {
        return cache != null
                ? cache.views
                : new ReadModels(get(), isBundle() ? null : site.views().orElse(null));
    }

    public Pins pins() {
        return pins;
    }

    /** @throws Refusal unless the ledger is in a database */
    public WorkerRegistry workerRegistry() {
        if (site instanceof Postgres database) {
            return database.workerRegistry();
        }
        throw new Refusal("workers share a ledger in PostgreSQL: give --ledger jdbc:postgresql://HOST/DATABASE");
    }

    public Site site() {
        return site;
    }

    /** Empty for a ledger in a database. */
    public Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    public boolean isBundle() {
        return folder().filter(Bundle::isAt).isPresent();
    }

    @Override
    public synchronized void close() {
        if (cache != null) {
            cache.views.release();
        }
        if (aggregates != null) {
            aggregates.close();
        }
        if (ledger != null) {
            ledger.store().close();
        }
        site.close();
    }
}
