package dev.sillok.ledger.bundle;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Builds a folder beside its place and then moves it in, so that a failure leaves nothing behind. */
public final class Staging {
    public interface Builder {
        void fill(Path folder) throws IOException;
    }

    private Staging() {}

    public static void build(Path target, Builder builder) {
        Io.run("write", target, () -> {
            if (Files.isRegularFile(target) || !PrivateFiles.names(target).isEmpty()) {
                throw new Refusal(target + " already exists; name a new or empty folder");
            }
            Path place = Files.exists(target)
                    ? target.toRealPath()
                    : target.toAbsolutePath().normalize();
            Path parent = Files.createDirectories(requireNonNull(place.getParent()));
            Path draft = Files.createTempDirectory(parent, ".sillok-"); // Readable by its owner only.
            try {
                builder.fill(draft);
                Files.deleteIfExists(place);
                Files.move(draft, place, StandardCopyOption.ATOMIC_MOVE);
                PrivateFiles.syncFolder(parent);
            } finally {
                PrivateFiles.deleteTree(draft);
            }
        });
    }
}
