package dev.sillok.ledger.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** A lock that threads and processes take in turn, and that a killed process gives up. Re-entrant. */
public final class Turn {
    private static final long POLL_NANOS = 200_000;

    /** File locks belong to the whole process, so its threads must first agree among themselves. */
    private static final Map<Path, ReentrantLock> IN_PROCESS = new ConcurrentHashMap<>();

    private final Path path;
    private final ReentrantLock threads;

    public Turn(Path lockFile) {
        Io.run("create", lockFile, () -> PrivateFiles.createIfMissing(lockFile));
        path = Io.get("open", lockFile, lockFile::toRealPath);
        threads = IN_PROCESS.computeIfAbsent(path, unused -> new ReentrantLock());
    }

    public <T> T take(Supplier<T> work) {
        threads.lock();
        try {
            return threads.getHoldCount() > 1 ? work.get() : Io.get("lock", path, () -> withFile(work));
        } finally {
            threads.unlock();
        }
    }

    /** Closing any handle on a file drops all of the process's locks on it, so only the holder has one. */
    private <T> T withFile(Supplier<T> work) throws IOException {
        boolean interrupted = false;
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            // An interrupt would end a wait in FileChannel.lock with a failure.
            while (file.getChannel().tryLock() == null) {
                interrupted |= Thread.interrupted();
                LockSupport.parkNanos(POLL_NANOS);
            }
            return work.get();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    boolean isMine() {
        return threads.isHeldByCurrentThread();
    }
}
