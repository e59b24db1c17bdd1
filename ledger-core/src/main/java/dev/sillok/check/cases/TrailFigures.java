package dev.sillok.check.cases;

import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.TrailStep;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Tidy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Follows a claim's figures along its trail, to show where one changed in the retelling and which sources disagree. */
final class TrailFigures {
    private final List<Quantity> claimed;
    private final Map<Integer, List<Quantity>> figures = new HashMap<>();
    private final Set<Integer> superseded = new HashSet<>();

    /** The first spelling of each value that has been met. */
    private final List<Quantity> values = new ArrayList<>();

    private TrailFigures(String claim) {
        this.claimed = Quantities.of(Tidy.of(claim));
    }

    /** One for each source on the trail that gives a figure of the claimed kind. */
    static List<FiguresRead> of(String claim, List<TrailStep> trail, Function<Span, String> quote) {
        var all = new TrailFigures(claim);
        if (all.claimed.isEmpty()) {
            return List.of();
        }
        trail.forEach(step -> all.read(step, quote));
        return trail.stream().flatMap(step -> all.compare(step).stream()).toList();
    }

    private void read(TrailStep step, Function<Span, String> quote) {
        if (step.telling() != null) {
            figures.put(
                    step.snapshot(),
                    Quantities.of(Tidy.of(quote.apply(step.telling()))).stream()
                            .filter(given -> claimed.stream().anyMatch(given::isComparableTo))
                            .toList());
        }
        if (step.kind() == Edge.Kind.REVISES && step.by() != null) {
            superseded.add(step.by());
        }
    }

    private Optional<FiguresRead> compare(TrailStep step) {
        List<Quantity> own = figures.getOrDefault(step.snapshot(), List.of());
        if (own.isEmpty()) {
            return Optional.empty();
        }
        List<Quantity> before = step.by() == null ? claimed : figures.getOrDefault(step.by(), List.of());
        // Only with one figure on each side is it plain which stands for which.
        boolean standsIn = claimed.size() == 1 && own.size() == 1 && !superseded.contains(step.snapshot());
        return Optional.of(new FiguresRead(
                step.snapshot(),
                own.stream().map(Quantity::phrase).distinct().map(Text::of).toList(),
                before.stream()
                        .anyMatch(one -> own.stream().anyMatch(one::disagreesWith)
                                && own.stream().noneMatch(one::agreesWith)),
                standsIn ? Text.of(firstSpelling(own.get(0)).phrase()) : null));
    }

    private Quantity firstSpelling(Quantity given) {
        for (Quantity known : values) {
            if (known.value() == given.value() && known.agreesWith(given)) {
                return known;
            }
        }
        values.add(given);
        return given;
    }
}
