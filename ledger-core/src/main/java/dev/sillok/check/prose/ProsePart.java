package dev.sillok.check.prose;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.Streams;
import java.util.List;

/** One commit of a scan. Each is a stream of its own, and is written once, so a scan that is taken up again passes over it. */
public final class ProsePart implements Decider<List<ProseEvent>, ProseEvent> {
    public static final Kind<List<ProseEvent>, ProseEvent, ProsePart> KIND = new Kind<>(Streams.PROSE, ProsePart::new);

    private boolean written;

    @Override
    public List<ProseEvent> decide(List<ProseEvent> events) {
        return written ? List.of() : events;
    }

    @Override
    public void evolve(ProseEvent event) {
        written = true;
    }
}
