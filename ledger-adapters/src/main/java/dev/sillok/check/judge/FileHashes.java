package dev.sillok.check.judge;

import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;

/** Hashes of large files, remembered for as long as the file system says that a file is untouched. */
record FileHashes(Path memory) {
    /** File times are coarse, so a file this young could change again without showing it. */
    static final Duration SETTLED = Duration.ofSeconds(2);

    Hash of(Path file) throws IOException {
        Map<String, Object> stamp = stamp(file);
        Path note = memory.resolve(Hash.of(file.toRealPath() + "\n" + stamp).toString());
        if (Files.isReadable(note) && Files.size(note) == Hash.BYTES) {
            return Hash.fromBytes(Files.readAllBytes(note));
        }
        Instant settled = Instant.now().minus(SETTLED);
        Hash hash = compute(file);
        if (stamp.values().stream()
                .noneMatch(value ->
                        value instanceof FileTime time && time.toInstant().isAfter(settled))) {
            remember(note, hash);
        }
        return hash;
    }

    static Hash compute(Path file) throws IOException {
        MessageDigest digest = Hash.newDigest();
        try (var in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return Hash.fromBytes(digest.digest());
    }

    /** A copy can keep the size and the time of writing, but on Unix not the time of change. */
    private static Map<String, Object> stamp(Path file) throws IOException {
        boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        return new TreeMap<>(Files.readAttributes(
                file, unix ? "unix:size,lastModifiedTime,ctime,ino" : "size,lastModifiedTime,creationTime"));
    }

    private void remember(Path note, Hash hash) {
        try {
            Files.createDirectories(memory);
            Files.write(note, hash.bytes());
        } catch (IOException readOnly) {
            // A models folder may be mounted read-only. The price is to hash again at the next start.
            return;
        }
    }
}
