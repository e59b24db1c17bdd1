package dev.sillok.text.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Full stops, with whether each ends its sentence. Text has few that are hard, so more are made from it: a title becomes
 * one that nobody has seen, and a sentence is made to end in an abbreviation or a letter.
 */
final class StopExamples {
    record Stop(String before, String after, boolean ends) {}

    private static final List<String> TITLES = List.of("Mr.", "Mrs.", "Ms.", "Dr.", "Prof.", "Sen.", "Gov.", "Rep.");

    private final List<Stop> stops = new ArrayList<>();
    private final List<String> closing = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final Random random;

    private StopExamples(Random random) {
        this.random = random;
    }

    static List<Stop> of(List<List<Example>> paragraphs, Random random) {
        var examples = new StopExamples(random);
        List<Example> all = paragraphs.stream().flatMap(List::stream).toList();
        all.forEach(examples::collect);
        List<Example> whole = all.stream().filter(StopExamples::isWhole).toList();
        for (int i = 0; i + 1 < whole.size(); i++) {
            examples.add(whole.get(i), whole.get(i + 1).text().strip());
        }
        return examples.stops;
    }

    private static boolean isWhole(Example sentence) {
        return sentence.size() > 3 && sentence.text().matches("[\"“]?[\\p{Lu}\\d].{0,280}\\. ?");
    }

    /** The abbreviations that may close a phrase, and the words that stand before a name. */
    private void collect(Example sentence) {
        for (int i = 1; i + 1 < sentence.size(); i++) {
            String word = sentence.entries().get(i).written().strip();
            Tag next = sentence.entries().get(i + 1).tag();
            if (word.matches("\\p{L}[\\p{L}.]*\\.") && (next == Tag.COMMA || next == Tag.IN || next.isFinite())) {
                closing.add(word.substring(0, word.length() - 1));
            } else if (word.matches("\\p{Lu}\\p{Ll}{6,}") && next.isName()) {
                titles.add(word);
            }
        }
    }

    private void add(Example sentence, String next) {
        String text = sentence.text().strip();
        int at = 0;
        for (Example.Entry entry : sentence.entries()) {
            int start = at;
            at += entry.written().length();
            // The teacher often misses the end of a sentence after an abbreviation, but a name never opens with "The".
            if (entry.written().endsWith(". ") && at < text.length() && !Character.isLowerCase(text.charAt(at))) {
                String after = text.substring(at);
                add(text.substring(0, at - 2), after, opensWithSmallWord(sentence, entry));
                if (TITLES.contains(entry.written().strip())) {
                    add(text.substring(0, start) + unseenTitle(), after, false);
                    add(text.substring(0, start) + unseenTitle(), text.substring(start), false);
                }
            }
        }
        String body = text.substring(0, text.length() - 1);
        add(body, next, true);
        Example.Entry last = sentence.entries().get(sentence.size() - 2);
        if (last.tag().isName() && last.relation() != Relation.MOD && body.endsWith(last.written())) {
            String letter = Character.toString('A' + random.nextInt(26));
            String abbreviation = random.nextInt(8) == 0 ? letter : closing.get(random.nextInt(closing.size()));
            boolean alone = abbreviation.contains(".") || abbreviation.equals(letter);
            add(
                    (alone ? body.substring(0, body.length() - last.written().length()) : body + " ") + abbreviation,
                    next,
                    true);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A sentence may have the same word twice.
    private static boolean opensWithSmallWord(Example sentence, Example.Entry before) {
        for (int i = 0; i + 1 < sentence.size(); i++) {
            if (sentence.entries().get(i) == before) {
                Tag tag = sentence.entries().get(i + 1).tag();
                return List.of(Tag.DT, Tag.PRP, Tag.PRPS, Tag.IN, Tag.CC, Tag.EX)
                        .contains(tag);
            }
        }
        return false;
    }

    /** A title is shortened by cutting it, or by leaving out its vowels. */
    private String unseenTitle() {
        String title = titles.get(random.nextInt(titles.size()));
        String letters = random.nextBoolean()
                ? title
                : title.charAt(0) + title.substring(1).replaceAll("[aeiouy]", "");
        return letters.substring(0, Math.min(letters.length(), 3 + random.nextInt(3)));
    }

    private void add(String before, String after, boolean ends) {
        if (FullStops.isDoubtful(before)) {
            stops.add(new Stop(before, after, ends));
        }
    }
}
