package dev.sillok.record;

/**
 * The circuit wins only if it is right more often than the bare model, fails on no case, and is known to have cost at
 * most this many times as much.
 *
 * @param bareScope what the bare model is given to read
 */
public record WinRule(double maxCostRatio, Scope bareScope) {
    public static final WinRule USUAL = new WinRule(2, Scope.POOL);

    public enum Scope {
        /** Every version that the case's cutoff admits. */
        POOL,
        /** Only those of them that the circuit begins with. */
        INITIAL
    }
}
