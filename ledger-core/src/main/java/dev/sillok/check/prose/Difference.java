package dev.sillok.check.prose;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.grammar.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

/** The point on which two sentences part, as far as code can tell, and each one's words for it. */
record Difference(Kind kind, List<String> one, List<String> other) {
    enum Kind {
        FIGURE,
        DENIAL,
        /** Their verbs, as in "raise" and "cut". */
        DEED,
        DATE,
        WORDS
    }

    /** More words than this that the other lacks are a sentence's own business, and no point of difference. */
    private static final int FEW_WORDS = 6;

    static Difference between(Clause one, Clause other) {
        return figures(one.text(), other.text())
                .or(() -> denial(one, other))
                .or(() -> deeds(one, other))
                .or(() -> dates(one.text(), other.text()))
                .orElseGet(() -> new Difference(Kind.WORDS, words(one, other), words(other, one)));
    }

    /** Whether code can point to it, so that the judge only has to agree. */
    boolean isExact() {
        return kind != Kind.WORDS && kind != Kind.DEED;
    }

    private static Optional<Difference> figures(String one, String other) {
        List<String> ours = disputed(one, other);
        List<String> theirs = disputed(other, one);
        return ours.isEmpty() || theirs.isEmpty()
                ? Optional.empty()
                : Optional.of(new Difference(Kind.FIGURE, ours, theirs));
    }

    private static List<String> disputed(String one, String other) {
        List<Quantity> theirs = Quantities.of(other);
        return Quantities.of(one).stream()
                .filter(figure -> {
                    List<Quantity> rivals = theirs.stream()
                            .filter(rival -> figure.isRivalOf(rival) || countAlike(figure, one, rival, other))
                            .toList();
                    // A bound may be met by chance, by a figure of something else.
                    return !rivals.isEmpty()
                            && (figure.isOpen() ? rivals : theirs).stream().noneMatch(figure::agreesWith);
                })
                .map(Quantity::text)
                .toList();
    }

    /** A bare figure, as in a table's cell, counts whatever its sentence names. */
    private static boolean countAlike(Quantity figure, String one, Quantity rival, String other) {
        return figure.unit() == null
                && rival.unit() == null
                && (figure.counted().isEmpty() || rival.counted().isEmpty())
                && ContentWords.stems(one).containsAll(ContentWords.stems(rival.counted()))
                && ContentWords.stems(other).containsAll(ContentWords.stems(figure.counted()));
    }

    private static Optional<Difference> denial(Clause one, Clause other) {
        return one.denies(other) == other.denies(one)
                ? Optional.empty()
                : Optional.of(new Difference(Kind.DENIAL, negations(one), negations(other)));
    }

    private static List<String> negations(Clause clause) {
        return ContentWords.written(clause.text()).stream()
                .map(MatchResult::group)
                .filter(ContentWords::isNegated)
                .toList();
    }

    private static Optional<Difference> deeds(Clause one, Clause other) {
        return one.deed()
                .filter(ours -> !other.has(ours))
                .flatMap(ours -> other.deed()
                        .filter(theirs -> !one.has(theirs))
                        .map(theirs -> new Difference(Kind.DEED, List.of(ours), List.of(theirs))));
    }

    private static Optional<Difference> dates(String one, String other) {
        if (Times.lasts(one) || Times.lasts(other)) {
            return Optional.empty();
        }
        List<String> ours = unmatched(Dates.of(one), Dates.of(other));
        List<String> theirs = unmatched(Dates.of(other), Dates.of(one));
        return ours.isEmpty() || theirs.isEmpty()
                ? Optional.empty()
                : Optional.of(new Difference(Kind.DATE, ours, theirs));
    }

    private static List<String> unmatched(List<Moment> ours, List<Moment> theirs) {
        return ours.stream()
                .filter(date -> theirs.stream().noneMatch(date::agreesWith))
                .map(Moment::text)
                .distinct()
                .toList();
    }

    private static List<String> words(Clause clause, Clause other) {
        Set<String> matter = Assertion.matterOf(clause.text());
        List<String> own = ContentWords.of(clause.text()).stream()
                .filter(word -> matter.contains(word.stem()))
                .map(ContentWords.Word::text)
                .filter(word -> !other.has(word))
                .distinct()
                .toList();
        if (own.isEmpty()) { // They part on a small word, such as "for" and "against".
            Set<String> theirs = other.parse().words().stream().map(Word::lower).collect(Collectors.toSet());
            own = clause.parse().words().stream()
                    .filter(word -> word.isWordy() && !theirs.contains(word.lower()))
                    .map(Word::text)
                    .toList();
        }
        return own.size() <= FEW_WORDS ? own : List.of();
    }
}
