package dev.sillok.report;

import static java.util.stream.Collectors.joining;

import dev.sillok.ledger.Text;
import dev.sillok.report.ClaimResult.Unsupported;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the phrases that are in doubt in the claim as its author wrote it, which may have markup and other words. */
final class UnsupportedWords {
    private static final String LETTER = "[\\p{L}\\p{M}\\p{N}]";
    private static final Pattern WORD = Pattern.compile(LETTER + "+");

    /** @param phrase less the words of context that are not written there */
    private record Found(MatchResult written, String phrase) {}

    private UnsupportedWords() {}

    /**
     * If none of them is written there, as when "Yes" answers a question, they all stand for the whole of it.
     *
     * @param offset where the written words begin, in code points
     */
    static List<Unsupported> in(String written, int offset, List<Text> phrases) {
        List<String> present =
                phrases.stream().filter(Text::isPresent).map(Text::value).toList();
        List<Unsupported> found = new ArrayList<>();
        int from = 0;
        for (String phrase : present) {
            Optional<Found> place = find(phrase, written, from);
            if (place.isPresent()) {
                from = place.get().written().end();
                found.add(new Unsupported(
                        offset + written.codePointCount(0, place.get().written().start()),
                        offset + written.codePointCount(0, from),
                        place.get().phrase()));
            }
        }
        int end = offset + written.codePointCount(0, written.length());
        return found.isEmpty()
                ? present.stream()
                        .map(phrase -> new Unsupported(offset, end, phrase))
                        .toList()
                : found;
    }

    /** A claim gains its context at the front, so that is the end from which a phrase is shortened until it is found. */
    private static Optional<Found> find(String phrase, String written, int from) {
        List<MatchResult> words = WORD.matcher(phrase).results().toList();
        for (int first = 0; first < words.size(); first++) {
            String wanted = words.subList(first, words.size()).stream()
                    .map(MatchResult::group)
                    .collect(joining("[^\\p{L}\\p{M}\\p{N}]++"));
            Matcher found = Pattern.compile("(?iu)\\p{Sc}?(?<!" + LETTER + ")" + wanted + "(?!" + LETTER + ")%?")
                    .matcher(written);
            if (found.find(from)) {
                return Optional.of(new Found(
                        found.toMatchResult(),
                        first == 0
                                ? phrase
                                : phrase.substring(words.get(first - 1).end()).replaceFirst("^[\\s:,;.)]+", "")));
            }
        }
        return Optional.empty();
    }
}
