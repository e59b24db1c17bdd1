package dev.sillok.ledger.axon;

import static dev.sillok.ledger.Diaries.FOUNDING;
import static dev.sillok.ledger.Diaries.RECORDER;
import static dev.sillok.ledger.Diaries.days;
import static dev.sillok.ledger.Diaries.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Diary;
import dev.sillok.ledger.Diary.DayPassed;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.WriteConflict;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventhandling.tokenstore.inmemory.InMemoryTokenStore;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.messaging.MetaData;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AxonTest {
    private static final Instant DAWN = Instant.parse("1443-12-30T06:00:00Z");

    private Instant now = DAWN;
    private Folder folder;
    private Ledger ledger;
    private LedgerEngine engine;
    private Aggregates aggregates;

    @BeforeEach
    void open(@TempDir Path path) {
        folder = new Folder(path).create();
        ledger = Diaries.on(FileStore.open(folder), () -> now);
        engine = new LedgerEngine(ledger);
        aggregates = new Aggregates(ledger);
    }

    @AfterEach
    void closeAndVerify() {
        aggregates.close();
        ledger.store().close();
        assertThat(Diaries.verify(folder).problems()).isEmpty();
    }

    private static DomainEventMessage<?> message(String stream, int sequence) {
        return new GenericDomainEventMessage<>(
                "diary", stream, sequence, new DayPassed(sequence), MetaData.with(LedgerEngine.ACTING, RECORDER));
    }

    private List<Long> positionsAfter(TrackingToken token) {
        return engine.readEvents(token, false)
                .map(event -> event.trackingToken().position().orElseThrow() - FOUNDING)
                .toList();
    }

    @Test
    void eventsAppendedTogetherAreOneCommitAndReadBackTheSameEachTime() {
        engine.appendEvents(message("diary/a", 0), message("diary/a", 1), message("diary/a", 2));

        assertThat(ledger.store().commits("diary/a")).hasSize(1);
        assertThat(engine.lastSequenceNumberFor("diary/a")).contains(2L);
        assertThat(engine.lastSequenceNumberFor("diary/b")).isEmpty();
        assertThat(engine.readEvents("diary/a", 2).asStream()).singleElement().satisfies(event -> {
            assertThat(event.getPayload()).isEqualTo(new DayPassed(2));
            assertThat(event.getIdentifier()).isEqualTo(Long.toString(FOUNDING + 2));
            assertThat(event.getTimestamp()).isEqualTo(DAWN);
        });
    }

    @Test
    void aCommitToTwoAggregatesOrOutOfSequenceIsRefusedWhole() {
        for (var second : List.of(message("diary/b", 1), message("diary/a", 2))) {
            assertThatThrownBy(() -> engine.appendEvents(message("diary/a", 0), second))
                    .isInstanceOf(IllegalArgumentException.class);
        }
        assertThat(ledger.store().head().size()).isEqualTo(FOUNDING);
    }

    @Test
    void aTokenResumesAfterItsEventEvenInsideACommitAndSealsAreLeftOut() {
        write(ledger, "diary/a", days(3));
        write(ledger, "diary/b", days(1));

        assertThat(positionsAfter(engine.createTailToken())).containsExactly(-6L, -5L, -4L, -3L, -2L, 0L, 1L, 2L, 4L);
        assertThat(positionsAfter(new GlobalSequenceTrackingToken(FOUNDING))).containsExactly(1L, 2L, 4L);
        assertThat(positionsAfter(new GlobalSequenceTrackingToken(FOUNDING + 2)))
                .containsExactly(4L);
        assertThat(engine.createHeadToken()).isEqualTo(new GlobalSequenceTrackingToken(FOUNDING + 4));
        assertThat(positionsAfter(engine.createHeadToken())).isEmpty();
    }

    @Test
    void aTokenForATimeMissesNothingLaterThoughAClockWentBack() {
        for (int seconds : new int[] {10, 30, 20}) {
            now = DAWN.plusSeconds(seconds);
            write(ledger, "diary/a", days(1));
        }
        assertThat(positionsAfter(engine.createTokenAt(DAWN.plusSeconds(30)))).containsExactly(2L, 4L);
        assertThat(positionsAfter(engine.createTokenAt(DAWN.plusSeconds(31)))).isEmpty();
        assertThat(engine.createTokenAt(DAWN)).isNull();
    }

    static final class Calendar {
        final List<Integer> days = new CopyOnWriteArrayList<>();

        @EventHandler
        void on(DayPassed event) {
            days.add(event.day());
        }
    }

    @Test
    void aStreamingProcessorGetsThePastAndThenWhatAnotherWriterAdds() {
        write(ledger, "diary/a", days(2));
        var calendar = new Calendar();
        var events = EmbeddedEventStore.builder()
                .storageEngine(engine)
                .fetchDelay(20)
                .build();
        var processor = TrackingEventProcessor.builder()
                .name("calendar")
                .messageSource(events)
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(calendar)
                        .build())
                .tokenStore(new InMemoryTokenStore())
                .transactionManager(NoTransactionManager.INSTANCE)
                .build();
        processor.start();
        try (var other = FileStore.open(folder)) {
            await().until(() -> calendar.days.size() == 2);
            write(Diaries.on(other), "diary/b", days(3));
            await().untilAsserted(() -> assertThat(calendar.days).containsExactly(0, 1, 0, 1, 2));
        } finally {
            processor.shutDown();
            events.shutDown();
        }
    }

    static final class Failing {
        final List<Long> positions = new ArrayList<>();
        final Exception failure;

        Failing(Exception failure) {
            this.failure = failure;
        }

        @EventHandler
        void on(DayPassed event, Entry entry) throws Exception {
            positions.add(entry.position() - FOUNDING);
            if (event.day() == 1) {
                throw failure;
            }
        }
    }

    @Test
    void aFailingHandlerStopsTheProjection() {
        write(ledger, "diary/a", days(4));
        for (Exception failure : List.of(new ArithmeticException("no such day"), new IOException("no such day"))) {
            var projection = new Failing(failure);
            assertThatThrownBy(() -> Handlers.project(ledger.readFrom(0), projection))
                    .satisfies(thrown -> assertThat(failure).isIn(thrown, thrown.getCause()));
            assertThat(projection.positions).containsExactly(0L, 1L);
        }
    }

    @Test
    void aCommandIsDecidedOnTheStreamsHistoryAndARefusalRecordsNothing() {
        aggregates.send(Diary.KIND, "diary/a", 1, RECORDER);
        assertThat(aggregates.send(Diary.KIND, "diary/a", 2, RECORDER).days).containsExactly(1, 2);

        assertThatThrownBy(() -> aggregates.send(Diary.KIND, "diary/a", 1, RECORDER))
                .isInstanceOf(Refusal.class)
                .hasMessage("day 1 has passed");
        assertThatThrownBy(() -> aggregates.send(Diary.KIND, "diary/a", 3, Acting.as("critic")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("may not record");
        assertThat(ledger.load(Diary.KIND, "diary/a").days).containsExactly(1, 2);
    }

    @Test
    void aHeldStreamConflictsOnceAnyoneElseHasWrittenToIt() {
        var held = aggregates.hold(Diary.KIND, "diary/a");
        held.send(1, RECORDER);
        aggregates.send(Diary.KIND, "diary/a", 2, RECORDER);
        assertThatThrownBy(() -> held.send(3, RECORDER)).isInstanceOf(WriteConflict.class);
    }

    @Test
    void commandsThatCrowdOneStreamAreEachRecordedOnce() {
        List<CompletableFuture<Void>> senders = IntStream.range(0, 8)
                .mapToObj(sender -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 15)
                                .forEach(day -> aggregates.send(Diary.KIND, "diary/a", sender * 15 + day, RECORDER)),
                        task -> new Thread(task).start()))
                .toList();
        senders.forEach(CompletableFuture::join);
        assertThat(ledger.load(Diary.KIND, "diary/a").days).hasSize(120).doesNotHaveDuplicates();
    }
}
