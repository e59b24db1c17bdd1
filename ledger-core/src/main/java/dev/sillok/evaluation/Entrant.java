package dev.sillok.evaluation;

import java.util.List;

/**
 * One of two systems that are compared, on the terms that it declares.
 *
 * @param predictions in the gold's order
 */
public record Entrant(String name, Terms terms, List<Prediction> predictions) {
    public record Terms(String modelId, String corpusId, Spend perTargetBudget) {}

    public record Spend(long retrievalCalls, long modelTokens, double wallSeconds) {}
}
