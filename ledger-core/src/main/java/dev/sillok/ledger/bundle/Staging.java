package dev.sillok.ledger.bundle;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.files.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Builds a folder beside its place and then moves it in, so that a failure leaves nothing behind. What a kill leaves, the next try clears. */
public final class Staging {
    public interface Builder {
        void fill(Path folder) throws IOException;
    }

    private Staging() {}

    public static void build(Path target, Builder builder) {
        Io.run("write", target, () -> {
            checkFree(target);
            Path place = Files.exists(target)
                    ? target.toRealPath()
                    : target.toAbsolutePath().normalize();
            Path draft = new Folder(place).draft();
            PrivateFiles.createFolder(draft);
            try {
                new Turn(draft.resolve("lock"))
                        .take(() -> Io.get("write", target, () -> build(draft.resolve("folder"), place, builder)));
            } finally {
                PrivateFiles.deleteTree(draft);
            }
        });
    }

    private static Path build(Path draft, Path place, Builder builder) throws IOException {
        checkFree(place); // Another process may have had the turn first.
        PrivateFiles.deleteTree(draft);
        PrivateFiles.createFolder(draft);
        builder.fill(draft);
        Files.deleteIfExists(place);
        Files.move(draft, place, StandardCopyOption.ATOMIC_MOVE);
        PrivateFiles.syncFolder(requireNonNull(place.getParent()));
        return place;
    }

    private static void checkFree(Path target) throws IOException {
        if (Files.isRegularFile(target) || !PrivateFiles.names(target).isEmpty()) {
            throw new Refusal(target + " already exists; name a new or empty folder");
        }
    }
}
