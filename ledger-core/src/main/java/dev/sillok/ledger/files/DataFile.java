package dev.sillok.ledger.files;

import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file that is read and written by offset, from any thread. */
public final class DataFile implements AutoCloseable {
    private final Path path;
    private final RandomAccessFile file;
    private final @Nullable AsynchronousFileChannel disk;

    public DataFile(Path path, boolean writable) {
        this.path = path;
        this.file = Io.get("open", path, () -> {
            if (writable) {
                PrivateFiles.createIfMissing(path);
            }
            return new RandomAccessFile(path.toFile(), writable ? "rw" : "r");
        });
        this.disk = writable ? Io.get("open", path, () -> PrivateFiles.forSyncing(path)) : null;
    }

    synchronized long length() {
        return Io.get("read", path, file::length);
    }

    /** The bytes at this offset: fewer than asked for if the file ends first. */
    public synchronized byte[] read(long offset, int length) {
        return Io.get("read", path, () -> {
            byte[] bytes = new byte[length];
            file.seek(offset);
            int filled = 0;
            for (int read; filled < length && (read = file.read(bytes, filled, length - filled)) > 0; ) {
                filled += read;
            }
            return filled == length ? bytes : Arrays.copyOf(bytes, filled);
        });
    }

    boolean isZeroFrom(long offset) {
        byte[] zeros = new byte[1 << 12];
        for (long at = offset; at < length(); at += zeros.length) {
            byte[] part = read(at, zeros.length);
            if (!Arrays.equals(part, 0, part.length, zeros, 0, part.length)) {
                return false;
            }
        }
        return true;
    }

    void write(long offset, byte[] bytes) {
        write(offset, bytes, bytes.length);
    }

    synchronized void write(long offset, byte[] bytes, int length) {
        Io.run("write", path, () -> {
            file.seek(offset);
            file.write(bytes, 0, length);
        });
    }

    /** Not synchronized, so that other threads can go on writing while this one waits for the disk. */
    void sync() {
        Io.run("sync", path, () -> requireNonNull(disk).force(true));
    }

    /** Moves all that lies past an offset into a new file in another folder. */
    synchronized void setAside(long offset, Path folder) {
        Io.run("set aside the end of", path, () -> {
            PrivateFiles.createFolder(folder);
            Path aside = Files.createTempFile(folder, name() + "-" + offset + "-", "");
            try (var in = new FileInputStream(path.toFile());
                    var out = new FileOutputStream(aside.toFile())) {
                in.skipNBytes(offset);
                in.transferTo(out);
                PrivateFiles.sync(aside);
            } catch (IOException e) {
                Files.delete(aside); // The bytes are still where they were, and a full disk needs no half copies.
                throw e;
            }
            PrivateFiles.syncFolder(folder);
            file.setLength(offset);
            sync();
        });
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    @Override
    public void close() {
        Io.run("close", path, () -> {
            try (disk) {
                file.close();
            }
        });
    }
}
