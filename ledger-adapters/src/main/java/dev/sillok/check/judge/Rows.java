package dev.sillok.check.judge;

import dev.sillok.circuit.Judge;
import dev.sillok.text.ContentWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What the heads score in a question, a row for each: the pair as a whole, then the statement's words, then the passage's
 * sentences.
 */
record Rows(Judge.Question question, List<MatchResult> words, List<MatchResult> sentences) {
    private static final Pattern SENTENCE = Pattern.compile("(?s)\\S.*?(?:[.!?][\"')\\]]{0,3}(?= [^\\p{Ll}])|\\z)");

    /** What plain matching can tell the heads about a row. They were trained on these, in this order. */
    enum Sign {
        WORD,
        SENTENCE,
        CONTENT,
        FIGURE,
        CAPITAL,
        /** The share of a word's stems that the passage lacks. */
        MISSING,
        /** The same for the one sentence that has most of the statement's. */
        MISSING_NEARBY,
        COPIED_WITH_PREVIOUS,
        COPIED_WITH_NEXT,
        /** The share of the statement's stems that a sentence has. */
        SHARED,
        /** In thousands of characters. */
        LENGTH
    }

    static Rows of(Judge.Question question) {
        return new Rows(
                question,
                ContentWords.written(question.statement()),
                SENTENCE.matcher(question.passage()).results().toList());
    }

    int count() {
        return 1 + words.size() + sentences.size();
    }

    int ofWord(int word) {
        return 1 + word;
    }

    int ofSentence(int sentence) {
        return 1 + words.size() + sentence;
    }

    float[][] signs() {
        float[][] signs = new float[count()][Sign.values().length];
        Set<String> claimed = ContentWords.stems(question.statement());
        Set<String> given = ContentWords.stems(question.passage());
        set(signs[0], Sign.SHARED, 1 - missing(claimed, given));
        set(signs[0], Sign.LENGTH, question.passage().length() / 1000.0);
        List<Set<String>> each = new ArrayList<>();
        for (MatchResult sentence : sentences) {
            float[] row = signs[ofSentence(each.size())];
            Set<String> stems = ContentWords.stems(sentence.group());
            each.add(stems);
            set(row, Sign.SENTENCE, 1);
            set(row, Sign.SHARED, 1 - missing(claimed, stems));
            set(row, Sign.LENGTH, sentence.group().length() / 1000.0);
        }
        Set<String> nearest = each.stream()
                .min(Comparator.comparingDouble(stems -> missing(claimed, stems)))
                .orElse(Set.of());
        Set<String> copied = new HashSet<>(neighbours(ContentWords.written(question.passage())));
        List<String> neighbours = neighbours(words);
        for (int i = 0; i < words.size(); i++) {
            float[] row = signs[ofWord(i)];
            String word = words.get(i).group();
            Set<String> stems = ContentWords.stems(word);
            set(row, Sign.WORD, 1);
            set(row, Sign.CONTENT, !stems.isEmpty());
            set(row, Sign.FIGURE, stems.stream().anyMatch(ContentWords::isFigure));
            set(row, Sign.CAPITAL, i > 0 && Character.isUpperCase(word.codePointAt(0)));
            set(row, Sign.MISSING, missing(stems, given));
            set(row, Sign.MISSING_NEARBY, missing(stems, nearest));
            set(row, Sign.COPIED_WITH_PREVIOUS, i > 0 && copied.contains(neighbours.get(i - 1)));
            set(row, Sign.COPIED_WITH_NEXT, i < neighbours.size() && copied.contains(neighbours.get(i)));
        }
        return signs;
    }

    /** Each word but the last, with the one after it. */
    private static List<String> neighbours(List<MatchResult> words) {
        List<String> pairs = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            pairs.add((words.get(i - 1).group() + " " + words.get(i).group()).toLowerCase(Locale.ROOT));
        }
        return pairs;
    }

    private static double missing(Set<String> wanted, Set<String> given) {
        return (double) wanted.stream().filter(stem -> !given.contains(stem)).count() / Math.max(1, wanted.size());
    }

    private static void set(float[] row, Sign sign, boolean holds) {
        set(row, sign, holds ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal")
    private static void set(float[] row, Sign sign, double value) {
        row[sign.ordinal()] = (float) value;
    }
}
