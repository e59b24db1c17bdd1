package dev.sillok.server.worker;

import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.sillok.Working;
import dev.sillok.Working.Share;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.WriteConflict;
import dev.sillok.record.QueueEvent.ShareQueued;
import dev.sillok.record.Streams;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.Segment;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.jspecify.annotations.Nullable;

/** Does the shares that Axon brings. When one throws, Axon lets its segment go, and brings it again, here or elsewhere. */
final class Shares implements EventHandlerInvoker {
    static final ThreadFactory THREADS = new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("sillok-worker-%d")
            .build();

    /** How often a share is judged before it is given up. A failure of the judge is an answer, and is not counted. */
    private static final int ATTEMPTS = 3;

    /** Workers hold runs of neighbouring segments, so neighbouring claims go far apart. Being odd, it misses none. */
    private static final int STRIDE = 25;

    private final ExecutorService threads = Executors.newCachedThreadPool(THREADS);
    private final Working working;
    private final TokenStore tokens;
    private final Duration renewal;
    private final Consumer<String> log;
    private final int atOnce;
    private final Semaphore room;
    private final Runnable onFailure;
    private volatile boolean stopping;
    private volatile @Nullable RuntimeException failure;

    Shares(Working working, TokenStore tokens, Duration renewal, Consumer<String> log, Runnable onFailure) {
        this.onFailure = onFailure;
        this.working = working;
        this.tokens = tokens;
        this.renewal = renewal;
        this.log = log;
        this.atOnce = 2 * working.concurrency(); // So that the judge need not wait for a search or a commit.
        this.room = new Semaphore(atOnce, true);
    }

    private static Share share(EventMessage<?> message) {
        String stream = ((DomainEventMessage<?>) message).getAggregateIdentifier();
        return new Share(
                Streams.runOf(stream).orElseThrow(),
                ((ShareQueued) message.getPayload()).claim(),
                Long.parseLong(message.getIdentifier()));
    }

    @Override
    public boolean canHandle(EventMessage<?> message, Segment segment) {
        if (!(message.getPayload() instanceof ShareQueued)) {
            return false;
        }
        Share share = share(message);
        try {
            return segment.matches((int) share.position() * STRIDE) && working.wants(share.run());
        } catch (RuntimeException e) {
            note(e);
            throw e;
        }
    }

    /**
     * The work is done on another thread, outside Axon's unit of work, while this one renews the segment. Axon's own
     * renewal would end as soon as it wanted the segment back, and a slow judge would then be asked twice.
     */
    @Override
    public void handle(EventMessage<?> message, Segment segment) {
        var lost = new AtomicBoolean();
        var ended = new CountDownLatch(1);
        var done = CompletableFuture.runAsync(() -> takeTurn(share(message), () -> stopping || lost.get()), threads)
                .whenComplete((nothing, thrown) -> ended.countDown());
        while (!Uninterruptibles.awaitUninterruptibly(ended, renewal)) {
            lost.set(threads.isShutdown() || !renew(segment));
        }
        done.join();
    }

    /** @return false if another worker has it */
    private boolean renew(Segment segment) {
        try {
            tokens.extendClaim(working.tokens(), segment.getSegmentId());
            return true;
        } catch (RuntimeException e) {
            return !(e instanceof UnableToClaimTokenException); // Or the database is away, for the others too.
        }
    }

    /** A last attempt is made alone, so that a claim that kills its workers takes no other with it. */
    private void takeTurn(Share share, BooleanSupplier handBack) {
        int before = working.workerRegistry().attempts(share.position());
        int needed = before >= ATTEMPTS - 1 ? atOnce : 1;
        room.acquireUninterruptibly(needed);
        try {
            if (handBack.getAsBoolean()) {
                throw new CancellationException("handed back");
            }
            working.workerRegistry().setAttempts(share.position(), before + 1); // Beforehand, so that a crash counts.
            attempt(share, before, handBack);
            working.workerRegistry().setAttempts(share.position(), 0);
        } finally {
            room.release(needed);
        }
    }

    private void attempt(Share share, int before, BooleanSupplier handBack) {
        try {
            if (before > ATTEMPTS + 1) {
                log.accept(share + " is passed over, and its run stays open");
            } else if (before > ATTEMPTS) {
                log.accept("not even the failure of " + share + " could be recorded, so its run stays open");
                working.abandon(share.run());
            } else {
                String error = "the workers failed at it %s times, and their logs say why".formatted(ATTEMPTS);
                working.work(share, before == ATTEMPTS ? error : null, handBack);
            }
        } catch (RuntimeException | Error e) {
            if (!isTheSharesFault(e)) {
                working.workerRegistry().setAttempts(share.position(), before);
            }
            if (!(e instanceof CancellationException)) {
                log.accept(share + " will be tried again: " + requireNonNullElse(e.getMessage(), e.toString()));
            }
            throw e;
        }
    }

    private boolean isTheSharesFault(Throwable thrown) {
        if (thrown instanceof CancellationException
                || thrown instanceof WriteConflict
                || thrown instanceof Unavailable) {
            return false;
        }
        try {
            working.checkFit();
            return true;
        } catch (Refusal | Damage | UncheckedIOException e) {
            fail(e);
            return false;
        }
    }

    /** A failure that is no share's. Only an outage can pass by itself. */
    void note(RuntimeException cause) {
        if (stopping) {
            return;
        }
        if (cause instanceof Unavailable) {
            log.accept(cause.getMessage() + "; trying again");
        } else {
            fail(cause);
        }
    }

    private void fail(RuntimeException cause) {
        failure = cause;
        stop();
        onFailure.run();
    }

    Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure);
    }

    void stop() {
        stopping = true;
    }

    /** No segment is renewed after this. */
    void letGo() {
        threads.shutdown();
    }
}
