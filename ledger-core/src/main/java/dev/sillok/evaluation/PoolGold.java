package dev.sillok.evaluation;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Content;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The right answers for a pool of cases.
 *
 * @param labels by case id
 */
public record PoolGold(Content file, Map<String, Label> labels) {
    /** @param origins each is one right answer; none if the case cannot be traced */
    public record Label(Verdict truth, List<Set<String>> origins) {}
}
