package dev.sillok.gates.thresholds;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.GateEvent;
import dev.sillok.record.GateEvent.GatesRegistered;
import dev.sillok.record.GateEvent.ThresholdChanged;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The thresholds that stand. A change to one is an event of its own, so it cannot slip past in a new hash. */
public final class GateRegistry implements Decider<GateEvent, GateEvent> {
    public static final String STREAM = Streams.GATES.name();
    public static final Kind<GateEvent, GateEvent, GateRegistry> KIND = new Kind<>(Streams.GATES, GateRegistry::new);

    private final Map<String, Double> thresholds = new HashMap<>();

    @Override
    public List<GateEvent> decide(GateEvent command) {
        if (command instanceof GatesRegistered registered) {
            return Stream.<GateEvent>concat(changes(registered.thresholds()).stream(), Stream.of(command))
                    .toList();
        }
        if (thresholds.isEmpty()) {
            throw new Refusal("gates are registered before they judge a run");
        }
        return List.of(command);
    }

    public List<ThresholdChanged> changes(Map<String, Double> next) {
        var changes = new ArrayList<ThresholdChanged>();
        for (String gate : Gate.words(Gate.ALL)) {
            Double from = thresholds.get(gate);
            Double to = next.get(gate);
            if (from != null && to != null && !from.equals(to)) {
                changes.add(new ThresholdChanged(gate, from, to));
            }
        }
        return changes;
    }

    @Override
    public void evolve(GateEvent event) {
        if (event instanceof GatesRegistered registered) {
            thresholds.putAll(registered.thresholds()); // One that is left out for a while still stands.
        }
    }
}
