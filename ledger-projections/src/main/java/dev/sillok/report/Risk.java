package dev.sillok.report;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.record.Consensus;
import java.util.List;
import java.util.stream.Stream;

/** How far a claim's provenance can be relied on. It follows from what the sources show, never from the kind of claim. */
public record Risk(Level level, List<Signal> signals) {

    public enum Level {
        /** The world verdict is supported, and nothing on the trail is amiss. */
        LOW,
        /** It is supported with something amiss, or supported in part. */
        MEDIUM,
        HIGH
    }

    public enum Signal {
        NOT_CHECKED("it was not checked"),
        CUT_SHORT("a budget ended the trace, so a correction may be unread"),
        DISPUTED("an origin or a correction says otherwise"),
        RETRACTED("a source that it rests on is retracted"),
        CIRCULAR("its sources cite one another"),
        UNBACKED("its origin does not state it"),
        FIGURE_CHANGED("the figure changed in the retelling"),
        MISSING_UPSTREAM("a source that it rests on was not seen"),
        UNNAMED_SOURCE("it rests on a source that is not named"),
        NO_ORIGIN("no original was reached"),
        SINGLE_REPORT("only one report stands behind it"),
        UNSUPPORTED("no origin states it");

        private final String words;

        Signal(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    static Risk of(boolean checked, boolean cutShort, Verdict world, Consensus consensus, Provenance provenance) {
        if (!checked) {
            return new Risk(Level.HIGH, List.of(Signal.NOT_CHECKED));
        }
        List<Signal> signals = Stream.of(Signal.values())
                .filter(signal -> signal == Signal.CUT_SHORT ? cutShort : shows(signal, world, consensus, provenance))
                .toList();
        if (world == Verdict.SUPPORTED) {
            return new Risk(signals.isEmpty() ? Level.LOW : Level.MEDIUM, signals);
        }
        return new Risk(world == Verdict.PARTIAL ? Level.MEDIUM : Level.HIGH, signals);
    }

    private static boolean shows(Signal signal, Verdict world, Consensus consensus, Provenance provenance) {
        boolean located = provenance.status() == Provenance.Status.LOCATED;
        Stream<Provenance.Missing> missing = provenance.trail().stream().flatMap(step -> step.missing().stream());
        return switch (signal) {
            case NOT_CHECKED, CUT_SHORT -> false;
            case DISPUTED ->
                world == Verdict.CONTRADICTED || world == Verdict.CONFLICTING || consensus == Consensus.CONTESTED;
            case RETRACTED, CIRCULAR, UNBACKED ->
                provenance.objections().stream()
                        .anyMatch(objection -> objection.critic().equals(Words.of(signal)));
            case FIGURE_CHANGED -> provenance.trail().stream().anyMatch(step -> step.changed() && step.by() != null);
            case MISSING_UPSTREAM -> !located && missing.anyMatch(upstream -> upstream.locator() != null);
            case UNNAMED_SOURCE -> !located && missing.anyMatch(upstream -> upstream.locator() == null);
            case NO_ORIGIN -> !located;
            case SINGLE_REPORT -> !located && consensus == Consensus.ISOLATED;
            case UNSUPPORTED -> consensus == Consensus.UNSUPPORTED && world == Verdict.UNRESOLVED;
        };
    }
}
