package dev.sillok.check.cases;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Stance;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.EvidenceStructured;
import dev.sillok.record.CaseEvent.EvidenceStructured.Slot;
import dev.sillok.record.Evidence;
import dev.sillok.record.coherence.Value;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Tidy;
import dev.sillok.text.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns the quotes of a verdict into structured claims, so that sources which disagree become a finding. Where a probe has one
 * figure or date, and every quote gives one in its place, they are compared by value. Otherwise each affirms or denies the probe.
 */
final class EvidenceClaims {
    /** A probe's one figure or date, and how to find what a sentence has in its place. */
    private record Blank(String written, Function<String, List<Filler>> fillers) {}

    private record Filler(String value, boolean agrees) {}

    private EvidenceClaims() {}

    static List<EvidenceStructured> of(ReadingState readings, Function<Span, String> quote) {
        // The judge weighs a passage whole, so its first span, the one that matters most, stands for it.
        var passages = new HashSet<Integer>();
        Map<Integer, List<Evidence>> byProbe = readings.evidence().stream()
                .filter(piece -> piece.stance() != Stance.NEUTRAL && passages.add(piece.passage()))
                .collect(groupingBy(
                        piece -> readings.passages().get(piece.passage()).probe(), TreeMap::new, Collectors.toList()));
        var claims = new ArrayList<EvidenceStructured>();
        byProbe.forEach((probe, evidence) -> {
            List<Slot> slots = slots(readings.probes().get(probe), evidence, quote);
            for (int i = 0; i < evidence.size(); i++) {
                Evidence piece = evidence.get(i);
                claims.add(new EvidenceStructured(
                        probe, piece.span(), piece.stance(), slots.size() == evidence.size() ? slots.get(i) : null));
            }
        });
        return claims;
    }

    private static List<Slot> slots(String probe, List<Evidence> evidence, Function<Span, String> quote) {
        String statement = Tidy.of(probe).replaceFirst("\\.$", "");
        return blank(statement).stream()
                .flatMap(blank -> evidence.stream()
                        .flatMap(piece -> object(blank, piece, quote.apply(piece.span())).stream())
                        .map(object -> new Slot(
                                Text.of(statement.replace(blank.written(), "…")),
                                Text.of(object),
                                Values.of(object).map(Value::toText).orElse(null))))
                .toList();
    }

    /** The one value that bears out the judge: like the probe's if the passage supports it, and unlike it if not. */
    private static Optional<String> object(Blank blank, Evidence piece, String quote) {
        List<Filler> fillers = blank.fillers().apply(Tidy.of(quote));
        return fillers.size() == 1 && fillers.get(0).agrees() == (piece.stance() == Stance.SUPPORTS)
                ? Optional.of(fillers.get(0).value())
                : Optional.empty();
    }

    private static Optional<Blank> blank(String statement) {
        if (ContentWords.isNegated(statement)) {
            return Optional.empty();
        }
        List<Quantity> figures = Quantities.of(statement);
        if (figures.size() == 1) {
            Quantity figure = figures.get(0);
            return Optional.of(new Blank(
                    figure.text(),
                    sentence -> Quantities.of(sentence).stream()
                            .filter(figure::isRivalOf)
                            .map(other -> new Filler(other.text(), figure.agreesWith(other)))
                            .toList()));
        }
        List<Moment> dates = Dates.of(statement);
        if (!figures.isEmpty() || dates.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(new Blank(
                dates.get(0).text(),
                sentence -> Dates.of(sentence).stream()
                        .filter(other -> other.year() > 0 && other.until() == other.year() && !other.loose())
                        .map(other -> new Filler(iso(other), dates.get(0).agreesWith(other)))
                        .toList()));
    }

    private static String iso(Moment date) {
        return date.year()
                + IntStream.of(date.month(), date.day())
                        .takeWhile(field -> field > 0)
                        .mapToObj(field -> (field < 10 ? "-0" : "-") + field)
                        .collect(joining());
    }
}
