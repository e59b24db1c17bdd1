package dev.sillok.evaluation.score;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.sillok.ledger.Words;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** FactCircuit's measures, in the order of its reports. {@code fixtures/scoring/README.md} defines each. */
public enum Metric {
    VP,
    FR,
    TR,
    SR,
    EN,
    HFAR,
    CA,
    SOURCE_PRECISION,
    UNKNOWN_SOURCE_FALSE_PROMOTION,
    EDGE_PRECISION,
    ANNOTATED_EDGE_RECALL,
    EVIDENCE_SUPPORT_RECALL,
    STANCE_ACCURACY,
    FALSE_IDENTIFICATION_RECALL,
    CLASSIFICATION_ACCURACY,
    ADMISSION_COVERAGE,
    DUPLICATE_PAIR_F1,
    ECE10,
    NV_SCORE;

    /** The exponents of the aggregate's factors. */
    static final Map<Metric, Double> WEIGHTS = Collections.unmodifiableMap(
            new EnumMap<>(Map.of(VP, 0.25, FR, 0.20, TR, 0.15, SR, 0.15, EN, 0.15, CA, 0.10)));

    @JsonValue
    public String key() {
        if (this == NV_SCORE) {
            return "NVScore";
        }
        return name().contains("_") ? Words.of(this) : name();
    }

    String heading() {
        String meaning = switch (this) {
            case VP -> " (admitted claims that are true)";
            case FR -> " (false claims kept out)";
            case TR -> " (true claims admitted)";
            case SR -> " (sources traced rightly)";
            case EN -> " (support that is real)";
            case HFAR -> " (false, high risk, admitted)";
            case CA -> " (1 - Brier / 2)";
            default -> "";
        };
        return key() + meaning + (lowerIsBetter() ? " ↓" : "");
    }

    boolean lowerIsBetter() {
        return this == HFAR || this == UNKNOWN_SOURCE_FALSE_PROMOTION || this == ECE10;
    }

    double of(Sums sums) {
        return switch (this) {
            case CA -> 1 - sums.calibration().brier() / 2;
            case ECE10 -> sums.calibration().expectedError();
            case NV_SCORE ->
                WEIGHTS.entrySet().stream()
                        .mapToDouble(factor -> Math.pow(factor.getKey().of(sums), factor.getValue()))
                        .reduce(100 * Math.pow(1 - HFAR.of(sums), 2), (product, factor) -> product * factor);
            default -> sums.ratio(this);
        };
    }
}
