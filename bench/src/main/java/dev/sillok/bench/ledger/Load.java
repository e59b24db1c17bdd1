package dev.sillok.bench.ledger;

import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.Doubt;
import dev.sillok.record.Evidence;
import dev.sillok.record.Streams;
import dev.sillok.snapshot.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;

/**
 * So many commits of one size, each to an aggregate of its own, through Axon's event store.
 *
 * @param withText whether the events hold user text, which the ledger stores beside the chain with a second sync
 */
record Load(String name, int commits, int size, int threads, boolean withText) {
    private static final int PAYLOAD_BYTES = 383;

    int events() {
        return commits * size;
    }

    /** Events a second. */
    double append(Function<Path, Side> open, Path folder) {
        try (Side side = open.apply(folder)) {
            EmbeddedEventStore store =
                    EmbeddedEventStore.builder().storageEngine(side.engine()).build();
            var next = new AtomicInteger();
            Runnable writer = () -> IntStream.generate(next::getAndIncrement)
                    .takeWhile(commit -> commit < commits)
                    .forEach(commit -> {
                        var messages = messages(commit, side.metadata());
                        DefaultUnitOfWork.startAndGet(null).execute(() -> store.publish(messages));
                        side.sync();
                    });
            double seconds = Samples.seconds(() -> Stream.generate(
                            () -> CompletableFuture.runAsync(writer, task -> new Thread(task).start()))
                    .limit(threads)
                    .toList()
                    .forEach(CompletableFuture::join));
            store.shutDown();
            return events() / seconds;
        }
    }

    /** Events a second, from before the store is opened until the last payload is decoded. */
    double replay(Function<Path, Side> open, Path folder) throws InterruptedException {
        long start = System.nanoTime();
        try (Side side = open.apply(folder)) {
            EmbeddedEventStore store =
                    EmbeddedEventStore.builder().storageEngine(side.engine()).build();
            int decoded = 0;
            try (var stream = store.openStream(null)) {
                while (stream.hasNextAvailable()) {
                    decoded += stream.nextAvailable().getPayload() instanceof VerdictReached ? 1 : 0;
                }
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            store.shutDown();
            if (decoded != events()) {
                throw new IllegalStateException(decoded + " events came back, of " + events());
            }
            return decoded / seconds;
        }
    }

    private List<EventMessage<?>> messages(int commit, MetaData metadata) {
        String stream = Streams.CASE.stream(LedgerSide.RUN, commit);
        var messages = new ArrayList<EventMessage<?>>(size);
        for (int sequence = 0; sequence < size; sequence++) {
            CaseEvent event = withText ? probe(commit * size + sequence) : verdict(commit * size + sequence);
            messages.add(new GenericDomainEventMessage<>("case", stream, sequence, event, metadata));
        }
        return messages;
    }

    /** The product's own event, with as much evidence as makes it about {@value #PAYLOAD_BYTES} bytes. */
    private static VerdictReached verdict(int number) {
        int start = 1_000 + number % 8_000;
        List<Evidence> evidence = IntStream.range(0, 3)
                .mapToObj(n ->
                        new Evidence(n, new Span(number % 90, start + n * 200, start + n * 200 + 140), Stance.SUPPORTS))
                .toList();
        int doubt = 1 + number % 997;
        return new VerdictReached(
                1,
                Verdict.SUPPORTED,
                Map.of(
                        Verdict.SUPPORTED, (10_000 - 3 * doubt) / 1e4,
                        Verdict.PARTIAL, doubt / 1e4,
                        Verdict.CONTRADICTED, doubt / 1e4,
                        Verdict.UNRESOLVED, doubt / 1e4),
                evidence,
                new Doubt(3 * doubt / 1e4, List.of(), null));
    }

    private static ProbePlanned probe(int number) {
        return new ProbePlanned(
                0,
                Text.of(("The ferry made crossing " + number + ". ").repeat(16).substring(0, PAYLOAD_BYTES)));
    }
}
