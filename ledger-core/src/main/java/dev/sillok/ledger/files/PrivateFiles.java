package dev.sillok.ledger.files;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Files and folders that only their owner can read, and that survive a power cut. */
public final class PrivateFiles {
    private PrivateFiles() {}

    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = requireNonNull(folder.toAbsolutePath().getParent());
            Files.createDirectories(parent);
            Files.createDirectories(folder, permissions(folder, "rwx------"));
            syncFolder(parent);
        }
    }

    /** Closes a folder that its user made beforehand. */
    static void restrict(Path folder) throws IOException {
        if (isPosix(folder)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    public static void createIfMissing(Path file) throws IOException {
        try {
            Files.createFile(file, permissions(file, "rw-------"));
        } catch (FileAlreadyExistsException expected) {
            // Then it is there, which is all that was asked.
        }
    }

    /** Replaces a file at one stroke: a reader, or a crash, sees the old bytes or the new. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        Path draft = Files.createTempFile(folder, ".", ".tmp");
        try {
            try (var out = new FileOutputStream(draft.toFile())) {
                out.write(bytes);
            }
            sync(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        syncFolder(folder);
    }

    /** Only a channel's {@code force} flushes the drive's own cache on macOS, and only this kind outlives an interrupt. */
    static AsynchronousFileChannel forSyncing(Path file) throws IOException {
        return AsynchronousFileChannel.open(file, StandardOpenOption.WRITE);
    }

    public static void sync(Path file) throws IOException {
        try (var channel = forSyncing(file)) {
            channel.force(true);
        }
    }

    /** A new file's name is durable only once its folder is synced. Windows neither needs nor allows it. */
    public static void syncFolder(Path folder) throws IOException {
        if (isPosix(folder)) {
            try (var channel = AsynchronousFileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** The names in a folder, in order; none if it does not exist. */
    public static List<String> names(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.map(path -> String.valueOf(path.getFileName()))
                    .sorted()
                    .toList();
        }
    }

    private static FileAttribute<?>[] permissions(Path path, String mode) {
        return isPosix(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
