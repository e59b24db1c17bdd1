package dev.sillok.ledger.files;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The layout of a ledger's folder. */
public record Folder(Path path) {
    static final String LOG = "entries.log";
    static final String PACK = "content.pack";

    private static final String FORMAT = "sillok ledger 1\n";
    private static final Set<String> FIRST_FILES = Set.of(LOG, PACK, "format", "lock");

    public boolean holdsLedger() {
        return Files.exists(path.resolve("format"));
    }

    /** Makes an empty ledger, unless there is one. Several processes may do so at once, and any may be killed. */
    public Folder create() {
        Io.run("create the ledger", path, () -> {
            if (holdsLedger()) {
                return;
            }
            checkFree();
            PrivateFiles.createFolder(path);
            PrivateFiles.restrict(path);
            PrivateFiles.createIfMissing(log());
            PrivateFiles.createIfMissing(pack());
            if (!Files.exists(path.resolve(".gitignore"))) {
                PrivateFiles.replace(path.resolve(".gitignore"), "*\n".getBytes(US_ASCII));
            }
            PrivateFiles.replace(path.resolve("format"), FORMAT.getBytes(US_ASCII));
        });
        return this;
    }

    /** @throws Refusal unless a ledger is here, or can be made here */
    public void checkFree() {
        Path nearest = nearest();
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new Refusal(
                    "cannot keep a ledger at " + path + ": " + nearest + " is not a folder that can be written to");
        }
        boolean free = Io.get("list", path, () -> PrivateFiles.names(path)).stream()
                .allMatch(name -> name.startsWith(".") ? !name.equals(".git") : FIRST_FILES.contains(name));
        if (!free && !holdsLedger()) {
            throw new Refusal(path + " holds other files, and a ledger needs a folder of its own");
        }
    }

    /** @throws Refusal unless there is a ledger here that this release can read */
    Folder checked() {
        if (!holdsLedger()) {
            throw new Refusal(
                    "there is no ledger at " + path + "; `sillok check` starts one, and --ledger names another");
        }
        Path format = path.resolve("format");
        if (!Arrays.equals(Io.read(format, FORMAT.length()), FORMAT.getBytes(US_ASCII))) {
            throw new Refusal(
                    format + " does not say \"" + FORMAT.strip() + "\": it is damaged, or from a newer Sillok");
        }
        for (Path file : List.of(log(), pack())) {
            if (!Files.exists(file)) {
                throw new Damage(file + " is missing");
            }
        }
        return this;
    }

    public boolean isWritable() {
        return Files.isWritable(path) && Files.isWritable(log());
    }

    Path log() {
        return path.resolve(LOG);
    }

    Path pack() {
        return path.resolve(PACK);
    }

    Path lock() {
        return path.resolve("lock");
    }

    Path index() {
        return path.resolve("index");
    }

    /** Where an import builds this folder, and where one that was killed leaves its copy. */
    public Path draft() {
        return Path.of(location() + ".sillok-draft");
    }

    Path setAside() {
        return path.resolve("set-aside");
    }

    /** The disposable read models. */
    public Path views() {
        return path.resolve("views");
    }

    /** The one name of this place, however it was reached. */
    public String location() {
        Path nearest = nearest();
        return Io.get("find", nearest, nearest::toRealPath)
                .resolve(nearest.relativize(path.toAbsolutePath()))
                .normalize()
                .toString();
    }

    /** The folder, or if it does not exist, the closest place above it that does. */
    private Path nearest() {
        return Stream.iterate(path.toAbsolutePath(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
    }
}
