package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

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

    /** Nothing in the passage agrees with one of the statement's figures. */
    static Optional<Objection> missing(ComparedTexts texts) {
        List<Quantity> given = texts.all(Quantities::of);
        if (texts.lines.stream().anyMatch(line -> INDIRECT.matcher(line.text()).find())) {
            return Optional.empty();
        }
        boolean dated = !texts.all(Dates::of).isEmpty();
        return claimed(texts).stream()
                .filter(claimed -> !mayBeWorkedOut(claimed, dated))
                .filter(claimed -> given.stream().noneMatch(claimed::agreesWith))
                .findFirst()
                .map(claimed -> Objection.omission("number", claimed.phrase()));
    }

    /** A small number may be had by counting a list, and a duration from dates. */
    private static boolean mayBeWorkedOut(Quantity claimed, boolean dated) {
        if (claimed.unit() != null) {
            return dated && claimed.unit().dimension().equals("time");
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
