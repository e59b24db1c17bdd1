package dev.sillok.record;

import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.transparency.Hash;
import java.util.List;
import java.util.Map;

/** What the gates were, when they moved, and what they made of each run. A gate is any name, so a new one is no change of format. */
public sealed interface GateEvent extends Event {
    /**
     * @param file the hash of the gates file
     * @param gold the hash of each corpus's gold
     */
    @Recorded(type = "gates_registered", revision = 2, by = REVIEWER)
    record GatesRegistered(Hash file, List<Hash> gold, Map<String, Double> thresholds) implements GateEvent {}

    /** It differs from the last that this ledger registered. */
    @Recorded(type = "threshold_changed", revision = 2, by = REVIEWER)
    record ThresholdChanged(String gate, double from, double to) implements GateEvent {}

    /** @param without the gates that were not applied to it */
    @Recorded(type = "gates_judged", revision = 2, by = RECORDER)
    record GatesJudged(String run, List<String> failed, List<String> without) implements GateEvent {}
}
