package dev.sillok.coherence.proposals;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.scan.Vocabulary;
import dev.sillok.record.coherence.Merge;
import dev.sillok.text.ContentWords;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds names that are spelt alike by sorting and hashing, so that no name is compared with more than a few. */
final class Spelling {
    /** Takes two names that may be one. */
    interface Candidates {
        void add(int name, int other, Merge.Reason reason);
    }

    /** How many of its neighbours in sorted order a name is compared with. */
    private static final int WINDOW = 6;

    /** An abbreviation that fits more names than this says little about any. */
    private static final int MAX_EXPANSIONS = 3;

    private static final int MIN_LETTERS = 5;
    private static final Pattern BREAK = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern MARKS = Pattern.compile("\\p{M}+|['’]s\\b");
    private static final Pattern SUFFIX = Pattern.compile("(?<=\\p{L}{4})(?:ship|alty|s)$");
    private static final Set<String> FILLERS =
            Set.of("the", "of", "a", "an", "and", "is", "was", "has", "mr", "mrs", "ms", "dr", "prof");

    /** @param bag its words in sorted order */
    private record Name(int number, List<String> words, String bag, String letters) {}

    private final Map<Integer, Name> names = new LinkedHashMap<>();
    private final boolean verbs;

    /** @param verbs whether to reduce words to their stems, which would make one of too many proper names */
    Spelling(Vocabulary vocabulary, IntStream numbers, boolean verbs) {
        this.verbs = verbs;
        numbers.forEach(number -> {
            List<String> words = words(vocabulary.spelling(number), verbs);
            if (!words.isEmpty()) {
                names.put(
                        number,
                        new Name(number, words, words.stream().sorted().collect(joining(" ")), String.join("", words)));
            }
        });
    }

    private static List<String> words(String name, boolean verbs) {
        String bare =
                MARKS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        return BREAK.splitAsStream(bare)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .map(word -> verbs
                        ? ContentWords.stems(word).stream().findFirst().orElse(word)
                        : SUFFIX.matcher(word).replaceFirst(""))
                .toList();
    }

    void search(Candidates found) {
        var firstWithBag = new HashMap<String, Name>();
        var firstWithLetters = new HashMap<String, Name>();
        for (Name name : names.values()) {
            Name alike = firstWithBag.putIfAbsent(name.bag(), name);
            Name runTogether = firstWithLetters.putIfAbsent(name.letters(), name);
            Stream.of(alike, runTogether)
                    .filter(other -> other != null && figures(other).equals(figures(name)))
                    .forEach(other -> found.add(other.number(), name.number(), Merge.Reason.SAME_WORDS));
        }
        neighbours(Name::letters, found);
        neighbours(name -> new StringBuilder(name.letters()).reverse().toString(), found);
        abbreviations(found);
    }

    /** A slip of one letter leaves either the start or the end of a name as it was. */
    private void neighbours(Function<Name, String> key, Candidates found) {
        record Keyed(String key, Name name) {}
        List<Keyed> sorted = names.values().stream()
                .map(name -> new Keyed(key.apply(name), name))
                .sorted(comparing(Keyed::key))
                .toList();
        for (int i = 0; i < sorted.size(); i++) {
            for (Keyed other : sorted.subList(i + 1, Math.min(sorted.size(), i + 1 + WINDOW))) {
                Name name = sorted.get(i).name();
                if (isMisspelling(name.words(), other.name().words())) {
                    found.add(name.number(), other.name().number(), Merge.Reason.NEAR_SPELLING);
                }
            }
        }
    }

    /** In a short word or a code, one letter makes another word: IA is not PA. */
    private static boolean isMisspelling(List<String> one, List<String> other) {
        if (one.size() != other.size()) {
            return false;
        }
        int[] differing = IntStream.range(0, one.size())
                .filter(i -> !one.get(i).equals(other.get(i)))
                .toArray();
        if (differing.length != 1) {
            return false;
        }
        String word = one.get(differing[0]);
        String slip = other.get(differing[0]);
        return Math.max(word.length(), slip.length()) >= MIN_LETTERS && !hasDigit(word + slip) && isOneSlip(word, slip);
    }

    /** One letter added, dropped or changed, or two swapped. */
    private static boolean isOneSlip(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int head = 0;
        while (head < shorter && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int left = one.length() - head - tail;
        int right = other.length() - head - tail;
        return Math.max(left, right) == 1
                || (left == 2
                        && right == 2
                        && one.charAt(head) == other.charAt(head + 1)
                        && one.charAt(head + 1) == other.charAt(head));
    }

    private void abbreviations(Candidates found) {
        Map<String, List<Name>> written =
                names.values().stream().collect(groupingBy(name -> String.join(" ", name.words())));
        var expansions = new LinkedHashMap<Name, List<Name>>();
        for (Name name : names.values()) {
            shortForms(name.words())
                    .flatMap(form ->
                            written.getOrDefault(form, List.of()).stream().limit(1))
                    .filter(brief -> !brief.words().equals(name.words()))
                    .forEach(brief -> expansions
                            .computeIfAbsent(brief, unused -> new ArrayList<>())
                            .add(name));
        }
        expansions.forEach((brief, full) -> {
            if (full.size() <= MAX_EXPANSIONS) {
                full.forEach(name -> found.add(name.number(), brief.number(), Merge.Reason.ABBREVIATION));
            }
        });
    }

    /** With initials, without its middle names, and as an acronym. */
    private static Stream<String> shortForms(List<String> words) {
        if (words.size() < 2 || words.stream().anyMatch(Spelling::hasDigit)) {
            return Stream.empty();
        }
        String last = words.get(words.size() - 1);
        List<String> initials = words.stream()
                .map(word -> Character.toString(word.codePointAt(0)))
                .toList();
        return Stream.of(
                        initials.get(0) + " " + last,
                        String.join(" ", initials.subList(0, words.size() - 1)) + " " + last,
                        words.get(0) + " " + last,
                        String.join("", initials),
                        String.join(" ", initials))
                .distinct();
    }

    /** District 4 is not district 5, nor Henry II Henry III, however alike they look. */
    private static List<String> figures(Name name) {
        return name.words().stream()
                .filter(word -> hasDigit(word) || word.matches("[ivx]{1,5}"))
                .toList();
    }

    private static boolean hasDigit(String word) {
        return word.chars().anyMatch(Character::isDigit);
    }

    /** Many names have a word in common, so one must have all of the other's. Labels are few, and one word will do. */
    boolean shareWords(int one, int other) {
        Name name = names.get(one);
        Name second = names.get(other);
        if (name == null || second == null || !figures(name).equals(figures(second))) {
            return false;
        }
        return verbs
                ? !Collections.disjoint(name.words(), second.words())
                : name.words().containsAll(second.words()) || second.words().containsAll(name.words());
    }
}
