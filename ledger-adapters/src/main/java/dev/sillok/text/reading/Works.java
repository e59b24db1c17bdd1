package dev.sillok.text.reading;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Months;
import dev.sillok.text.blocks.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The works in a report's notes and lists, for the citations that name one again: by author and year, or in a short form. */
final class Works {
    static final String DATE = "(?:(?:1[5-9]|20)\\d\\d[a-z]?|n\\.d\\.(?:-[a-z])?)";

    /** "Id. at 7", but not "ID cards" or "Idem, Another Title". */
    static final String SAME =
            "(?:(?i:ibid(?:em)?\\b\\.?)|[Ii]d\\.|[Ii]dem\\b\\.?|(?i:loc\\. ?cit\\.))(?![,:]? \\p{Lu}\\p{L}++(?: \\p{L}++)?(?:[,(]| \\(|\\.?$))";

    private static final String NAME =
            "(?<name>(?:\\p{Ll}{2,3} )?\\p{Lu}[\\p{L}'’-]++(?: (?:\\p{Lu}[\\p{L}'’-]++|and|&|of|et al\\.)){0,5}+)";
    private static final Pattern IBID = Pattern.compile("(?:^|[.,(] ?)(?:" + Terms.SIGNAL + ")?" + SAME);
    private static final Pattern BACK =
            Pattern.compile("(?:" + Terms.SIGNAL + ")?(?:" + NAME + "(?:, \\p{Lu}[^,;()]{1,80}+)?,? )?"
                    + "(?:(?i:(?:(?:supra|above|(?<ahead>infra)),? |\\(|(?<=see )|^)(?:(?:foot)?note|fn?\\.?|n\\.?) ?)(?<note>\\d{1,3}+)\\b"
                    + "|\\bsupra\\b(?!-)|(?i:\\b(?:op|loc)\\. ?cit\\b))");

    private static final Pattern DATED = Pattern.compile("(?<![\\d/])" + DATE + "(?![\\d/\\p{L}])");
    private static final Pattern BRACKETED = Pattern.compile("(?<=\\()" + DATE + "(?=[,)])");
    private static final Pattern FIRST = Pattern.compile("[,(\"“:|]|(?<=[\\p{L})]{2})\\. | [-–—] | & | et al|\\d");
    private static final Pattern SEVERAL = Pattern.compile("&| and |\\bet al\\b|\\p{Lu}\\., \\p{Lu}\\p{Ll}");
    private static final Pattern ABBREVIATION =
            Pattern.compile("(?<=[(\\[])\\p{Lu}{2,8}(?=[)\\]])|(?<=hereinafter )[^)\\]]++");

    /** Dashes stand for the authors of the entry above. */
    private static final Pattern REPEATED = Pattern.compile("[-–—_]{2,}");

    private static final Pattern PINNED =
            Pattern.compile("(?:[,:]? " + Terms.PIN + "|[, ] ?\\d{1,3}(?:[–-]\\d{1,3})?)\\W*+$");
    private static final Pattern SIGNAL = Pattern.compile("^" + Terms.SIGNAL);

    /** So many works of one author are as ambiguous as more would be. */
    private static final int NAMESAKES = 200;

    private static final int REACH = 300;

    /** One of the works that an entry gives. */
    static final class Work {
        private final String words;
        private final int at;
        private final boolean labelled;
        private final Set<String> terms;
        private final String date;
        private String authors;
        private List<Reference> references;

        private Work(String words, int at, boolean labelled, List<Reference> references) {
            this.words = SIGNAL.matcher(words.substring(0, Math.min(words.length(), REACH)))
                    .replaceFirst("");
            this.at = at;
            this.labelled = labelled;
            this.references = references;
            this.terms = Set.copyOf(Terms.of(PINNED.matcher(this.words).replaceFirst("")));
            String dated = Terms.ACCESSED.matcher(this.words).replaceAll("");
            Optional<Matcher> found = Stream.of(BRACKETED, DATED)
                    .map(pattern -> pattern.matcher(dated))
                    .filter(Matcher::find)
                    .findFirst();
            this.date = found.map(Matcher::group).orElse("");
            this.authors = found.map(year -> dated.substring(0, year.start())).orElse(dated);
        }

        private boolean isLinked() {
            return references.stream().anyMatch(reference -> reference.address() != null);
        }

        /** Any name of its first author, and the acronym of a body. A title has only its first word. */
        private Stream<String> keys() {
            String first = FIRST.split(authors, 2)[0];
            List<String> name = Terms.ofName(first);
            boolean proper = Wording.words(first).stream()
                    .allMatch(word -> word.length() < 4
                            || !Character.isLowerCase(word.charAt(0))
                            || ContentWords.isFunctionWord(word));
            Stream<String> abbreviation = ABBREVIATION
                    .matcher(words)
                    .results()
                    .flatMap(found -> Terms.ofName(found.group()).stream().limit(1));
            return proper && name.size() < 8
                    ? Stream.of(
                                    name.stream(),
                                    abbreviation,
                                    Stream.of(Terms.acronym(first)).filter(letters -> letters.length() > 1))
                            .flatMap(keys -> keys)
                    : name.stream().limit(1);
        }
    }

    private final Map<String, List<Work>> byAuthor = new HashMap<>();
    private final Map<String, NavigableMap<Integer, List<Work>>> byNote = new HashMap<>();
    private String lastAuthors = "";
    private boolean dated;

    Work add(@Nullable String label, int at, String words, List<Reference> references) {
        var work = new Work(words, at, label != null, references);
        if (label != null) {
            byNote.computeIfAbsent(label.replace("^", ""), unused -> new TreeMap<>())
                    .computeIfAbsent(at, unused -> new ArrayList<>())
                    .add(work);
        }
        if (work.isLinked() || !isShort(words)) {
            work.authors = REPEATED.matcher(work.authors).lookingAt() ? lastAuthors : work.authors;
            lastAuthors = work.authors;
            dated |= label == null && !work.date.isEmpty();
            work.keys()
                    .flatMap(key -> Stream.of(key, key + " " + year(work.date)))
                    .distinct()
                    .forEach(key -> {
                        List<Work> namesakes = byAuthor.computeIfAbsent(key, unused -> new ArrayList<>());
                        if (namesakes.size() < NAMESAKES) {
                            namesakes.add(work);
                        }
                    });
        }
        return work;
    }

    private static String year(String date) {
        return date.substring(0, Math.min(date.length(), 4));
    }

    static boolean isShort(String words) {
        String start = words.substring(0, Math.min(words.length(), REACH));
        return IBID.matcher(start).find() || BACK.matcher(start).find();
    }

    static String withoutShortForms(String words) {
        return BACK.matcher(IBID.matcher(words).replaceAll("")).replaceAll("");
    }

    /** Whether the list is one that is cited by author and year. */
    boolean areDated() {
        return dated;
    }

    boolean hasAuthor(String name) {
        return !of(name, "").isEmpty();
    }

    /** What "Ferro and Lund, 2021b" cites. Empty if no entry fits. */
    List<Reference> cited(String name, String date) {
        List<Work> sameYear = of(name, " " + year(date));
        List<Work> fitting = sameYear.stream()
                .filter(work -> work.date.equals(date) || work.date.length() == 4 || date.length() == 4)
                .toList();
        boolean several = SEVERAL.matcher(name).find();
        List<Work> alike = rather(
                rather(fitting, work -> work.date.equals(date)),
                work -> SEVERAL.matcher(work.authors).find() == several);
        // Two authors are both named, so "et al." stands for three or more.
        return oneOf(rather(
                alike,
                work -> !name.contains("et al")
                        || work.authors.contains("et al")
                        || SEVERAL.matcher(work.authors).results().count() > 1));
    }

    private List<Work> of(String name, String year) {
        List<String> names = Terms.ofName(name.replaceFirst(" and (?:colleagues|others|co-?workers)", ""));
        if (names.isEmpty()) {
            return List.of();
        }
        return byAuthor.getOrDefault(names.get(0) + year, List.of()).stream()
                .filter(work -> Terms.ofName(year.isEmpty() ? work.words : work.authors)
                        .containsAll(names.subList(1, names.size())))
                .filter(work -> !name.matches(Months.NAMES) || work.authors.startsWith(name + ","))
                .toList();
    }

    /**
     * What a work in a note stands for. Notes must be asked in their order, as one short form may point to another.
     *
     * @param abridged whether it may be an earlier entry with words left out, as "Ferro, Sorrel Dam, 7" is
     */
    List<Reference> resolve(Work work, List<Reference> previous, boolean abridged) {
        if (work.isLinked()) {
            return work.references;
        }
        List<Reference> meant = IBID.matcher(work.words).find() ? previous : back(work.words, work.at);
        if (meant.isEmpty() && (abridged || PINNED.matcher(work.words).find())) {
            meant = oneOf(earlier(of(FIRST.split(work.words, 2)[0], ""), work.at).stream()
                    .filter(full -> full.terms.containsAll(work.terms)
                            && (full.isLinked() || !work.terms.containsAll(full.terms)))
                    .toList());
        }
        work.references = meant.isEmpty() ? work.references : meant;
        return work.references;
    }

    /** What "Ferro, supra note 2" or "Ferro, op. cit." cites. Empty if the words are no such thing. */
    List<Reference> back(String words, int at) {
        Matcher form = BACK.matcher(words);
        if (!form.find()) {
            return List.of();
        }
        String name = requireNonNullElse(form.group("name"), "");
        List<Work> meant =
                form.group("note") == null ? List.of() : note(form.group("note"), at, form.group("ahead") != null);
        List<Work> named = meant.stream()
                .filter(work -> work.terms.containsAll(Terms.ofName(name)))
                .toList();
        if (!named.isEmpty()) {
            return named.stream()
                    .flatMap(work -> work.references.stream())
                    .distinct()
                    .toList();
        }
        // Notes are renumbered as a text is edited, so where name and number disagree the name is trusted.
        List<String> title = Terms.ofName(words.substring(form.start(), form.end())
                .replaceFirst("(?i)(?:supra|infra|above|\\(|op\\.|loc\\.).*", ""));
        List<Reference> found = oneOf(rather(earlier(of(name, ""), at), work -> work.terms.containsAll(title)));
        if (found.isEmpty() && meant.size() == 1) {
            return meant.get(0).references; // It may give its work by a link alone.
        }
        return found.isEmpty() ? List.of(Reference.MISSING) : found;
    }

    private List<Work> note(String number, int at, boolean ahead) {
        NavigableMap<Integer, List<Work>> notes = byNote.getOrDefault(number, new TreeMap<>());
        return Stream.of(ahead ? null : notes.lowerEntry(at), notes.higherEntry(at))
                .flatMap(Stream::ofNullable)
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(List.of());
    }

    /** Those in the notes before it, or else those anywhere. */
    private static List<Work> earlier(List<Work> works, int at) {
        return rather(works.stream().filter(work -> work.at != at).toList(), work -> work.labelled && work.at < at);
    }

    private static List<Work> rather(List<Work> works, Predicate<Work> better) {
        return works.stream().anyMatch(better) ? works.stream().filter(better).toList() : works;
    }

    private static List<Reference> oneOf(List<Work> works) {
        return works.isEmpty()
                ? List.of()
                : Reference.oneOf(works.stream().map(work -> work.references).toList());
    }
}
