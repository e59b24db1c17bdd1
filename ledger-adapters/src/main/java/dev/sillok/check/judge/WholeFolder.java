package dev.sillok.check.judge;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.sillok.ledger.files.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Makes a folder of files appear whole or not at all, however many processes want it and whenever they die. */
final class WholeFolder {
    interface Filler {
        void fill(Path draft) throws IOException;
    }

    private WholeFolder() {}

    static void ensure(Path folder, DownloadProgress progress, Filler filler) throws IOException {
        if (!Files.isDirectory(folder)) {
            make(folder, progress, filler);
        }
    }

    /** Synchronized because a file lock keeps out other processes, but not other threads. */
    private static synchronized void make(Path folder, DownloadProgress progress, Filler filler) throws IOException {
        Files.createDirectories(folder.resolveSibling(""));
        try (var lock = FileChannel.open(folder.resolveSibling(folder.getFileName() + ".lock"), CREATE, WRITE)) {
            if (lock.tryLock() == null) {
                progress.report("Waiting for another process to prepare the model", 0, 0);
                lock.lock();
            }
            if (Files.isDirectory(folder)) {
                return;
            }
            Path draft = folder.resolveSibling(folder.getFileName() + ".draft");
            PrivateFiles.deleteTree(draft);
            try {
                filler.fill(Files.createDirectory(draft));
                for (String file : PrivateFiles.names(draft)) {
                    PrivateFiles.sync(draft.resolve(file));
                }
                Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                PrivateFiles.deleteTree(draft);
            }
        }
    }
}
