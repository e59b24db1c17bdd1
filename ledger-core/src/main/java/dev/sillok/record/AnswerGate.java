package dev.sillok.record;

import dev.sillok.ledger.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What decides each answer of a set, and then the set.
 *
 * @param failOn the verdicts and rules of findings that fail an answer; with none, any does
 * @param minPassed the share of the answers that must pass; with none, no answer may fail
 */
public record AnswerGate(List<String> failOn, @Nullable Double minPassed, Abstentions abstentions) {
    public static final AnswerGate DEFAULT = failingOn();

    /** How an answer that only abstains counts in the share that passed. It never fails a gate by itself. */
    public enum Abstentions {
        UNPASSED,
        PASSED,
        IGNORED
    }

    /** @throws Refusal if the share is not one */
    public AnswerGate {
        failOn = List.copyOf(failOn);
        if (minPassed != null && !(minPassed >= 0 && minPassed <= 1)) {
            throw new Refusal("--min-passed: expected a share from 0 to 1, such as 0.95");
        }
    }

    public static AnswerGate failingOn(String... words) {
        return new AnswerGate(List.of(words), null, Abstentions.UNPASSED);
    }

    public AnswerGate atLeast(double share) {
        return new AnswerGate(failOn, share, abstentions);
    }

    public AnswerGate counting(Abstentions how) {
        return new AnswerGate(failOn, minPassed, how);
    }

    /** Whether anything was asked for. If not, answers still pass or fail, and a command exits 0 either way. */
    public boolean isSet() {
        return !failOn.isEmpty() || minPassed != null;
    }
}
