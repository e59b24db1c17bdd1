package dev.sillok.text.reading;

import static java.util.stream.Collectors.toSet;

import dev.sillok.run.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the sources that fit a reference's author and title. Words must agree whole: nothing is matched by likeness. */
final class Titles {
    /** An entry is searched for a title in this many of its parts and characters. */
    private static final int PARTS = 16;

    private static final int REACH = 1_000;

    /** So many sources of one name are as ambiguous as more would be. */
    private static final int NAMESAKES = 200;

    private static final Pattern BREAK = Pattern.compile(
            "[;|()\\[\\]\"“”–—…]|[.,:?](?![\\p{L}\\d])| - |(?<!\\p{L})['‘]|['’](?!\\p{L})|['’]s (?=\\p{Lu})| by (?=\\p{Lu}|the )|(?<!\\S)"
                    + Terms.PIN);
    private static final Pattern SIGNAL = Pattern.compile("^" + Terms.SIGNAL);
    private static final Pattern SUBTITLE = Pattern.compile(": | [-–—|·] ");
    private static final Pattern QUOTED = Pattern.compile("[\"“][^\"“”]++[\"”]");
    private static final Pattern DATE_THEN_TITLE = Pattern.compile("[.,]? ?\\(\\d{4}[a-z]?\\)\\. \\p{L}++ \\p{Ll}");

    /** From the surest to the least sure. */
    private enum Form {
        TITLE,
        /** Without its subtitle or its site's name. */
        MAIN_TITLE,
        /** A file's name of one word, which only a whole entry can mean. */
        STEM
    }

    private record Name(TitlePage page, Form form, Set<String> years) {}

    /** Neighbouring parts of an entry, which may be a title. */
    private record Run(Entry entry, int first, int last) {
        int start() {
            return entry.parts.get(first).start();
        }

        int end() {
            return entry.parts.get(last).end();
        }

        String text() {
            return entry.text.substring(start(), end());
        }

        String after() {
            return entry.text.substring(end());
        }

        boolean isAll() {
            return others().noneMatch(part -> !Terms.ofName(part).isEmpty());
        }

        Stream<String> others() {
            return Stream.concat(
                            entry.parts.stream().limit(first),
                            entry.parts.stream().skip(last + 1L))
                    .map(Part::text);
        }

        List<String> authors() {
            return entry.parts.stream()
                    .limit(first)
                    .map(Part::text)
                    .filter(part -> !Terms.ofName(part).isEmpty())
                    .toList();
        }

        /** An author or a publisher may be the title of some page, and is not what is cited. */
        boolean mayBeTheTitle() {
            Matcher quoted = QUOTED.matcher(entry.text);
            return isAll()
                    || !(TitlePage.isOrganisation(text().strip())
                            || (first == 0 && DATE_THEN_TITLE.matcher(after()).lookingAt())
                            || (quoted.find() && (end() <= quoted.start() || start() >= quoted.end())));
        }
    }

    private record Part(int start, int end, String text) {}

    private record Entry(String text, List<Part> parts) {
        static Entry of(String written) {
            String text = Terms.ACCESSED
                    .matcher(written.substring(0, Math.min(written.length(), REACH)))
                    .replaceAll("");
            text = SIGNAL.matcher(text).replaceFirst("") + ";";
            var parts = new ArrayList<Part>();
            int start = 0;
            for (Matcher end = BREAK.matcher(text); parts.size() < PARTS && end.find(); start = end.end()) {
                String part = text.substring(start, end.start()).strip();
                if (!Terms.of(part).isEmpty()) {
                    parts.add(new Part(start, end.start(), part));
                }
            }
            return new Entry(text, parts);
        }

        Stream<Run> runs() {
            return IntStream.range(0, parts.size())
                    .boxed()
                    .flatMap(
                            first -> IntStream.range(first, parts.size()).mapToObj(last -> new Run(this, first, last)));
        }
    }

    private record Fit(Name name, Run run, String key) {
        Set<String> borneOut() {
            return run.others().filter(name.page::bearsOut).collect(toSet());
        }

        /** Whether this one's words are only some of the other's. */
        boolean isWithin(Fit other) {
            return other.run.first <= run.first && run.last <= other.run.last && key.length() < other.key.length();
        }

        boolean isExact() {
            return name.form == Form.TITLE && name.years.equals(Terms.years(run.text()));
        }
    }

    private final NavigableMap<String, List<Name>> names = new TreeMap<>();
    private final Map<String, List<TitlePage>> authors = new HashMap<>();

    void add(Source source, String stem) {
        var page = TitlePage.of(source);
        for (String title : page.titles()) {
            add(page, title, Form.TITLE);
            SUBTITLE.matcher(title)
                    .results()
                    .map(end -> title.substring(0, end.start()))
                    .filter(main -> Terms.of(main).size() > 1)
                    .limit(PARTS)
                    .forEach(main -> index(key(main), new Name(page, Form.MAIN_TITLE, Terms.years(title))));
        }
        add(page, stem, key(stem).contains(" ") ? Form.TITLE : Form.STEM);
        Stream.concat(
                        page.authors().stream(),
                        Terms.ofName(stem).stream().limit(Terms.years(stem).size()))
                .distinct()
                .forEach(author -> authors.computeIfAbsent(author, unused -> new ArrayList<>())
                        .add(page));
    }

    private void add(TitlePage page, String title, Form form) {
        index(key(title), new Name(page, form, Terms.years(title)));
    }

    private void index(String key, Name name) {
        if (key.codePoints().anyMatch(Character::isLetter)) {
            names.computeIfAbsent(key, unused -> new ArrayList<>()).add(name);
        }
    }

    /** A year may stand anywhere in a title or beside it, so it is compared apart. */
    private static String key(String title) {
        return String.join(" ", Terms.of(Terms.YEAR.matcher(title).replaceAll(" ")));
    }

    /**
     * All that fit equally well.
     *
     * @param byStem whether one word is enough to name a file
     */
    List<Source> find(String words, boolean byStem) {
        if (names.isEmpty()) {
            return List.of();
        }
        Entry entry = Entry.of(words);
        List<Fit> fits = entry.runs()
                .flatMap(this::fits)
                .filter(fit -> fit.name.form != Form.STEM || (byStem && fit.run.isAll()))
                .filter(Titles::agrees)
                .limit(NAMESAKES)
                .toList();
        List<Fit> longest = fits.stream()
                .filter(fit -> fits.stream().noneMatch(fit::isWithin))
                .toList();
        List<Set<String>> credits = longest.stream().map(Fit::borneOut).toList();
        List<Fit> credited = IntStream.range(0, longest.size())
                .filter(i -> credits.stream()
                        .noneMatch(more -> more.size() > credits.get(i).size() && more.containsAll(credits.get(i))))
                .mapToObj(longest::get)
                .toList();
        return credited.isEmpty()
                ? byAuthorAndYear(entry)
                : credited.stream()
                        .filter(fit -> fit.isExact()
                                || credited.stream().noneMatch(other -> other.isExact() && other.key.equals(fit.key)))
                        .map(fit -> fit.name.page.source())
                        .distinct()
                        .toList();
    }

    /** A search engine cuts a long title short, and marks that with dots. */
    private Stream<Fit> fits(Run run) {
        String key = key(run.text());
        boolean cut = run.after().matches("(?s)(?:\\.\\.|…).*") || run.text().endsWith("..");
        return names
                .subMap(key, true, cut && key.split(" ", 3).length > 2 ? key + Character.MAX_VALUE : key, true)
                .values()
                .stream()
                .flatMap(List::stream)
                .map(name -> new Fit(name, run, key));
    }

    /** Another year, subtitle or author makes another work. */
    private static boolean agrees(Fit fit) {
        Set<String> inTitle = Terms.years(fit.run.text());
        Set<String> given = inTitle.isEmpty() ? Terms.years(fit.run.entry.text) : inTitle;
        Set<String> own = fit.name.years;
        boolean dated = own.isEmpty()
                ? fit.name.page.credits().containsAll(inTitle)
                : given.isEmpty() || given.containsAll(own);
        return dated
                && fit.run.mayBeTheTitle()
                && !(fit.name.form == Form.MAIN_TITLE && fit.run.after().matches("(?s): \\p{L}.*"))
                && !fit.name.page.disowns(fit.run.authors());
    }

    boolean hasAuthor(String words) {
        return !byAuthorAndYear(Entry.of(words)).isEmpty();
    }

    /** "Ferro, 2021", and no more. */
    private List<Source> byAuthorAndYear(Entry entry) {
        List<String> name = Terms.ofName(entry.text);
        Set<String> years = Terms.years(entry.text);
        return name.isEmpty() || years.size() != 1
                ? List.of()
                : authors.getOrDefault(name.get(name.size() - 1), authors.getOrDefault(name.get(0), List.of())).stream()
                        .filter(page -> page.credits().containsAll(name)
                                && page.credits().containsAll(years))
                        .limit(NAMESAKES)
                        .map(TitlePage::source)
                        .toList();
    }

    /** Whether these words are the source's title, or its main part. */
    boolean areOf(String words, Source source) {
        return names.getOrDefault(key(words), List.of()).stream()
                .anyMatch(name ->
                        name.form != Form.STEM && name.page.source().id().equals(source.id()));
    }
}
