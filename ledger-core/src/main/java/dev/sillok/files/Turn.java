package dev.sillok.files;

import static java.util.Objects.requireNonNull;

import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A lock that threads and processes take in turn, and that a killed process gives up. Re-entrant. */
public final class Turn implements AutoCloseable {
    private static final long POLL_NANOS = 200_000;

    /** File locks belong to the whole process, so its threads must first agree among themselves. */
    private static final Map<Path, ReentrantLock> IN_PROCESS = new ConcurrentHashMap<>();

    private final Path path;
    private final ReentrantLock threads;
    private final RandomAccessFile file;
    private @Nullable FileLock held;

    public Turn(Path lockFile) {
        Io.run("create", lockFile, () -> PrivateFiles.createIfMissing(lockFile));
        path = Io.get("open", lockFile, lockFile::toRealPath);
        threads = IN_PROCESS.computeIfAbsent(path, unused -> new ReentrantLock());
        file = Io.get("open", path, () -> new RandomAccessFile(path.toFile(), "rw"));
    }

    public <T> T take(Supplier<T> work) {
        threads.lock();
        try {
            if (threads.getHoldCount() > 1) {
                return work.get();
            }
            // Waiting in FileChannel.lock would close the channel if this thread were interrupted.
            while (!tryFile()) {
                LockSupport.parkNanos(POLL_NANOS);
            }
            try {
                return work.get();
            } finally {
                Io.run("unlock", path, requireNonNull(held)::release);
            }
        } finally {
            threads.unlock();
        }
    }

    boolean isMine() {
        return threads.isHeldByCurrentThread();
    }

    private boolean tryFile() {
        return Io.get("lock", path, () -> (held = file.getChannel().tryLock()) != null);
    }

    /** Closing any handle on a file drops all of the process's locks on it, so this waits until none is held. */
    @Override
    public void close() {
        threads.lock();
        try {
            Io.run("close", path, file::close);
        } finally {
            threads.unlock();
        }
    }
}
