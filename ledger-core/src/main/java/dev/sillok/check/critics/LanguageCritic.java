package dev.sillok.check.critics;

import static java.util.stream.Collectors.joining;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.circuit.Stance;
import dev.sillok.text.English;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The {@code language} critic. A judge that knows only English guesses at the rest, so there only the letters count. */
final class LanguageCritic {
    private static final Pattern FIGURE = Pattern.compile("-?\\d+(?:[.,]\\d+)*");
    private static final Pattern ENDING = Pattern.compile("[.!。\\s]+$");

    private LanguageCritic() {}

    static boolean applies(ComparedTexts texts) {
        return English.isForeign(texts.claim.text())
                || English.isForeign(texts.lines.stream().map(Line::text).collect(joining(" ")));
    }

    /** Support stands on the very same sentence, and that sentence with one other figure is a contradiction. */
    static Optional<Objection> letterForLetter(ComparedTexts texts) {
        String claim = bare(texts.claim);
        if (texts.lines.stream().anyMatch(line -> bare(line).equals(claim))) {
            return texts.answer.stance() == Stance.SUPPORTS ? Optional.empty() : Optional.of(unknown(texts));
        }
        List<String> claimed = figures(claim);
        for (Line line : texts.lines) {
            if (FIGURE.matcher(bare(line))
                    .replaceAll("0")
                    .equals(FIGURE.matcher(claim).replaceAll("0"))) {
                List<String> given = figures(bare(line));
                List<String> other = IntStream.range(0, claimed.size())
                        .filter(i -> !claimed.get(i)
                                .replaceAll("[.,]", "")
                                .equals(given.get(i).replaceAll("[.,]", "")))
                        .mapToObj(claimed::get)
                        .toList();
                if (other.size() == 1) {
                    return Optional.of(Objection.contradiction("number", other.get(0), line));
                }
            }
        }
        return Optional.of(unknown(texts));
    }

    private static Objection unknown(ComparedTexts texts) {
        return Objection.besideThePoint("language", texts.claim.text(), texts.closest());
    }

    private static String bare(Line line) {
        return ENDING.matcher(line.text()).replaceFirst("");
    }

    private static List<String> figures(String text) {
        return FIGURE.matcher(text).results().map(MatchResult::group).toList();
    }
}
