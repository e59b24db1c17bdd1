package dev.sillok.gates.thresholds;

import static java.util.stream.Collectors.toMap;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a corpus with gold, or a check, is held to. A share must reach its threshold, and a count must not pass its own. */
public enum Gate {
    /** The share of planted contradictions that are found, under their rule. */
    RECALL(true),
    /** How many near-misses fire, under any rule. */
    NEAR_MISS_FIRINGS(false),
    /** How many claims that are not stated are in a finding. */
    UNSTATED_FIRINGS(false),
    /** The share of conditional contradictions that are reported with just the merges that they hang on. */
    CONDITIONALITY(true),
    /** The share of findings on what is said about a subject that are laid on the record. */
    RECEPTION(true),
    /** The share of extracted claims that are in the gold. */
    EXTRACTION_PRECISION(true),
    /** The share of the gold's claims that are extracted. */
    EXTRACTION_RECALL(true),
    /** How many labels the gold's relations get, beyond one each. */
    FRAGMENTATION(false),
    /** How many findings the extracted claims give that the gold's do not. */
    MANUFACTURED_FINDINGS(false),
    /** The share of a check's claims that are supported. */
    SUPPORTED(true),
    /** The share of them that were checked. */
    CHECKED(true),
    /** How many are contradicted. */
    CONTRADICTED(false),
    /** How many findings there are under a rule that has no threshold of its own. Each of the rest is one rule's. */
    OTHER_FINDINGS(false),
    DANGLING_CITATION(false),
    CITATION_WITHOUT_URL(false),
    UNCITED(false),
    UNREADABLE_CITATION(false),
    UNREAD_PAGE(false),
    MISATTRIBUTED(false),
    IDLE_CITATION(false),
    ALTERED_QUOTATION(false),
    RETRACTED_SOURCE(false),
    UNKNOWN_LANGUAGE(false),
    ASSUMED_SUBJECT(false),
    CIRCULAR_CITATION(false),
    R1_UNIQUENESS(false),
    R2_POLARITY(false),
    R3_RECEPTION(false);

    public static final List<Gate> OF_CORPORA = List.copyOf(EnumSet.range(RECALL, RECEPTION));
    public static final List<Gate> OF_EXTRACTIONS =
            List.copyOf(EnumSet.range(EXTRACTION_PRECISION, MANUFACTURED_FINDINGS));

    static final List<Gate> OF_CHECKS = List.copyOf(EnumSet.range(SUPPORTED, OTHER_FINDINGS));
    public static final List<Gate> OF_RULES = List.copyOf(EnumSet.range(DANGLING_CITATION, R3_RECEPTION));

    private final boolean share;

    Gate(boolean share) {
        this.share = share;
    }

    public boolean isShare() {
        return share;
    }

    /** As the ledger has them. */
    public static List<String> words(List<Gate> gates) {
        return gates.stream().map(Words::of).toList();
    }

    public static Map<String, Double> words(Map<Gate, Double> thresholds) {
        return thresholds.entrySet().stream().collect(toMap(one -> Words.of(one.getKey()), Map.Entry::getValue));
    }

    public static Gate ofRule(String rule) {
        return OF_RULES.stream()
                .filter(gate -> gate.name().equalsIgnoreCase(rule))
                .findFirst()
                .orElse(OTHER_FINDINGS);
    }

    /** @throws Refusal if the threshold is missing, or is none that this gate can have */
    double checked(@Nullable Double threshold) {
        if (threshold == null) {
            throw new Refusal("the threshold \"" + Words.of(this) + "\" is missing, and there is no default");
        }
        if (!Double.isFinite(threshold) || threshold < 0 || (share ? threshold > 1 : threshold % 1 != 0)) {
            throw new Refusal("the threshold \"%s\" must be %s"
                    .formatted(Words.of(this), share ? "a share from 0 to 1" : "a whole number from 0"));
        }
        return threshold;
    }
}
