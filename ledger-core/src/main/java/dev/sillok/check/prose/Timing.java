package dev.sillok.check.prose;

import dev.sillok.check.prose.Difference.Kind;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.text.Dates;
import java.util.Optional;

/** Tells a change from a contradiction, by the times that two sentences speak of, or else by when they were said. */
final class Timing {
    private Timing() {}

    /** Empty if they only tell of two occasions. */
    static Optional<Pair> place(Pair pair, Clause one, Clause other) {
        Optional<Times> ours = Times.of(pair.one().text());
        Optional<Times> theirs = Times.of(pair.other().text());
        if (pair.difference().kind() == Kind.DATE) {
            return Optional.of(pair).filter(unused -> isOneEvent(pair, one, other));
        }
        if (ours.isPresent() && theirs.isPresent()) {
            return ours.get().overlaps(theirs.get()) ? Optional.of(pair) : change(pair, ours.get(), theirs.get());
        }
        Optional<Times> first = ours.or(() -> Times.said(pair.one().date()));
        Optional<Times> second = theirs.or(() -> Times.said(pair.other().date()));
        // What has happened stays so, however long after it is told. But each of a series tells of its own time.
        boolean settled = one.isPast() && other.isPast() && !isOfASeries(pair);
        if (!settled
                && first.isPresent() != second.isPresent()
                && ours.or(() -> theirs).filter(Times::lasting).isPresent()) {
            // "From 2030" narrows a statement, as a place would.
            return Optional.of((first.isPresent() ? pair.reversed() : pair).as(Outcome.EXCEPTION));
        }
        return settled || first.isEmpty() || second.isEmpty() || first.get().overlaps(second.get())
                ? Optional.of(pair)
                : change(pair, first.get(), second.get());
    }

    private static boolean isOneEvent(Pair pair, Clause one, Clause other) {
        boolean years = Dates.of(one.text()).stream().anyMatch(date -> date.year() > 0)
                && Dates.of(other.text()).stream().anyMatch(date -> date.year() > 0);
        // With no year, "in March" is the March nearest to when it was said.
        boolean relative = !years && !pair.one().date().equals(pair.other().date());
        return !relative && !one.isOfAMeasure() && !other.isOfAMeasure() && !(isOfASeries(pair) && isNews(pair));
    }

    private static boolean isOfASeries(Pair pair) {
        return !pair.one().date().equals(pair.other().date())
                && (pair.one().document().equals(pair.other().document())
                        || pair.one().document().isInSeriesWith(pair.other().document()));
    }

    /** Whether the later date had not come when the earlier text was written. */
    private static boolean isNews(Pair pair) {
        return isAfter(pair.one(), pair.other()) || isAfter(pair.other(), pair.one());
    }

    private static boolean isAfter(Assertion late, Assertion early) {
        return Times.said(early.date())
                .flatMap(written -> Times.of(late.text()).filter(told -> told.start() >= written.start()))
                .isPresent();
    }

    /** A narrower case at another time is neither. */
    private static Optional<Pair> change(Pair pair, Times first, Times second) {
        return pair.outcome() == Outcome.EXCEPTION
                ? Optional.empty()
                : Optional.of((first.start() <= second.start() ? pair : pair.reversed()).as(Outcome.CHANGE));
    }
}
