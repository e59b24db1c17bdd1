package dev.sillok.check.critics;

import static java.util.stream.Collectors.joining;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The {@code quotation} critic: words between quotation marks must be the source's own. */
final class QuotationCritic {
    private static final Pattern QUOTED = Pattern.compile(
            "(?<![\\p{L}\\d])\"([^\"]{12,2000})\"|(?<![\\p{L}\\d])'(\\p{L}(?:[^']|'(?=\\p{L})){11,300}+)'");
    private static final Pattern BREAK =
            Pattern.compile("\\p{L}{0,30}\\[[^\\]]{0,60}]\\p{L}{0,30}|\\.\\.\\.|\\. \\. \\.");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+(?:'\\p{L}+)?");

    /** A shorter run between marks is as likely a title or a term. */
    private static final int LEAST_WORDS = 4;

    private static final int LEAST_STEMS = 3;

    /** The share of its words that a sentence needs to be the one that is misquoted. */
    private static final double SAME_SENTENCE = 0.6;

    private QuotationCritic() {}

    /** What an ellipsis leaves out is a negation. */
    static Optional<Objection> doctored(ComparedTexts texts) {
        for (String quotation : quotations(texts)) {
            for (Line line : texts.lines) {
                List<String> omitted = omissions(quotation, words(line.text())).orElse(List.of());
                if (omitted.stream().anyMatch(ContentWords::isNegated)) {
                    return Optional.of(Objection.contradiction("quotation", quotation, line));
                }
            }
        }
        return Optional.empty();
    }

    /** The passage has nearly these words, and not exactly. If it has nothing like them, the quote may be elsewhere. */
    static Optional<Objection> altered(ComparedTexts texts) {
        String passage = words(texts.lines.stream().map(Line::text).collect(joining(" ")));
        return quotations(texts).stream()
                .filter(quotation ->
                        !isATitle(quotation) && omissions(quotation, passage).isEmpty())
                // An answer often repeats the question that it was asked, which is nobody's words in the source.
                .filter(quotation -> !texts.claim.text().contains("question \"" + quotation))
                .filter(quotation -> texts.lines.stream().anyMatch(line -> resembles(quotation, line)))
                .findFirst()
                .map(quotation -> Objection.omission("quotation", quotation));
    }

    private static List<String> quotations(ComparedTexts texts) {
        return QUOTED.matcher(texts.claim.text())
                .results()
                .map(found -> found.group(1) != null ? found.group(1) : found.group(2))
                .filter(quotation -> WORD.matcher(quotation).results().count() >= LEAST_WORDS)
                .toList();
    }

    /** What stands between the quotation's pieces, if the text has them all in order. */
    private static Optional<List<String>> omissions(String quotation, String text) {
        var omitted = new ArrayList<String>();
        int done = -1;
        for (String piece : BREAK.splitAsStream(quotation)
                .map(QuotationCritic::words)
                .filter(words -> !words.isBlank())
                .toList()) {
            int start = text.indexOf(piece, Math.max(0, done));
            if (start < 0) {
                return Optional.empty();
            }
            if (done >= 0) {
                omitted.add(text.substring(done, start));
            }
            done = start + piece.length() - 1;
        }
        return Optional.of(omitted);
    }

    private static boolean isATitle(String quotation) {
        return ContentWords.of(quotation).stream()
                .filter(word -> word.text().length() > 1)
                .noneMatch(word -> Character.isLowerCase(word.text().charAt(0)));
    }

    private static boolean resembles(String quotation, Line line) {
        Set<String> stems = ContentWords.stems(quotation);
        return stems.size() >= LEAST_STEMS
                && stems.stream().filter(line.stems()::contains).count() >= SAME_SENTENCE * stems.size();
    }

    /** In lower case and between spaces, as a writer may change the case and the punctuation of a quotation. */
    private static String words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(joining(" ", " ", " "));
    }
}
