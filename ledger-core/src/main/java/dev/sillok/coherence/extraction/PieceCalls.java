package dev.sillok.coherence.extraction;

import dev.sillok.circuit.Call;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.PieceEvent;
import dev.sillok.record.Streams;
import dev.sillok.snapshot.Span;
import java.util.List;

/** The calls for one piece. Each piece has a stream of its own, so that looking up its reply reads no other. */
public final class PieceCalls implements Decider<PieceCalls.Made, PieceEvent> {
    public static final Kind<Made, PieceEvent, PieceCalls> KIND = new Kind<>(Streams.PIECE, PieceCalls::new);

    public record Made(Span piece, List<Call> calls) {}

    @Override
    public List<PieceEvent> decide(Made made) {
        return made.calls().stream()
                .<PieceEvent>map(call -> new PieceEvent.ExtractorCalled(made.piece(), call))
                .toList();
    }

    @Override
    public void evolve(PieceEvent event) {}
}
