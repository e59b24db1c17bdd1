package dev.sillok.check.prose;

import dev.sillok.record.ProseEvent;
import dev.sillok.record.ProseEvent.Modality;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.run.Progress;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import dev.sillok.text.Quantities;
import dev.sillok.text.Tidy;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds where a report contradicts itself. No judge is asked, so it takes only what code can point to: all the words of one claim
 * in another, with a different figure or date, or denied.
 */
public final class SelfCheck {
    /** A total is what a sentence gives when it narrows nothing. */
    private static final Set<String> WHOLE = ContentWords.stems("total overall altogether");

    private static final int LONGEST = 1_000;

    /** The longer may add a verb and a subject to a table's headings, and no more. */
    private static final int MOST_ADDED = 3;

    private SelfCheck() {}

    public static List<ProseEvent> rulings(List<String> claims) {
        var report = new Document("", "");
        List<String> tidied = claims.stream().map(Tidy::of).toList();
        tidied.forEach(report::hear);
        Set<String> said = new HashSet<>();
        List<Assertion> assertions = IntStream.range(0, claims.size())
                .filter(claim -> tidied.get(claim).length() <= LONGEST && said.add(tidied.get(claim)))
                .mapToObj(claim -> Assertion.of(claim, report, tidied.get(claim), "", ""))
                .toList();
        return new PairIndex(assertions)
                .proposals(SelfCheck::clash, Progress.NONE).stream()
                        .<ProseEvent>map(Pair::ruling)
                        .toList();
    }

    private static Optional<Pair> clash(Assertion one, Assertion other) {
        boolean turned = matter(one).size() > matter(other).size();
        Assertion brief = turned ? other : one;
        Assertion full = turned ? one : other;
        if (matter(brief).isEmpty() || !matter(full).containsAll(matter(brief))) {
            return Optional.empty();
        }
        Clause ours = Clause.of(one.text());
        Clause theirs = Clause.of(other.text());
        Difference difference = Difference.between(ours, theirs);
        boolean exact = switch (difference.kind()) {
            case FIGURE ->
                figures(one) == 1 && figures(other) == 1 && dates(one).equals(dates(other));
            case DENIAL -> figures(one) == figures(other) && dates(one).equals(dates(other));
            case DATE -> figures(one) + figures(other) == 0 && isOfOneEvent(ours) && isOfOneEvent(theirs);
            default -> false;
        };
        boolean same =
                matter(brief).equals(matter(full)) ? isDefinite(brief) || isDefinite(full) : isTotalOf(brief, full);
        boolean stated = Stream.of(one, other).allMatch(claim -> Modalities.of(claim.text(), false) == Modality.STATED);
        if (!exact
                || !same
                || !stated
                || ours.isOfAnotherNumber(theirs)
                || !ours.qualifiers(theirs).isEmpty()
                || !theirs.qualifiers(ours).isEmpty()) {
            return Optional.empty();
        }
        var subject = new Sameness(full.subject().map(Party::words).orElse("The report"), true, List.of());
        return Optional.of(new Pair(one, other, subject, difference, Outcome.CONTRADICTION));
    }

    /** "The model" may be another in each section, and "the Orlow tram" and "revenue" may not. */
    private static boolean isDefinite(Assertion claim) {
        Clause clause = Clause.of(claim.text());
        return !claim.text().contains(": ") // A cell's headings may look like a clause.
                && clause.parse().isClause()
                && claim.subject()
                        .filter(party -> party.named() || party.stems().size() > 1 || clause.isOfAMeasure())
                        .isPresent();
    }

    /** Whether a table's total is what a sentence gives, which names no party that the table does not. */
    private static boolean isTotalOf(Assertion cell, Assertion sentence) {
        return !Collections.disjoint(WHOLE, cell.matter())
                && matter(sentence).size() - matter(cell).size() <= MOST_ADDED
                && sentence.names().stream().allMatch(cell::mentions)
                && !Clause.of(cell.text()).parse().isClause()
                && Clause.of(sentence.text()).parse().isClause();
    }

    private static boolean isOfOneEvent(Clause clause) {
        return clause.isPast()
                && !clause.isOfAMeasure()
                && Dates.of(clause.text()).size() == 1;
    }

    private static Set<String> matter(Assertion claim) {
        Set<String> matter = new HashSet<>(claim.matter());
        matter.removeAll(WHOLE);
        return matter;
    }

    private static int figures(Assertion claim) {
        return Quantities.of(claim.text()).size();
    }

    private static List<String> dates(Assertion claim) {
        return Dates.of(claim.text()).stream().map(Moment::text).toList();
    }
}
