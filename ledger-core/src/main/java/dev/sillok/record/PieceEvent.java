package dev.sillok.record;

import dev.sillok.circuit.Call;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Role;
import dev.sillok.snapshot.Span;

/** What it took to read one piece of a source. */
public sealed interface PieceEvent extends Event {
    @Recorded(type = "extractor_called", by = Role.RECORDER)
    record ExtractorCalled(Span piece, Call call) implements PieceEvent, Called {}
}
