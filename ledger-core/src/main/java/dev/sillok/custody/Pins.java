package dev.sillok.custody;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.actors.Roster;
import dev.sillok.files.Io;
import dev.sillok.files.PrivateFiles;
import dev.sillok.files.Turn;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Ledger;
import dev.sillok.transparency.Checkpoint;
import dev.sillok.transparency.Hash;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The pinned checkpoints, a file for each origin. A chain that is cut or rewritten still links; only these show it. */
public final class Pins {
    private static final ObjectMapper JSON = Json.mapper().build();

    private final Path folder;

    public Pins(Path home) {
        this.folder = home.resolve("pins");
    }

    public Optional<Pin> of(String origin) {
        return Optional.of(file(origin)).filter(Files::exists).map(Pins::read);
    }

    public List<Pin> all() {
        return Io.get("list", folder, () -> PrivateFiles.names(folder)).stream()
                .filter(name -> name.endsWith(".json"))
                .map(name -> read(folder.resolve(name)))
                .toList();
    }

    /** @throws Damage unless the ledger continues the history that is pinned for its origin */
    public void check(Ledger ledger, String origin) {
        Optional<Pin> pin = of(origin); // Before the head is read, as a writer may move both.
        pin.flatMap(found -> found.departure(ledger.store().head().size(), ledger::root))
                .ifPresent(departure -> {
                    throw new Damage(departure
                            + ". If this ledger was restored or copied on purpose, `sillok fork` records that");
                });
    }

    /** Moves the pin to the ledger's head. Only a checkpoint from here is ever signed, so no two can disagree. */
    public Checkpoint advance(Ledger ledger, String location) {
        Io.run("create", folder, () -> PrivateFiles.createFolder(folder));
        var turn = new Turn(folder.resolve(".lock")); // A copy has the same pin, but not the same store.
        return ledger.store().exclusively(() -> turn.take(() -> write(ledger, location)));
    }

    private Checkpoint write(Ledger ledger, String location) {
        String origin = ledger.load(Roster.KIND, Roster.STREAM).origin().name();
        check(ledger, origin);
        long size = ledger.store().head().size();
        var head = new Checkpoint(origin, size, ledger.root(size));
        if (of(origin).filter(pin -> pin.checkpoint().equals(head)).isEmpty()) {
            ledger.store().flush();
            Io.run(
                    "write",
                    file(origin),
                    () -> PrivateFiles.replace(file(origin), JSON.writeValueAsBytes(new Pin(head, location))));
        }
        return head;
    }

    private Path file(String origin) {
        return folder.resolve(Hash.of(origin).toString().substring(0, 32) + ".json");
    }

    private static Pin read(Path file) {
        return Io.get("read the pinned checkpoint", file, () -> JSON.readValue(file.toFile(), Pin.class));
    }
}
