package dev.sillok.gates.thresholds;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A figure that a threshold applies to. A share must reach its threshold, and a count must not exceed it. */
public record Gate(@JsonValue String word, boolean isShare) {
    /** The share of planted contradictions that are found, under their rule. */
    public static final Gate RECALL = new Gate("recall", true);
    /** How many near-misses fire, under any rule. */
    public static final Gate NEAR_MISS_FIRINGS = new Gate("near_miss_firings", false);
    /** How many claims that are not stated are in a finding. */
    public static final Gate UNSTATED_FIRINGS = new Gate("unstated_firings", false);
    /** The share of conditional contradictions that are reported with just the merges that they hang on. */
    public static final Gate CONDITIONALITY = new Gate("conditionality", true);
    /** The share of findings on what is said about a subject that are laid on the record. */
    public static final Gate RECEPTION = new Gate("reception", true);
    /** The share of planted contradictions that are found from the texts alone, under their rule. */
    public static final Gate PROSE_RECALL = new Gate("prose_recall", true);

    /** How many near-misses then fire. */
    public static final Gate PROSE_NEAR_MISS_FIRINGS = new Gate("prose_near_miss_firings", false);

    /** The share of extracted claims that are in the gold. */
    public static final Gate EXTRACTION_PRECISION = new Gate("extraction_precision", true);
    /** The share of the gold's claims that are extracted. */
    public static final Gate EXTRACTION_RECALL = new Gate("extraction_recall", true);
    /** How many labels the gold's relations get, beyond one each. */
    public static final Gate FRAGMENTATION = new Gate("fragmentation", false);
    /** How many findings the extracted claims give that the gold's do not. */
    public static final Gate MANUFACTURED_FINDINGS = new Gate("manufactured_findings", false);
    /** The share of a check's claims that are supported. */
    public static final Gate SUPPORTED = new Gate("supported", true);
    /** The share of them that were checked. */
    public static final Gate CHECKED = new Gate("checked", true);
    /** How many are contradicted. */
    public static final Gate CONTRADICTED = new Gate("contradicted", false);
    /** How many findings there are under a rule that has no threshold of its own. */
    public static final Gate OTHER_FINDINGS = new Gate("other_findings", false);

    public static final List<Gate> OF_CORPORA =
            List.of(RECALL, NEAR_MISS_FIRINGS, UNSTATED_FIRINGS, CONDITIONALITY, RECEPTION);
    public static final List<Gate> OF_PROSE = List.of(PROSE_RECALL, PROSE_NEAR_MISS_FIRINGS);
    public static final List<Gate> OF_EXTRACTIONS =
            List.of(EXTRACTION_PRECISION, EXTRACTION_RECALL, FRAGMENTATION, MANUFACTURED_FINDINGS);
    static final List<Gate> OF_CHECKS = List.of(SUPPORTED, CHECKED, CONTRADICTED, OTHER_FINDINGS);
    /** For each rule, how many findings there are under it. */
    public static final List<Gate> OF_RULES = Stream.of(FindingRule.values())
            .map(rule -> new Gate(rule.label().toLowerCase(Locale.ROOT), false))
            .toList();
    /** In the order in which failures and changes are listed. */
    public static final List<Gate> ALL = Stream.of(OF_CORPORA, OF_PROSE, OF_EXTRACTIONS, OF_CHECKS, OF_RULES)
            .flatMap(List::stream)
            .toList();

    /** @throws Refusal unless the word, in any letter case, names a gate */
    public static Gate parse(String word) {
        return find(ALL, word.strip())
                .orElseThrow(() -> new Refusal("'" + word + "' is not one of " + String.join(", ", words(ALL))));
    }

    /** As the ledger stores them. */
    public static List<String> words(List<Gate> gates) {
        return gates.stream().map(Gate::word).toList();
    }

    public static Map<String, Double> words(Map<Gate, Double> thresholds) {
        return thresholds.entrySet().stream().collect(toMap(one -> one.getKey().word(), Map.Entry::getValue));
    }

    public static Gate ofRule(String rule) {
        return find(OF_RULES, rule).orElse(OTHER_FINDINGS);
    }

    private static Optional<Gate> find(List<Gate> gates, String word) {
        return gates.stream().filter(gate -> gate.word.equalsIgnoreCase(word)).findFirst();
    }

    /** @throws Refusal if the threshold is missing, or is none that this gate can have */
    double checked(@Nullable Double threshold) {
        if (threshold == null) {
            throw new Refusal("the threshold \"" + word + "\" is missing, and there is no default");
        }
        if (!Double.isFinite(threshold) || threshold < 0 || (isShare ? threshold > 1 : threshold % 1 != 0)) {
            throw new Refusal("the threshold \"%s\" must be %s"
                    .formatted(word, isShare ? "a share from 0 to 1" : "a whole number from 0"));
        }
        return threshold;
    }
}
