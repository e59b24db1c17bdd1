package dev.sillok.gates;

import static java.util.stream.Collectors.toSet;

import dev.sillok.circuit.Verdict;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.AnswerGate;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is to fail a run.
 *
 * @param failOn verdicts, rules of findings, or {@code any}, in any letter case and with dashes or underscores
 * @param failOnFindings whether every finding that holds does
 */
public record Policy(
        List<String> failOn,
        Set<Verdict> failOnWorld,
        boolean failOnFindings,
        @Nullable CheckGates gates) {
    private static final String ANY = "any";
    /** All that a gate can fail on. */
    public static final List<String> WORDS = Stream.of(
                    Stream.of(Verdict.values()).map(Words::of),
                    Gate.OF_RULES.stream().map(Gate::word),
                    Stream.of(ANY))
            .flatMap(Function.identity())
            .toList();

    /** @throws Refusal for a word that is none of those, which would otherwise let everything pass */
    public Policy {
        failOn = failOn.stream().map(Policy::word).distinct().toList();
    }

    public static Policy failingOn(String... words) {
        return new Policy(List.of(words), Set.of(), false, null);
    }

    /** What fails an answer. */
    static Policy of(AnswerGate gate) {
        return new Policy(gate.failOn().isEmpty() ? List.of(ANY) : gate.failOn(), Set.of(), false, null);
    }

    public static String word(String written) {
        String word = written.strip().toLowerCase(Locale.ROOT).replace('-', '_');
        if (!WORDS.contains(word)) {
            throw new Refusal(Printable.quote(written) + " is not one of " + String.join(", ", WORDS));
        }
        return word;
    }

    public boolean isSet() {
        return failOnFindings || gates != null || !failOn.isEmpty() || !failOnWorld.isEmpty();
    }

    /** @throws Refusal if it asks for what a coherence run never has, and so would always pass */
    public void checkFitsCoherence() {
        Set<String> own = FindingRule.OF_COHERENCE.stream()
                .map(rule -> word(rule.label()))
                .collect(toSet());
        if (gates != null
                || !failOnWorld.isEmpty()
                || !failOn.stream().allMatch(word -> word.equals(ANY) || own.contains(word))) {
            throw new Refusal(
                    "a coherence run has no verdicts or citations; its gates are --fail-on-findings, and --fail-on with its rules");
        }
    }

    /** What was not checked never passes. Nor does a page that was not read, though that may be waived. */
    boolean names(Concern concern) {
        return (concern.nature() == Concern.Nature.UNCHECKED || concern.rule().equals(FindingRule.UNREAD_PAGE.label()))
                ? !failOn.isEmpty()
                : failOn.contains(concern.rule().toLowerCase(Locale.ROOT))
                        || (failOn.contains(ANY) && !concern.is(Verdict.SUPPORTED));
    }
}
