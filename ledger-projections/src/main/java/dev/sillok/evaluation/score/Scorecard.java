package dev.sillok.evaluation.score;

/** A result that is written as JSON, or as tables for people. */
public interface Scorecard {
    String text();
}
