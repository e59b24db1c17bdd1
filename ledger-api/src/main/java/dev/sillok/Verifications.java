package dev.sillok;

import dev.sillok.bundle.Bundle;
import dev.sillok.custody.Pin;
import dev.sillok.files.FileStore;
import dev.sillok.files.Folder;
import dev.sillok.files.FolderArchive;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.rules.Schema;
import dev.sillok.transparency.Hash;
import dev.sillok.transparency.Tree;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import dev.sillok.verify.Verifier;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** Gives the verifier what this machine knows from outside a ledger or bundle. */
final class Verifications {
    private final Session session;

    Verifications(Session session) {
        this.session = session;
    }

    /** A ledger's folder or a bundle. */
    Verification of(Path path, Trust trust) {
        List<Pin> pins = session.pins().all(); // Before the entries, as a writer may move both.
        if (Bundle.isAt(path)) {
            return Verifier.bundle(new Bundle(path), Schema.TYPES, trust, pins, Verifications::pinnedRoot);
        }
        var folder = new Folder(path);
        if (!folder.holdsLedger()) {
            pins.stream()
                    .filter(pin -> folder.location().equals(pin.location()))
                    .findFirst()
                    .ifPresent(pin -> {
                        throw new Damage("there is no ledger at " + path + ": " + pin.displacement());
                    });
        }
        return Verifier.ledger(new FolderArchive(folder), folder.location(), Schema.TYPES, trust, pins);
    }

    /** @throws Damage unless the bundle verifies */
    Bundle trusted(Path path) {
        var bundle = new Bundle(path);
        Verification verification = of(path, Trust.NONE);
        if (!verification.ok()) {
            throw new Damage("the bundle at " + path + " does not verify: "
                    + verification.problems().get(0));
        }
        verification.notices().forEach(session::notice);
        return bundle;
    }

    /** The root of a pinned history at a smaller size, if its ledger is still where it was, and still matches. */
    private static Optional<Hash> pinnedRoot(Pin pin, long size) {
        if (pin.location() == null) {
            return Optional.empty();
        }
        try (FileStore store = FileStore.open(new Folder(Path.of(pin.location())))) {
            LongFunction<Hash> rootAt = at -> Tree.root(at, store::node);
            return Pin.departure(pin.checkpoint(), "its pin", store.head().size(), rootAt)
                            .isPresent()
                    ? Optional.empty()
                    : Optional.of(rootAt.apply(size));
        } catch (Refusal | Damage | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
