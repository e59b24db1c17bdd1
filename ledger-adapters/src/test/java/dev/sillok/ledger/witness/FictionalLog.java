package dev.sillok.ledger.witness;

import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.Tree;
import dev.sillok.ledger.transparency.VerifierKey;
import java.util.ArrayList;
import java.util.List;

/** A log whose entries are the characters of a string. */
final class FictionalLog {
    static final String ORIGIN = "log.example/annals";
    static final SigningKey KEY = SigningKey.fromSeed(new byte[32]);
    static final VerifierKey VERIFIER = VerifierKey.ofLog(ORIGIN, KEY.publicKey());

    private final List<Hash> stored = new ArrayList<>();
    private final Frontier frontier = new Frontier();

    FictionalLog(String entries) {
        entries.chars().forEach(entry -> frontier.add(Hash.leaf(new byte[] {(byte) entry}), stored::add));
    }

    SignedCheckpoint checkpoint() {
        return new Checkpoint(ORIGIN, frontier.size(), frontier.root()).sign(KEY);
    }

    List<Hash> consistencyFrom(long oldSize) {
        return Tree.consistency(oldSize, frontier.size(), index -> stored.get((int) index));
    }

    SignedCheckpoint cosignedBy(Witness witness) {
        return witness.cosign(checkpoint(), this::consistencyFrom);
    }
}
