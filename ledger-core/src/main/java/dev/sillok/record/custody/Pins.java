package dev.sillok.record.custody;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.RequiredFields;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.files.Turn;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.actors.Roster;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The pinned checkpoints, a file for each origin. A chain that is cut or rewritten still links; only these show it. */
public final class Pins {
    private static final ObjectMapper JSON =
            Json.mapper().addModule(new RequiredFields()).build();

    private final Path folder;

    public Pins(Path home) {
        this.folder = home.resolve("pins");
    }

    public Optional<Pin> of(String origin) {
        return Optional.of(file(origin)).filter(Files::exists).map(Pins::read);
    }

    public List<Pin> all() {
        return Io.get("list", folder, () -> PrivateFiles.names(folder)).stream()
                .filter(name -> name.endsWith(".json") && !name.startsWith("."))
                .map(name -> read(folder.resolve(name)))
                .toList();
    }

    /** @throws Damage unless the ledger continues the history that is pinned for its origin */
    public Optional<Pin> check(Ledger ledger, Roster roster) {
        Optional<Pin> pin = of(roster.origin().name()); // Before the head is read, as a writer may move both.
        pin.flatMap(found -> found.departure(roster, ledger.store().head().size(), ledger::root))
                .ifPresent(departure -> {
                    throw new Damage(departure
                            + ". If this ledger was restored or copied on purpose, `sillok fork` records that");
                });
        return pin;
    }

    /** Moves the pin on to this size. Only a checkpoint from here is ever signed, so no two can disagree. */
    public Checkpoint advance(Ledger ledger, long size, String location) {
        Roster roster = Roster.before(size, ledger.read(Roster.STREAM));
        return inTurn(() -> check(ledger, roster)
                .map(Pin::checkpoint)
                .filter(pinned -> pinned.size() >= size)
                .orElseGet(() -> {
                    ledger.store().flush();
                    return write(new Pin(
                            new Checkpoint(roster.origin().name(), size, ledger.root(size)),
                            roster.origin().key(),
                            location));
                }));
    }

    /** The pin still holds its origin to its history, but no longer claims the place. */
    public void release(Pin pin) {
        inTurn(() -> of(pin.checkpoint().origin())
                .filter(pin::equals)
                .map(same -> write(new Pin(pin.checkpoint(), pin.key(), null))));
    }

    /** A copy of a ledger has the same pin, but not the same store, so the store's lock is not enough. */
    private <T> T inTurn(Supplier<T> work) {
        Io.run("create", folder, () -> PrivateFiles.createFolder(folder));
        return new Turn(folder.resolve(".lock")).take(work);
    }

    private Checkpoint write(Pin pin) {
        Path file = file(pin.checkpoint().origin());
        Io.run("write", file, () -> PrivateFiles.replace(file, JSON.writeValueAsBytes(pin)));
        return pin.checkpoint();
    }

    private Path file(String origin) {
        return folder.resolve(Hash.nameFor(origin) + ".json");
    }

    private static Pin read(Path file) {
        try {
            return Optional.ofNullable(JSON.readValue(file.toFile(), Pin.class)).orElseThrow(EOFException::new);
        } catch (IOException e) {
            throw new Refusal(
                    file + " cannot be read as a pinned checkpoint; restore it, or delete it to go on without it", e);
        }
    }
}
