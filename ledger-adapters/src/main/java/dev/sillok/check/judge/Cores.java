package dev.sillok.check.judge;

import java.util.Comparator;
import java.util.concurrent.Executor;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The threads that run the model. Tasks start in the order in which they came, but an urgent one has a head start. */
final class Cores {
    /** More than long runs keep waiting, and finite, so that urgent tasks cannot keep them waiting for ever. */
    static final int HEAD_START = 256;

    private record Task(long place, Runnable work) implements Runnable {
        @Override
        public void run() {
            work.run();
        }
    }

    private final AtomicLong arrived = new AtomicLong();
    private final ThreadPoolExecutor pool;

    Cores(int threads) {
        var waiting =
                new PriorityBlockingQueue<Runnable>(threads, Comparator.comparingLong(task -> ((Task) task).place()));
        this.pool = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, waiting, task -> {
            Thread thread = new Thread(task, "sillok-judge");
            thread.setDaemon(true);
            return thread;
        });
    }

    Executor queue(boolean urgent) {
        return work -> pool.execute(new Task(arrived.getAndIncrement() - (urgent ? HEAD_START : 0), work));
    }

    boolean isShutdown() {
        return pool.isShutdown();
    }

    void shutdown() {
        pool.shutdown();
    }
}
