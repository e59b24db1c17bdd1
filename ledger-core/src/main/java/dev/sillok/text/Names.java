package dev.sillok.text;

import dev.sillok.text.grammar.Lexicon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds what may be the names in a tidied sentence: its runs of capitalised words. */
public final class Names {
    private static final Pattern RUN = Pattern.compile(
            "(?<![\\p{L}\\p{M}\\d°])\\p{Lu}[\\p{L}\\p{M}\\d]*+(?:[ -]\\p{Lu}[\\p{L}\\p{M}\\d]*+){0,12}+");
    private static final Set<String> NOT_NAMES = ContentWords.setOf(
            "Mr Mrs Ms Dr Prof Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mondays Tuesdays Wednesdays"
                    + " Thursdays Fridays Saturdays Sundays");

    private static final Pattern STAND_IN = Pattern.compile("(?:He|His|She|Her|The (?:company|firm|business|group"
            + "|organi[sz]ation|agency|charity|club|team|band|town|city|village|country|island|ship|vessel|boat|building|site"
            + "|plant|film|album|book|series|show|drug|product|device|project|scheme|event))\\b");
    private static final Pattern BEFORE_SUBJECT = Pattern.compile("(?:(?:In|On|By|Since) [^,]{1,20}, )?.{0,4}");

    private static final Memo<List<Name>> READ = new Memo<>(Names::read);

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

        /** A lone first word is one only if it is no ordinary word. */
        public boolean isParty() {
            return sure || !Lexicon.isCommon(text.toLowerCase(Locale.ROOT));
        }

        public boolean opens(String sentence) {
            return BEFORE_SUBJECT.matcher(sentence).region(0, start).matches();
        }

        /** Tim is within Timothy, but TLX1 is not within TLX12. */
        private boolean isWithin(Name other) {
            return stems.stream()
                    .allMatch(stem -> other.stems.stream()
                            .anyMatch(whole -> isCode(stem)
                                    ? whole.equals(stem)
                                    : whole.startsWith(stem) || stem.startsWith(whole)));
        }

        private static boolean isCode(String stem) {
            return stem.chars().anyMatch(Character::isDigit);
        }

        private String initials() {
            return text.replaceAll("\\P{Lu}", "");
        }
    }

    /** Whether it opens with words such as "she" or "the company", which stand for whoever was last named. */
    public static boolean opensWithStandIn(String sentence) {
        return STAND_IN.matcher(sentence).lookingAt();
    }

    /** The name that a sentence opens with, after any date, article or title. */
    public static Optional<Name> subjectOf(String sentence) {
        return of(sentence).stream().findFirst().filter(name -> name.opens(sentence));
    }

    public static List<Name> of(String sentence) {
        return READ.of(sentence);
    }

    private static List<Name> read(String sentence) {
        List<Name> names = new ArrayList<>();
        Matcher run = RUN.matcher(Dates.blanked(sentence));
        while (run.find()) {
            List<ContentWords.Word> words = ContentWords.of(run.group()).stream()
                    .filter(word -> word.text().length() > 1 && !NOT_NAMES.contains(word.text()))
                    .filter(word -> !ContentWords.isFigure(word.stem()))
                    .toList();
            if (!words.isEmpty()) {
                int start = sentence.indexOf(words.get(0).text(), run.start());
                names.add(new Name(
                        sentence.substring(start, run.end()),
                        start,
                        run.end(),
                        Collections.unmodifiableSet(
                                words.stream().map(ContentWords.Word::stem).collect(Collectors.toSet())),
                        start > 1 || words.size() > 1));
            }
        }
        return List.copyOf(names);
    }
}
