package dev.sillok.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds what may be the names in a tidied sentence: its runs of capitalised words. */
public final class Names {
    private static final Pattern RUN = Pattern.compile(
            "(?<![\\p{L}\\p{M}\\d°])\\p{Lu}[\\p{L}\\p{M}\\d]*+(?:[ -]\\p{Lu}[\\p{L}\\p{M}\\d]*+){0,12}+");
    private static final Set<String> NOT_NAMES = Words.setOf(
            "Mr Mrs Ms Dr Prof Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mondays Tuesdays Wednesdays"
                    + " Thursdays Fridays Saturdays Sundays");

    private Names() {}

    /**
     * @param start where it stands in its sentence
     * @param sure false for a lone first word, which has a capital whatever it is
     */
    public record Name(String text, int start, int end, Set<String> stems, boolean sure) {
        /** "Voss" may be "Hanna Voss", but "Peter Voss" may not. */
        public boolean mayBe(Name other) {
            return isWithin(other)
                    || other.isWithin(this)
                    || text.equals(other.initials())
                    || other.text.equals(initials());
        }

        /** Tim is within Timothy. */
        private boolean isWithin(Name other) {
            return stems.stream()
                    .allMatch(stem ->
                            other.stems.stream().anyMatch(whole -> whole.startsWith(stem) || stem.startsWith(whole)));
        }

        private String initials() {
            return text.replaceAll("\\P{Lu}", "");
        }
    }

    public static List<Name> of(String sentence) {
        List<Name> names = new ArrayList<>();
        Matcher run = RUN.matcher(Dates.blanked(sentence));
        while (run.find()) {
            List<Words.Word> words = Words.of(run.group()).stream()
                    .filter(word -> word.text().length() > 1 && !NOT_NAMES.contains(word.text()))
                    .filter(word -> !Words.isFigure(word.stem()))
                    .toList();
            if (!words.isEmpty()) {
                int start = sentence.indexOf(words.get(0).text(), run.start());
                names.add(new Name(
                        sentence.substring(start, run.end()),
                        start,
                        run.end(),
                        words.stream().map(Words.Word::stem).collect(Collectors.toSet()),
                        start > 1 || words.size() > 1));
            }
        }
        return names;
    }
}
