package dev.sillok.gates.thresholds;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.transparency.Hash;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a gates file holds a check to. Every rule has a threshold here, so naming one for the first time shows as a change.
 *
 * @param file the hash of its bytes
 */
public record CheckGates(Hash file, Map<Gate, Double> thresholds) {
    public CheckGates {
        var own = new LinkedHashMap<Gate, Double>();
        for (Gate gate : Gate.OF_CHECKS) {
            own.put(gate, gate.checked(thresholds.get(gate)));
        }
        for (Gate rule : Gate.OF_RULES) {
            own.put(rule, rule.checked(thresholds.getOrDefault(rule, own.get(Gate.OTHER_FINDINGS))));
        }
        thresholds = Collections.unmodifiableMap(own);
    }

    public double threshold(Gate gate) {
        return requireNonNull(thresholds.get(gate));
    }
}
