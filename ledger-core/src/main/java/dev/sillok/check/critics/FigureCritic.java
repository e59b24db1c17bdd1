package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Unit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code number} and {@code unit} critics. A negated statement asserts no figure, so it is left alone. */
final class FigureCritic {
    /** Words that give an amount without a figure. */
    private static final Pattern INDIRECT = Pattern.compile(
            "(?i)\\b(?:half|halved|(?:third|quarter|fifth|tenth)s? of|(?:doubl|tripl)ed?|twice|dozen|decade|century"
                    + "|fortnight|one in)\\b");

    /** The largest whole numbers that may be worked out: with what they count, and bare. */
    private static final int COUNTED = 10;

    private static final int SUMMED = 100;

    private FigureCritic() {}

    static Optional<Objection> differsOnTheMatter(ComparedTexts texts) {
        return differing(texts, texts.onTheSameMatter());
    }

    static Optional<Objection> differsNearTheMatter(ComparedTexts texts) {
        return differing(texts, texts.nearTheMatter());
    }

    /** A sentence is the statement itself with another figure, which is enough to overrule a neutral judge. */
    static Optional<Objection> differsAlone(ComparedTexts texts) {
        return ActorCritic.unnamed(texts).isPresent()
                ? Optional.empty()
                : differing(
                        texts,
                        texts.onTheSameMatter().stream()
                                .filter(line -> texts.matter.containsAll(line.matter()))
                                .toList());
    }

    /** One of these sentences gives another figure, and none near the matter gives the claimed one. */
    private static Optional<Objection> differing(ComparedTexts texts, List<Line> lines) {
        for (Quantity claimed : claimed(texts)) {
            boolean given = texts.lines.stream()
                    .filter(line -> texts.share(line.understood()) >= ComparedTexts.NEAR)
                    .anyMatch(line -> line.quantities().stream().anyMatch(claimed::agreesWith));
            for (Line line : given ? List.<Line>of() : lines) {
                List<Quantity> others = line.quantities().stream()
                        .filter(claimed::disagreesWith)
                        .filter(other -> claimed(texts).stream().noneMatch(other::agreesWith))
                        .toList();
                // Several may add up to the claimed one.
                if (others.size() == 1 && !ContentWords.isNegated(line.text())) {
                    String critic = claimed.differsOnlyInUnit(others.get(0)) ? "unit" : "number";
                    return Optional.of(Objection.contradiction(critic, claimed.phrase(), line));
                }
            }
        }
        return Optional.empty();
    }

    /** Nothing in the passage gives one of the statement's figures, or only something that could be misread as it. */
    static Optional<Objection> missing(ComparedTexts texts) {
        boolean negated = ContentWords.isNegated(texts.claim.text());
        List<Quantity> given = withQuotedEnds(
                texts.all(text -> negated && !ContentWords.isNegated(text) ? List.<Quantity>of() : Quantities.of(text)),
                texts.claim.quantities());
        boolean indirect = texts.lines.stream()
                .anyMatch(line -> INDIRECT.matcher(line.text()).find());
        boolean dated = !texts.all(Dates::of).isEmpty();
        for (Quantity claimed : texts.claim.quantities()) {
            // A denial turns a bound round, so only its sign and unit can be held to the source's.
            boolean misread = given.stream()
                    .anyMatch(other -> negated
                            ? claimed.looksLike(other)
                                    && !claimed.isOpen()
                                    && !other.isOpen()
                                    && !claimed.agreesWith(other)
                            : couldBeMisread(claimed, other));
            boolean excused = !misread && (negated || indirect || mayBeWorkedOut(claimed, dated));
            if (!excused && !isGiven(claimed, given, misread)) {
                return Optional.of(Objection.omission("number", claimed.phrase()));
            }
        }
        return Optional.empty();
    }

    /** A range gives each of its ends to a statement that has both, as "2-4%" does to "2% to 4%". */
    private static List<Quantity> withQuotedEnds(List<Quantity> given, List<Quantity> claimed) {
        Stream<Quantity> ends = given.stream()
                .filter(range -> range.interval().isRange())
                .filter(range -> range.ends().stream().allMatch(end -> hasEnd(claimed, end)))
                .flatMap(range -> range.ends().stream());
        return Stream.concat(given.stream(), ends).toList();
    }

    /** As "up to 60" for 60, 10% for 10 percentage points, and "more than 100" for "more than 200". */
    private static boolean couldBeMisread(Quantity claimed, Quantity other) {
        return other.isUnread()
                || claimed.isUnread()
                || (!other.supports(claimed)
                        && (claimed.looksLike(other) || (claimed.isRivalOf(other) && claimed.agreesWith(other))));
    }

    /** @param strictly whether to pass over figures of other things, which may fit by chance */
    private static boolean isGiven(Quantity claimed, List<Quantity> given, boolean strictly) {
        List<Quantity> own = given.stream()
                .filter(other -> !strictly || isOfItsKind(claimed, other))
                .toList();
        return own.stream().anyMatch(other -> other.supports(claimed))
                || (claimed.interval().isRange() && claimed.ends().stream().allMatch(end -> hasEnd(given, end)))
                || isAChange(claimed, given);
    }

    /** A bare number may be anything's. So may a count, if it is the very number and not just inside a bound. */
    private static boolean isOfItsKind(Quantity claimed, Quantity other) {
        if (claimed.isComparableTo(other)) {
            return true;
        }
        boolean bare = other.unit() == null && other.counted().isEmpty();
        return claimed.isOpen()
                ? claimed.unit() == null && claimed.counted().isEmpty() && other.unit() == null
                : bare || claimed.unit() == null;
    }

    private static boolean hasEnd(List<Quantity> given, Quantity end) {
        return given.stream().flatMap(other -> other.ends().stream()).anyMatch(end::agreesWith);
    }

    /** From 40% to 44% is 4 percentage points. */
    private static boolean isAChange(Quantity claimed, List<Quantity> given) {
        List<Quantity> shares = given.stream()
                .filter(other -> Unit.PERCENT.equals(other.unit()) && !other.isOpen() && !other.isUnread())
                .flatMap(other -> other.ends().stream())
                .toList();
        return claimed.isInPoints()
                && shares.stream()
                        .anyMatch(one -> shares.stream()
                                .anyMatch(other -> one.value() != other.value()
                                        && one.pointsAbove(other).supports(claimed)));
    }

    /** A small number may be had by counting a list, a fraction from two counts, and a duration from dates. */
    private static boolean mayBeWorkedOut(Quantity claimed, boolean dated) {
        if (claimed.unit() != null) {
            return claimed.unit().equals(Unit.WHOLE) || (dated && claimed.unit().isTime());
        }
        return claimed.value() % 1 == 0 && claimed.value() <= (claimed.counted().isEmpty() ? SUMMED : COUNTED);
    }

    /** Whether the sentence has a figure of a claimed kind that cannot be the claimed one. */
    static boolean disputes(ComparedTexts texts, Line line) {
        return claimed(texts).stream()
                .anyMatch(claimed -> line.quantities().stream().anyMatch(claimed::disagreesWith));
    }

    static boolean lacksAFigure(ComparedTexts texts, Line line) {
        return claimed(texts).stream()
                .anyMatch(claimed -> line.quantities().stream().noneMatch(claimed::agreesWith));
    }

    private static List<Quantity> claimed(ComparedTexts texts) {
        return ContentWords.isNegated(texts.claim.text()) ? List.of() : texts.claim.quantities();
    }
}
