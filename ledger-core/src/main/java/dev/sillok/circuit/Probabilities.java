package dev.sillok.circuit;

import dev.sillok.ledger.Refusal;

/** A judge's belief in each {@link Stance}. The three add up to one. */
public record Probabilities(double supports, double contradicts, double neutral) {
    private static final double MAJORITY = 0.5;

    public Stance stance() {
        if (supports > MAJORITY) {
            return Stance.SUPPORTS;
        }
        return contradicts > MAJORITY ? Stance.CONTRADICTS : Stance.NEUTRAL;
    }

    /** @throws Refusal unless they are three probabilities that add up to one */
    public Probabilities checked() {
        double sum = supports + contradicts + neutral;
        if (Double.isNaN(sum) || Math.min(supports, Math.min(contradicts, neutral)) < 0 || Math.abs(sum - 1) > 0.01) {
            throw new Refusal("the judge's answer is not three probabilities that add up to one");
        }
        return this;
    }

    /** Four places that add up to one. Rounding twice changes nothing, so a recorded answer replays as itself. */
    public Probabilities rounded() {
        double sum = supports + contradicts + neutral;
        long yes = Math.round(supports / sum * 10_000);
        long no = Math.min(10_000 - yes, Math.round(contradicts / sum * 10_000));
        return new Probabilities(yes / 1e4, no / 1e4, (10_000 - yes - no) / 1e4);
    }
}
