package dev.sillok.server.worker;

import dev.sillok.Sillok;
import dev.sillok.Working;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.postgres.WorkerRegistry;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.pooled.PooledStreamingEventProcessor;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.TokenSchema;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.serialization.json.JacksonSerializer;

/**
 * One of any number of processes that judge a ledger's queued claims. The claims are dealt into segments, and Axon
 * gives each segment to one worker at a time, and to another when that one falls silent.
 */
public final class Worker implements AutoCloseable {
    public static final int LEASE_SECONDS = 15;
    public static final int GRACE_SECONDS = 30;

    /** So also the most claims that are judged at once, by all the workers that have one judge. */
    static final int SEGMENTS = 64;

    /**
     * @param leaseSeconds how long a worker may be silent before its segments are taken over
     * @param graceSeconds how long it waits for the judge's answers when it is closed
     */
    public record Options(int leaseSeconds, int graceSeconds, Consumer<String> log) {
        public Options {
            if (leaseSeconds < 2 || leaseSeconds > 3_600) {
                throw new Refusal("--lease: expected a number from 2 to 3600");
            }
            if (graceSeconds < 0 || graceSeconds > 3_600) {
                throw new Refusal("--grace: expected a number from 0 to 3600");
            }
        }
    }

    private final String name = "worker-" + UUID.randomUUID();
    private final ScheduledExecutorService coordinator = Executors.newSingleThreadScheduledExecutor(Shares.THREADS);
    /** A thread for each, as a segment that waited for one would not be renewed. */
    private final ScheduledExecutorService segments = Executors.newScheduledThreadPool(SEGMENTS, Shares.THREADS);

    private final Working working;
    private final Options options;
    private final Duration lease;
    private final EmbeddedEventStore queues;
    private final TokenStore tokens;
    private final Shares shares;
    private final PooledStreamingEventProcessor processor;

    private Worker(Working working, Options options, Runnable onFailure) {
        this.working = working;
        this.options = options;
        this.lease = Duration.ofSeconds(options.leaseSeconds());
        this.tokens = JdbcTokenStore.builder()
                .connectionProvider(working.workerRegistry()::transaction)
                .schema(TokenSchema.builder()
                        .setTokenTable(WorkerRegistry.TOKENS)
                        .build())
                .serializer(JacksonSerializer.defaultSerializer())
                .claimTimeout(lease)
                .nodeId(name)
                .build();
        // No less often under a long lease, so that nearly all of it is left to ride out an outage.
        Duration renewal = Duration.ofSeconds(Math.min(options.leaseSeconds(), LEASE_SECONDS))
                .dividedBy(4);
        this.shares = new Shares(working, tokens, renewal, options.log(), onFailure);
        this.queues = EmbeddedEventStore.builder()
                .storageEngine(working.queues(shares::note))
                .fetchDelay(250)
                .threadFactory(Shares.THREADS)
                .build();
        this.processor = PooledStreamingEventProcessor.builder()
                .name(working.tokens())
                .messageSource(queues)
                .eventHandlerInvoker(shares)
                .errorHandler(PropagatingErrorHandler.instance())
                .tokenStore(tokens)
                .transactionManager(NoTransactionManager.INSTANCE) // None stays open while a judge thinks.
                .coordinatorExecutor(coordinator)
                .workerExecutor(segments)
                .initialSegmentCount(SEGMENTS)
                .initialToken(source -> new GlobalSequenceTrackingToken(0))
                .maxSegmentProvider(team -> fairShare())
                .tokenClaimInterval(500)
                .claimExtensionThreshold(renewal.toMillis())
                .build();
    }

    /**
     * @param onFailure is run if it becomes unfit to go on, as with a damaged ledger or a key that has been revoked
     * @throws Refusal if the ledger is not in a database, or this process lacks the judge or the keys to work on it
     */
    public static Worker start(Sillok sillok, Options options, Runnable onFailure) {
        var worker = new Worker(sillok.working(), options, onFailure);
        worker.processor.start();
        Judge.Identity judge = worker.working.judge();
        options.log()
                .accept("%s judges for %s with %s (%s), %s at once."
                        .formatted(
                                worker.name,
                                sillok.location(),
                                judge.kind(),
                                judge.model(),
                                Words.count(worker.working.concurrency(), "claim")));
        return worker;
    }

    /** Axon lets a processor take every free segment, unless it is told how many. It gives up any above that. */
    private int fairShare() {
        try {
            working.workerRegistry().report(name, working.team(), lease);
        } catch (RuntimeException e) {
            shares.note(e);
            throw e;
        }
        int workers = Math.max(1, working.workerRegistry().alive(working.team()));
        return (SEGMENTS + workers - 1) / workers;
    }

    /** False from the moment that it begins to close. */
    public boolean isRunning() {
        return processor.isRunning();
    }

    /** How many segments it holds now. */
    public int segments() {
        return processor.processingStatus().size();
    }

    /** Throws whatever has made it unfit to go on. */
    public void checkFailure() {
        shares.failure().ifPresent(failure -> {
            throw failure;
        });
    }

    /** Asks the judge nothing more, commits the answers that come in time, and hands every segment back. */
    @Override
    public void close() {
        shares.stop();
        boolean finished = processor
                .shutdownAsync()
                .thenApply(done -> true)
                .completeOnTimeout(false, options.graceSeconds() + 1L, TimeUnit.SECONDS)
                .join();
        shares.letGo();
        try (working) {
            if (!finished) {
                options.log().accept("the judge has not answered in time, so its questions are left to another worker");
            }
            // Only its own are released. Axon may hold none that it knows of, and still be named in one after an
            // outage.
            IntStream.range(0, SEGMENTS).forEach(segment -> tokens.releaseClaim(working.tokens(), segment));
            working.workerRegistry().leave(name);
        } finally {
            coordinator.shutdown();
            segments.shutdown();
            queues.shutDown();
        }
    }
}
