package dev.sillok.check.cases;

import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What a report needs from the language rules. It is recorded as a case stops, so that no report has to run them. */
public final class Derivations {
    private Derivations() {}

    static List<CaseEvent> of(String claim, ReadingState readings, Function<Span, String> quote) {
        WorldAssessed world = readings.world();
        var events = new ArrayList<CaseEvent>(EvidenceClaims.of(readings, quote));
        events.addAll(TrailFigures.of(claim, world == null ? List.of() : world.trail(), quote));
        return events;
    }

    /** The same for a case that was recorded without them. */
    public static List<CaseEvent> of(String claim, List<CaseEvent> recorded, Function<Span, String> quote) {
        var readings = new ReadingState();
        recorded.forEach(readings::evolve);
        return of(claim, readings, quote);
    }
}
