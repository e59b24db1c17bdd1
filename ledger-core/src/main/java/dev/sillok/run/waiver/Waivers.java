package dev.sillok.run.waiver;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.record.WaiverEvent.WaiverImported;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The stream of a run's waivers. Whether one fits its finding is for the run's report to say. */
public final class Waivers implements Decider<List<? extends WaiverEvent>, WaiverEvent> {
    public static final Kind<List<? extends WaiverEvent>, WaiverEvent, Waivers> KIND =
            new Kind<>(Streams.WAIVERS, Waivers::new);

    private final Set<Long> carried = new HashSet<>();
    private boolean imported;

    /** A run that is resumed carries nothing twice. */
    @Override
    public List<WaiverEvent> decide(List<? extends WaiverEvent> events) {
        return events.stream()
                .filter(event -> !(event instanceof WaiverCarried again && carried.contains(again.waiver())))
                .filter(event -> !(event instanceof WaiverImported && imported))
                .map(WaiverEvent.class::cast)
                .toList();
    }

    @Override
    public void evolve(WaiverEvent event) {
        if (event instanceof WaiverCarried copy) {
            carried.add(copy.waiver());
        }
        imported |= event instanceof WaiverImported;
    }
}
