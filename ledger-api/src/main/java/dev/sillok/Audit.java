package dev.sillok;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.DraftAccess;
import dev.sillok.app.runs.RunReader;
import dev.sillok.audit.Account;
import dev.sillok.audit.AuditLog;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.audit.Narrator;
import dev.sillok.audit.Why;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.ConsistencyProof;
import dev.sillok.ledger.transparency.InclusionProof;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.Tree;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.ledger.witness.Witness;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.export.Export;
import dev.sillok.replay.OldRuns;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.verify.ProofVerifier;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who asserted what and when, and the evidence that the record is whole. Nothing here adds an entry. */
public final class Audit {
    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final RunReader reader;
    private final Consumer<String> notices;

    Audit(PinnedLedger ledger, CurrentActor actor, RunReader reader, Consumer<String> notices) {
        this.ledger = ledger;
        this.actor = actor;
        this.reader = reader;
        this.notices = notices;
    }

    /** Oldest first, read as they are asked for. */
    public Stream<LogLine> log(LogFilter filter) {
        return AuditLog.read(ledger.get(), resolved(filter), hidden());
    }

    /** The same from a position on. Once {@link Serving#start} has indexed the ledger, a page costs no scan of it. */
    public Stream<LogLine> log(LogFilter filter, long from) {
        return AuditLog.read(ledger.get(), resolved(filter), hidden(), from, ledger.logIndex());
    }

    private LogFilter resolved(LogFilter filter) {
        return filter.run() == null ? filter : filter.withRun(reader.id(filter.run()));
    }

    private Predicate<String> hidden() {
        DraftAccess drafts = reader.drafts();
        var noted = new HashSet<String>();
        return run -> {
            if (drafts.isHidden(run) && noted.add(run)) {
                notices.accept("the drafts of run " + run + " are left out until it closes");
            }
            return drafts.isHidden(run);
        };
    }

    /** How many entries the ledger has. */
    public long size() {
        return ledger.store().head().size();
    }

    /** The run that the entry at a position belongs to, if it belongs to one. */
    public Optional<String> runAt(long position) {
        return Streams.runOf(ledger.get().commitAt(position).get(0).stream());
    }

    /** Puts entries into sentences. It keeps the names that it has read, so take a new one for each listing. */
    public Narrator narrator() {
        return new Narrator(ledger.get());
    }

    /** The causes of a verdict or a finding, back to its sources, and what other runs made of the same words. */
    public Why why(String run, String id) {
        RunHistory history = reader.named(run);
        return new Account(ledger.get(), history, reader.latest(history))
                .of(
                        id,
                        wording -> ledger.views().attempts(wording, reader.drafts()::seesDraftsAbout).stream()
                                .filter(attempt -> !attempt.run().equals(history.run()))
                                .toList());
    }

    /** Reads the whole ledger, and repairs nothing. */
    public Verification verify(Trust trust) {
        return ledger.folder()
                .map(folder -> verify(folder, trust))
                .orElseGet(() -> ledger.verifications().of(ledger.site(), trust));
    }

    /** Verifies a bundle or another ledger's folder. */
    public Verification verify(Path folder, Trust trust) {
        return ledger.verifications().of(folder, trust);
    }

    /** Verifies what {@link #prove} or {@link #proveSince} gave. It needs no ledger. */
    public static Verification verifyProof(byte[] proof, Trust trust) {
        return ProofVerifier.verify(proof, trust);
    }

    /** The name and public key under which checkpoints are signed. */
    public VerifierKey key() {
        ledger.get(); // Refuses where there is none, as the roster would not.
        return ledger.roster().origin();
    }

    /** The ledger as it stands, signed. */
    public SignedCheckpoint checkpoint() {
        return ledger.handedOver().orElseGet(() -> sign(ledger.pin()));
    }

    /** The ledger as it stood at a size, under the origin that it then had. */
    private SignedCheckpoint checkpoint(long size) {
        Ledger open = ledger.get();
        return ledger.handedOver()
                .filter(signed -> signed.checkpoint().size() == size)
                .orElseGet(() -> {
                    ledger.pin(); // Nothing is signed that has not been verified.
                    return sign(new Checkpoint(
                            Roster.before(size, open.read(Roster.STREAM))
                                    .origin()
                                    .name(),
                            size,
                            open.root(size)));
                });
    }

    private SignedCheckpoint sign(Checkpoint checkpoint) {
        VerifierKey origin = ledger.roster().origin(checkpoint.origin()).orElseThrow();
        return checkpoint.sign(actor.keys().require(Founding.logHolder(origin.name()), origin.key()));
    }

    /** The same, with a cosignature from each witness. */
    public SignedCheckpoint checkpoint(List<Witness> witnesses) {
        SignedCheckpoint signed = checkpoint();
        long size = signed.checkpoint().size();
        for (Witness witness : witnesses) {
            signed = witness.cosign(signed, old -> Tree.consistency(old, size, ledger.store()::node));
        }
        return signed;
    }

    /** Shows that an entry, which the proof carries, is in a checkpoint of this ledger. */
    public InclusionProof prove(long position, SignedCheckpoint against) {
        Ledger open = ledger.get();
        List<Entry> commit = open.commitAt(position);
        Entry entry = commit.get((int) (position - commit.get(0).position()));
        if (Streams.holdsDrafts(entry.stream())) {
            Streams.runOf(entry.stream()).ifPresent(reader.drafts()::visible);
        }
        long size = own(against).size();
        if (position >= size) {
            throw new Refusal(
                    "that checkpoint has " + Words.count(size, "entry") + ", so entry " + position + " is not in it");
        }
        return new InclusionProof(
                position,
                Tree.inclusion(position, size, open.store()::node),
                against,
                entry.line().copy());
    }

    /** Shows that one checkpoint of this ledger only adds to an older one. */
    public ConsistencyProof proveSince(SignedCheckpoint old, SignedCheckpoint against) {
        long from = own(old).size();
        if (from > own(against).size()
                || !old.checkpoint().origin().equals(against.checkpoint().origin())) {
            throw new Refusal("a consistency proof leads from an older checkpoint to a newer one of the same origin");
        }
        return new ConsistencyProof(from, Tree.consistency(from, own(against).size(), ledger.store()::node), against);
    }

    private Checkpoint own(SignedCheckpoint signed) {
        Ledger open = ledger.get();
        Checkpoint checkpoint = signed.checkpoint();
        signed.verify(ledger.roster()
                .origin(checkpoint.origin())
                .orElseThrow(() -> new Refusal("that checkpoint is of another ledger, " + checkpoint.origin())));
        Pin.departure(checkpoint, "that checkpoint", open.store().head().size(), open::root)
                .ifPresent(departure -> {
                    throw new Damage(departure);
                });
        return checkpoint;
    }

    /**
     * Writes every entry to a new folder.
     *
     * @param run the one run whose text is to go with them, if not all
     */
    public Export.Summary export(Path folder, @Nullable String run) {
        return export(folder, run, null);
    }

    /** @param until a run with which the bundle is to end, so that the release that decided it can read all of it */
    public Export.Summary export(Path folder, @Nullable String run, @Nullable String until) {
        String only = run == null ? null : reader.id(run);
        SignedCheckpoint checkpoint =
                until == null ? checkpoint() : checkpoint(OldRuns.sizeUnderItsRules(ledger.get(), reader.named(until)));
        long size = checkpoint.checkpoint().size();
        if (only != null && reader.opening(only).position() >= size) {
            throw new Refusal("--run: run %s began after --until's run ended, so none of it would be in the bundle"
                    .formatted(only));
        }
        DraftAccess drafts = reader.drafts();
        ledger.views().runs(subject -> false).stream()
                .filter(summary -> !summary.closed() && summary.position() < size)
                .forEach(summary -> drafts.visible(summary.run()));
        boolean withPaths = until != null && reader.named(until).opening().rules() == 1;
        return new Export(ledger.get(), only, ledger.site().archive().withheld(), withPaths)
                .writeTo(folder, checkpoint);
    }
}
