package dev.sillok.app.ledger;

import dev.sillok.audit.LogIndex;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.report.views.ReadModels;
import dev.sillok.verify.TrustedCommits;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A server's read models, log index and roster, kept between requests. Each catches up with other processes' writes. */
final class ServerCache {
    private record Seen(Optional<StreamEnd> end, Roster roster, Map<String, TrustedCommits> trusted) {
        Seen(Optional<StreamEnd> end, Roster roster) {
            this(end, roster, new ConcurrentHashMap<>());
        }
    }

    final ReadModels views;
    final LogIndex log;
    private final Ledger ledger;
    private volatile Seen seen = new Seen(Optional.empty(), new Roster());

    private final AtomicLong erased = new AtomicLong();

    ServerCache(Ledger ledger, @Nullable Path folder) {
        this.ledger = ledger;
        this.views = ReadModels.held(ledger, folder);
        this.log = new LogIndex(ledger.store());
        erased.set(lastRedaction());
    }

    /** A redaction is recorded and then erased under one lock. This waits for the lock, and drops what was read in between. */
    void awaitErasure() {
        long last = lastRedaction();
        if (last > erased.get()) {
            ledger.store().exclusively(() -> last);
            synchronized (erased) {
                if (last > erased.get()) {
                    views.discard();
                    erased.set(last);
                }
            }
        }
    }

    Roster roster() {
        return current().roster();
    }

    /** One for each subject, made afresh whenever the roster has changed. */
    TrustedCommits trustedCommits(String subject, Function<String, TrustedCommits> make) {
        return current().trusted().computeIfAbsent(subject, make);
    }

    private long lastRedaction() {
        return ledger.store().end(Redactions.STREAM).map(StreamEnd::position).orElse(0L);
    }

    private Seen current() {
        Optional<StreamEnd> end = ledger.store().end(Roster.STREAM);
        Seen last = seen;
        if (!last.end().equals(end)) {
            last = new Seen(end, ledger.load(Roster.KIND, Roster.STREAM));
            seen = last;
        }
        return last;
    }
}
