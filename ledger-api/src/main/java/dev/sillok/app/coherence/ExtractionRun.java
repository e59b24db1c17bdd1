package dev.sillok.app.coherence;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.calls.Replies;
import dev.sillok.check.calls.Spending;
import dev.sillok.check.llm.ModelCaller;
import dev.sillok.check.llm.ModelExtractor;
import dev.sillok.check.llm.ModelExtractor.Reading;
import dev.sillok.check.runner.Scheduler;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Caps;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.extraction.Glossary;
import dev.sillok.coherence.extraction.Harvest;
import dev.sillok.coherence.extraction.Piece;
import dev.sillok.coherence.extraction.PieceCalls;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Watched;
import dev.sillok.record.RunEvent.ExtractionFinished;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.Streams;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.text.sentences.Sentences;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the sources of one open run with a language model. Pieces go in waves that share a glossary, and a wave's size
 * depends only on its place, so the prompts and the ledger's order are the same at any concurrency.
 */
final class ExtractionRun {
    private static final int WIDEST_WAVE = 32;

    /** So that a wrong key, or a server that is down, is not tried on every piece. */
    private static final int MOST_FAILURES_IN_A_ROW = 5;

    private static final Set<Call.Outcome> UNREACHED =
            Set.of(Call.Outcome.FAILED, Call.Outcome.RATE_LIMITED, Call.Outcome.TIMED_OUT);

    private final PinnedLedger ledger;
    private final RunWriter writer;
    private final String run;
    private final Acting recorder;
    private final ModelExtractor extractor;
    private final Harvest harvest;
    private final Spending spending;
    private final int concurrency;
    private final Watched<RunState> state;
    private int failuresInARow;

    ExtractionRun(
            PinnedLedger ledger,
            RunWriter writer,
            String run,
            Acting recorder,
            ModelCaller caller,
            Harvest harvest,
            Caps caps,
            int concurrency) {
        this.ledger = ledger;
        this.writer = writer;
        this.run = run;
        this.recorder = recorder;
        this.extractor = new ModelExtractor(caller);
        this.harvest = harvest;
        this.spending = new Spending(caps);
        this.concurrency = concurrency;
        this.state = Watched.of(ledger.get(), RunState.KIND, run);
    }

    void read(Progress progress) {
        List<Piece> pieces = ledger.get().read(Streams.RUN.stream(run)).stream()
                .flatMap(fact -> pieces(fact.event()))
                .toList();
        writer.record(
                run,
                new RunCommand.StartExtraction(extractor.identity(), ModelExtractor.PROMPT_VERSION, pieces.size()),
                recorder);
        for (int next = 0; next < pieces.size(); ) {
            // The first pieces coin most of the labels, so they go one at a time.
            int end = Math.min(pieces.size(), next + Math.max(1, Math.min(WIDEST_WAVE, next / 2)));
            Glossary.Terms terms = harvest.terms();
            Scheduler.each(
                    IntStream.range(next, end).boxed().toList(),
                    spending,
                    concurrency,
                    number -> Optional.of(call(number, pieces.get(number), terms)));
            next = end;
            progress.update("Extracting claims", end, pieces.size());
        }
        Corpus corpus = harvest.corpus();
        var counts = new ExtractionFinished(
                corpus.claims().size(), corpus.rejected().size(), corpus.parts().size());
        writer.record(run, new RunCommand.FinishExtraction(counts), recorder);
    }

    /** From the snapshots and not from what was given, so that a redacted text is sent to no model. */
    private Stream<Piece> pieces(Event event) {
        if (event instanceof SnapshotTaken snapshot) {
            String text = snapshot.content().text();
            return Piece.of(snapshot.snapshot(), snapshot.imprint(), text, new Sentences().decompose(text)).stream();
        }
        if (event instanceof SourceUnreadable source) {
            harvest.miss(source.id().value(), 1, source.reason().value());
        }
        return Stream.empty();
    }

    private Scheduler.SlowCall<Reading> call(int number, Piece piece, Glossary.Terms terms) {
        Optional<Reading> givenUp = stop().map(why -> new Reading(List.of(), List.of(), why));
        return new Scheduler.SlowCall<>(
                () -> givenUp.orElseGet(() -> extractor.read(piece, terms)), reading -> settle(number, piece, reading));
    }

    private Optional<String> stop() {
        if (state.get().isCancelled()) {
            return Optional.of("the run was cancelled");
        }
        if (spending.isOutOfCalls() || spending.isOutOfTokens()) {
            return Optional.of("the cap on " + (spending.isOutOfCalls() ? "model calls" : "tokens") + " was reached");
        }
        return failuresInARow < MOST_FAILURES_IN_A_ROW
                ? Optional.empty()
                : Optional.of("the model could not be reached for " + MOST_FAILURES_IN_A_ROW + " pieces in a row");
    }

    /** The calls are on record at once, so a run that is cut off has paid for nothing twice when it is run again. */
    private void settle(int number, Piece piece, Reading reading) {
        List<Call> calls = reading.calls();
        if (!calls.isEmpty()) {
            String stream = Streams.PIECE.stream(run, number);
            ledger.aggregates().send(PieceCalls.KIND, stream, new PieceCalls.Made(piece.span(), calls), recorder);
            Replies.index(ledger.aggregates(), stream, calls, recorder);
            calls.forEach(spending::pay);
            failuresInARow = UNREACHED.contains(calls.get(calls.size() - 1).outcome()) ? failuresInARow + 1 : 0;
        }
        if (reading.failure() == null) {
            harvest.gather(piece, reading.proposals());
        } else {
            harvest.miss(piece.source(), piece.line(), reading.failure());
        }
    }
}
