package dev.sillok.verify;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.Unproven;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Pin;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Verifies a ledger or a bundle, and holds it against every checkpoint that is known from outside it. */
public final class Verifier {
    private static final String UNPROVEN =
            "unproven: with no outside checkpoint, a cut tail or a full rewrite would not show";

    private final Trust trust;
    private final List<Pin> pins;
    private final ArchiveScan scan;
    private final VerifyFindings findings;
    private String completeness = UNPROVEN;

    private Verifier(Archive archive, EventTypes types, Trust trust, List<Pin> pins) {
        this.trust = trust;
        this.pins = pins;
        Set<Long> sizes = Stream.concat(
                        pins.stream().map(Pin::checkpoint),
                        Stream.ofNullable(trust.checkpoint()).map(SignedCheckpoint::checkpoint))
                .map(Checkpoint::size)
                .collect(Collectors.toSet());
        this.scan = new ArchiveScan(types, sizes, archive.withheld());
        this.findings = scan.findings;
    }

    /** A ledger must continue its pin, and must not have taken another's place in silence. */
    public static Verification ledger(Archive ledger, String location, EventTypes types, Trust trust, List<Pin> pins) {
        if (trust.checkpoint() == null && !trust.witnesses().isEmpty()) {
            throw new Refusal("a witness's cosignature is on a checkpoint: give that with --checkpoint");
        }
        var verifier = new Verifier(ledger, types, trust, pins);
        long withheld = verifier.read(ledger);
        verifier.ownPin().ifPresent(verifier::checkPin);
        pins.stream()
                .filter(pin ->
                        pin.isDisplacedBy(location, verifier.roster(), verifier.size(), verifier.scan.chain::rootAt))
                .forEach(pin -> verifier.findings.problem(pin.displacement()));
        return verifier.conclude(withheld);
    }

    /**
     * A bundle must be just what its own checkpoint says. It may be older than the pin.
     *
     * @param pinnedRoot the root of the pinned history at a smaller size, if that ledger is at hand
     */
    public static Verification bundle(
            Bundle bundle,
            EventTypes types,
            Trust trust,
            List<Pin> pins,
            BiFunction<Pin, Long, Optional<Hash>> pinnedRoot) {
        var verifier = new Verifier(bundle, types, trust, pins);
        long withheld = verifier.read(bundle);
        verifier.checkOwnCheckpoint(bundle);
        pins.stream()
                .filter(pin -> pin.location() != null
                        && verifier.roster().wasAdoptedSince(pin.checkpoint().origin()))
                .forEach(pin -> verifier.findings.problem(
                        "this is the ledger at " + pin.location() + ", taken over without its keys"));
        verifier.ownPin().ifPresent(pin -> {
            if (pin.checkpoint().size() <= verifier.size()) {
                verifier.checkPin(pin);
            } else {
                verifier.checkOlder(pin, pinnedRoot.apply(pin, verifier.size()));
            }
        });
        return verifier.conclude(withheld);
    }

    private long read(Archive archive) {
        try {
            archive.read(scan);
            scan.drain();
            return scan.content.finish();
        } catch (Damage e) {
            scan.problem(e.getMessage() + "; nothing after it could be read");
            return 0;
        }
    }

    private Optional<Pin> ownPin() {
        return pins.stream()
                .filter(pin -> roster().isFounded()
                        && pin.checkpoint().origin().equals(roster().origin().name()))
                .findFirst();
    }

    private void checkPin(Pin pin) {
        pin.departure(roster(), size(), scan.chain::rootAt).ifPresent(findings::problem);
        completeness =
                "unproven against the operator, as no outside checkpoint was given; the first %s match this machine's pin"
                        .formatted(Words.count(pin.checkpoint().size(), "entry"));
    }

    private void checkOlder(Pin pin, Optional<Hash> pinnedRoot) {
        String older = "this bundle is older than the pinned history, which has "
                + Words.count(pin.checkpoint().size(), "entry");
        if (pinnedRoot.isEmpty()) {
            findings.notice(older + "; that ledger is not at hand, so whether it begins with this bundle is unproven");
        } else if (pinnedRoot.get().equals(scan.chain.rootAt(size()))) {
            findings.notice(older + " and begins with it");
        } else {
            findings.problem("the history is forked or rewritten: " + older + " and does not begin with it");
        }
    }

    private void checkOwnCheckpoint(Bundle bundle) {
        try {
            SignedCheckpoint signed = bundle.checkpoint();
            Checkpoint own = signed.checkpoint();
            if (own.size() < size()) {
                findings.problem(
                        "the bundle has %s entries, and its own checkpoint covers %s".formatted(size(), own.size()));
            } else if (roster().isFounded()) {
                signed.verify(roster().origin());
                Pin.departure(own, "the bundle's own checkpoint", size(), scan.chain::rootAt)
                        .ifPresent(findings::problem);
            } else {
                findings.problem("the bundle does not begin with the creation of a ledger");
            }
            if (trust.checkpoint() == null) {
                trust.checkWitnesses(signed, findings);
            }
        } catch (Malformed | Unproven e) {
            findings.problem("the bundle's own checkpoint: " + e.getMessage());
        }
    }

    private void checkKept(SignedCheckpoint signed) {
        Checkpoint kept = signed.checkpoint();
        Optional<VerifierKey> key = roster().origin(kept.origin());
        try {
            if (key.isEmpty()) {
                findings.problem("the kept checkpoint is of " + kept.origin()
                        + ", which this ledger has never been: it is another ledger, or was rewritten whole");
                return;
            }
            signed.verify(key.get());
            trust.checkWitnesses(signed, findings);
        } catch (Unproven e) {
            findings.problem("the kept checkpoint: " + e.getMessage());
        }
        Pin.departure(kept, "the kept checkpoint", size(), scan.chain::rootAt).ifPresent(findings::problem);
        completeness = "proven for the first %s by the kept checkpoint".formatted(Words.count(kept.size(), "entry"));
    }

    private Verification conclude(long withheld) {
        VerifierKey key = trust.key();
        if (key != null && roster().origin(key.name()).filter(key::equals).isEmpty()) {
            findings.problem("this ledger has never had the key " + key);
        }
        Stream.concat(
                        Stream.ofNullable(key).map(VerifierKey::name),
                        Stream.ofNullable(trust.checkpoint())
                                .map(kept -> kept.checkpoint().origin()))
                .filter(roster()::wasAdoptedSince)
                .findFirst()
                .ifPresent(origin -> findings.problem(
                        "the ledger was taken over without the keys of " + origin + ", which is what you trust"));
        if (trust.checkpoint() != null) {
            checkKept(trust.checkpoint());
        }
        List<String> problems = findings.problems();
        return new Verification(
                problems.isEmpty(),
                size(),
                problems,
                findings.notices(),
                roster().isFounded() ? roster().origin().toString() : null,
                problems.isEmpty() ? completeness : "unproven: the ledger does not verify",
                scan.content.redacted(),
                withheld);
    }

    private Roster roster() {
        return scan.authority.roster();
    }

    private long size() {
        return scan.chain.size();
    }
}
