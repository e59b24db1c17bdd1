package dev.sillok.extraction;

import dev.sillok.calls.Call;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.snapshot.Span;
import java.util.List;

/** The calls for one piece. Each piece has a stream of its own, so that looking up its reply reads no other. */
public final class PieceCalls implements Decider<PieceCalls.Made, PieceEvent> {
    public static final Kind<Made, PieceEvent, PieceCalls> KIND =
            new Kind<>("piece", PieceEvent.class, PieceCalls::new);

    public record Made(Span piece, List<Call> calls) {}

    public static String stream(String run, int piece) {
        return KIND.stream(run + "/" + piece);
    }

    @Override
    public List<PieceEvent> decide(Made made) {
        return made.calls().stream()
                .<PieceEvent>map(call -> new PieceEvent.ExtractorCalled(made.piece(), call))
                .toList();
    }

    @Override
    public void evolve(PieceEvent event) {}
}
