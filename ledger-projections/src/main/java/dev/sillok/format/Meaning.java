package dev.sillok.format;

import dev.sillok.findings.FindingRule;
import dev.sillok.findings.Level;

/** The level and description that SARIF and JUnit give a verdict or a rule. */
record Meaning(Level level, String text) {
    static Meaning of(String rule) {
        return switch (rule) {
            case "contradicted" -> error("The sources contradict this claim.");
            case "conflicting" -> error("The sources disagree about this claim.");
            case "partial" -> warning("The sources state only a part of this claim.");
            case "unresolved" -> warning("The sources were not found to state this claim.");
            case "not_checked" -> error("This claim was not checked.");
            case "error" -> error("Checking this claim ended in an error.");
            default ->
                FindingRule.find(rule)
                        .map(known -> new Meaning(known.level(), known.meaning()))
                        .orElseGet(() -> warning("A finding under the rule " + rule + "."));
        };
    }

    private static Meaning error(String text) {
        return new Meaning(Level.ERROR, text);
    }

    private static Meaning warning(String text) {
        return new Meaning(Level.WARNING, text);
    }
}
