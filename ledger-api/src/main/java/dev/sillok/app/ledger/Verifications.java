package dev.sillok.app.ledger;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.postgres.DatabaseAddress;
import dev.sillok.ledger.site.FolderSite;
import dev.sillok.ledger.site.Site;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Tree;
import dev.sillok.record.Schema;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.custody.Pins;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import dev.sillok.verify.Verifier;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** Runs the verifier with this machine's pins. */
public record Verifications(Site own, Pins pins) {

    /** A ledger's folder or a bundle. */
    public Verification of(Path path, Trust trust) {
        return Bundle.isAt(path)
                ? Verifier.bundle(new Bundle(path), Schema.TYPES, trust, pins.all(), this::pinnedRoot)
                : of(new FolderSite(path), trust);
    }

    public Verification of(Site site, Trust trust) {
        List<Pin> pinned = pins.all(); // Before the entries, as a writer may move both.
        if (!site.holdsLedger()) {
            pinned.stream()
                    .filter(pin -> site.location().equals(pin.location()))
                    .findFirst()
                    .ifPresent(pin -> {
                        throw new Damage("there is no ledger at " + site + ": " + pin.displacement());
                    });
        }
        return Verifier.ledger(site.archive(), site.location(), Schema.TYPES, trust, pinned);
    }

    /** @throws Damage unless the bundle verifies */
    public Bundle trusted(Path path, Consumer<String> notices) {
        var bundle = new Bundle(path);
        Verification verification = of(path, Trust.NONE);
        if (!verification.ok()) {
            throw new Damage("the bundle at " + path + " does not verify: "
                    + verification.problems().get(0));
        }
        verification.notices().forEach(notices);
        return bundle;
    }

    /** The root of a pinned history at a smaller size, if its ledger is still where it was, and still matches. */
    private Optional<Hash> pinnedRoot(Pin pin, long size) {
        String location = pin.location();
        boolean here = own.location().equals(location);
        if (location == null || (DatabaseAddress.isMeant(location) && !here)) { // A pin holds no password.
            return Optional.empty();
        }
        try (Store store = (here ? own : new FolderSite(Path.of(location))).open()) {
            LongFunction<Hash> rootAt = at -> Tree.root(at, store::node);
            return Pin.departure(pin.checkpoint(), "its pin", store.head().size(), rootAt)
                            .isPresent()
                    ? Optional.empty()
                    : Optional.of(rootAt.apply(size));
        } catch (Refusal | Damage | Unavailable | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
