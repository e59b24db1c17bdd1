package dev.sillok;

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
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Keyring;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.custody.Pins;
import dev.sillok.record.custody.Tokens;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.report.views.ReadModels;
import dev.sillok.verify.TrustedCommits;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One ledger, opened when it is first needed and held against its pin, with the keys that are at hand. */
final class Session implements AutoCloseable {

    private final Settings settings;
    private final Site site;
    private final Keyring keys;
    private final Pins pins;
    private final Pinner pinner;
    private @Nullable Ledger ledger;
    private @Nullable Aggregates aggregates;
    private volatile @Nullable ServerCache cache;
    private boolean pinChecked;

    Session(Settings settings) {
        this.settings = settings;
        this.keys = new Keyring(settings.home, settings.secrets);
        this.pins = new Pins(settings.home);
        this.site = settings.site();
        this.pinner = new Pinner(pins, site);
    }

    /** Another actor's session on the same open ledger. */
    Session(Settings settings, Session lender) {
        this.settings = settings;
        this.site = lender.site;
        this.keys = lender.keys;
        this.pins = lender.pins;
        this.pinner = lender.pinner;
        this.ledger = lender.ledger();
        this.aggregates = lender.aggregates();
        this.cache = lender.cache;
        this.pinChecked = true;
    }

    /** @throws Damage unless the ledger continues the history that is pinned for it */
    synchronized Ledger ledger() {
        if (!pinChecked && !isBundle()) {
            Roster roster = unpinned().load(Roster.KIND, Roster.STREAM);
            if (roster.isFounded()) {
                pins.check(unpinned(), roster);
                displaced(roster)
                        .forEach(pin -> notice(pin.displacement() + "; until one has, `sillok verify` fails here"));
                pinChecked = true;
            } else {
                displaced(roster).stream().findFirst().ifPresent(pin -> {
                    throw new Damage("the ledger at " + site + " is empty: " + pin.displacement());
                });
            }
        }
        return unpinned();
    }

    /** The ledger whatever its pin says, which only a fork may build on. A bundle is verified whole first. */
    synchronized Ledger unpinned() {
        if (ledger == null) {
            Store store = isBundle() ? new BundleStore(new Verifications(this).trusted(settings.ledger)) : site.open();
            ledger = new Ledger(
                    store, Schema.TYPES, pinner.watching(new AuthorityGate(Schema.TYPES, keys)), settings.clock);
        }
        return ledger;
    }

    synchronized Aggregates aggregates() {
        if (aggregates == null) {
            aggregates = new Aggregates(unpinned());
        }
        return aggregates;
    }

    boolean isFounded() {
        return isBundle() || (site.holdsLedger() && unpinned().store().head().size() > 0);
    }

    /** Starts the ledger, unless it has been started. */
    void found() {
        if (!isFounded()) {
            site.create();
            if (Founding.found(unpinned(), keys)) {
                pin();
            }
        }
    }

    /** The roster, or the one that a new ledger would have. */
    Roster roster() {
        if (cache != null) {
            return cache.roster();
        }
        return isFounded() ? ledger().load(Roster.KIND, Roster.STREAM) : Founding.roster();
    }

    /** From now on this session, and those that borrow from it, keep their read models at hand. */
    synchronized void keepCache() {
        if (cache == null) {
            cache = new ServerCache(ledger(), site.views().orElse(null));
        }
    }

    /** Comes before the reading of users' words that are to be kept at hand. */
    void awaitErasure() {
        Optional.ofNullable(cache).ifPresent(ServerCache::awaitErasure);
    }

    LogIndex logIndex() {
        return cache == null ? new LogIndex(ledger().store()) : cache.log;
    }

    /** Records one command, and moves the pin past it. */
    <C, E extends Event, S extends Decider<C, E>> S record(
            Kind<C, E, S> kind, String stream, C command, Acting acting) {
        checkWritable();
        S state = aggregates().send(kind, stream, command, acting);
        pin();
        return state;
    }

    /** Whatever would stop a commit from being made and pinned stops it before it is made. */
    void checkWritable() {
        Store store = ledger().store();
        if (folder().isEmpty()) {
            pin(); // What other machines have added is verified before the lock is taken from them all.
        }
        store.exclusively(this::pin);
    }

    Checkpoint pin() {
        return pinner.pin(unpinned());
    }

    /** The pins of other ledgers that lived where this one does. */
    List<Pin> displaced(Roster roster) {
        String here = site.location();
        long size = unpinned().store().head().size();
        return pins.all().stream()
                .filter(pin -> pin.isDisplacedBy(here, roster, size, unpinned()::root))
                .toList();
    }

    /** The named actor, or else the first on the roster whose key is at hand. */
    Optional<Actor> actor(Roster roster) {
        return settings.actor != null
                ? Optional.of(roster.actor(settings.actor))
                : roster.actors().stream()
                        .filter(actor -> !actor.revoked() && holdsKey(actor))
                        .findFirst();
    }

    Acting acting(Roster roster) {
        return Acting.as(actor(roster)
                .orElseThrow(() -> new Refusal(
                        "no actor of this ledger has a private key in %s or in SILLOK_KEY, so nothing can be signed"
                                .formatted(settings.home)))
                .name());
    }

    Acting acting() {
        return acting(roster());
    }

    boolean holdsKey(Actor actor) {
        return keys.find(actor.name(), actor.key()).isPresent();
    }

    Set<Hash> redacted() {
        return Redactions.in(ledger());
    }

    Settings settings() {
        return settings;
    }

    RunReader reader() {
        return new RunReader(this);
    }

    RunWriter writer() {
        return new RunWriter(this);
    }

    /** It remembers what it has decided, so it serves one request. */
    DraftAccess drafts() {
        return new DraftAccess(this, ledger());
    }

    /** The checkpoint that a bundle or an imported ledger came with, while nothing has been added to it. */
    Optional<SignedCheckpoint> handedOver() {
        long size = ledger().store().head().size();
        return site.imported()
                .filter(signed -> signed.checkpoint().size() == size
                        && signed.checkpoint().root().equals(ledger().root(size)));
    }

    /** Whose earlier word a new run about this subject may rest on. */
    TrustedCommits trustedCommits(String subject) {
        return cache == null ? newTrustedCommits(subject) : cache.trustedCommits(subject, this::newTrustedCommits);
    }

    private TrustedCommits newTrustedCommits(String subject) {
        long imported =
                site.imported().map(signed -> signed.checkpoint().size()).orElse(0L);
        return new TrustedCommits(ledger(), subject, imported);
    }

    ReadModels views() {
        return cache != null
                ? cache.views
                : new ReadModels(ledger(), isBundle() ? null : site.views().orElse(null));
    }

    void notice(String message) {
        settings.notices.accept(message);
    }

    Keyring keys() {
        return keys;
    }

    Tokens tokens() {
        return new Tokens(settings.home, () -> roster().origin().name(), settings.clock);
    }

    Pins pins() {
        return pins;
    }

    /** @throws Refusal unless the ledger is in a database */
    WorkerRegistry workerRegistry() {
        if (site instanceof Postgres database) {
            return database.workerRegistry();
        }
        throw new Refusal("workers share a ledger in PostgreSQL: give --ledger jdbc:postgresql://HOST/DATABASE");
    }

    Site site() {
        return site;
    }

    /** Empty for a ledger in a database. */
    Optional<Path> folder() {
        return settings.database == null ? Optional.of(settings.ledger) : Optional.empty();
    }

    boolean isBundle() {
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
