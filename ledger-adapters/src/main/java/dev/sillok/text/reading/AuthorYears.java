package dev.sillok.text.reading;

import dev.sillok.text.Months;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads citations by author and year: "Ferro, 2021b" in brackets, and "Ferro (2021)" in a sentence. */
final class AuthorYears {
    private static final String DATES =
            "(?<dates>" + Works.DATE + "(?:[,;] ?(?:" + Works.DATE + "|[a-z]\\b(?!\\.))){0,9}+)";
    private static final Pattern AUTHOR_YEAR =
            Pattern.compile("(?<name>(?:\\p{Ll}{2,3} ){0,2}\\p{Lu}[\\p{L}&., '’-]{0,120}?),? " + DATES + Asides.PIN);
    private static final Pattern YEARS =
            Pattern.compile("(?<=[\\p{L}.'’\\x00] )[(\\[]" + DATES + Asides.PIN + "[)\\]]");
    private static final Pattern AUTHORS = Pattern.compile(
            "(?:\\b(?:\\p{Lu}[\\p{L}'’.-]*+,?|et al\\.?(?:['’]s)?|and|of|for|colleagues|others|v[ao]n|de[nr]?|d[aiu]|l[ae]) |& ){1,12}$");
    private static final Pattern WORD = Pattern.compile("(?<!\\S)\\p{L}");
    private static final Pattern SCHOLARLY = Pattern.compile(".*(?:et al|&|\\d{4}[a-z]\\b).*");
    private static final int REACH = 150;

    private final Bibliography bibliography;

    AuthorYears(Bibliography bibliography) {
        this.bibliography = bibliography;
    }

    /** Whether the words have the form of one. */
    static boolean isOne(String words) {
        Matcher work = AUTHOR_YEAR.matcher(words);
        return work.matches() && !work.group("name").matches(Months.NAMES);
    }

    /** Empty if the words are no such citation. */
    List<Reference> cited(String words) {
        Matcher work = AUTHOR_YEAR.matcher(words);
        if (!work.matches()) {
            return List.of();
        }
        String name = work.group("name");
        String dates = work.group("dates");
        return isListed(name, dates) || isMeant(name, dates) ? works(name, dates) : List.of();
    }

    void findInSentences(Markup markup) {
        markup.links().forEach(link -> linkedAuthors(markup, link));
        markup.each(YEARS, years -> narrative(markup, years));
    }

    /** "[Ferro (2021)](…) found". */
    private static void linkedAuthors(Markup markup, Markup.Link link) {
        String text = markup.seen(link.textStart(), link.textEnd());
        Matcher years = YEARS.matcher(text);
        if (years.find()
                && years.end() == text.length()
                && AUTHORS.matcher(text.substring(0, years.start())).matches()
                && Signals.reports(markup.seen(link.end(), link.end() + REACH))) {
            markup.erase(link.start(), link.textStart());
            markup.erase(link.textStart() + years.start() - 1, link.textEnd());
            markup.author(link.textStart(), link.textStart() + years.start() - 1);
        }
    }

    /** The longest run of names before the year that the list has is the author, as in "Unlike Lund, Ferro (2021)". */
    private void narrative(Markup markup, Matcher years) {
        Matcher names = AUTHORS.matcher(
                markup.seen(years.start() - REACH, years.start()).replace(String.valueOf(Markup.GONE), ""));
        if (!names.find()) {
            return;
        }
        String run = names.group().strip();
        List<String> suffixes = WORD.matcher(run)
                .results()
                .map(word -> run.substring(word.start()))
                .filter(name -> !name.matches("(?i:the|an?|and|of|for|et|al|colleagues|others)\\b.*"))
                .toList();
        String dates = years.group("dates");
        Stream.concat(
                        suffixes.stream().filter(name -> isListed(name, dates)),
                        suffixes.stream()
                                .filter(name -> name.matches("\\S++(?: et al.*)?") && isMeant(name, dates))
                                .filter(name -> name.contains(" ")
                                        || Signals.reports(markup.seen(years.end(), years.end() + REACH))))
                .findFirst()
                .ifPresent(name -> {
                    markup.cite(years.start(), years.end(), works(name, dates));
                    int start = years.start() - 1;
                    for (int letters = name.length(); letters > 0; ) {
                        letters -= markup.kept(--start) == Markup.GONE ? 0 : 1;
                    }
                    markup.author(start, years.start() - 1);
                });
    }

    private boolean isListed(String name, String dates) {
        return dates(dates).anyMatch(date -> !bibliography.work(name, date).isEmpty());
    }

    /** Whether it is a citation though the list lacks it, which "(Paris, 2019)" need not be. */
    private boolean isMeant(String name, String dates) {
        return bibliography.works.areDated()
                && (SCHOLARLY.matcher(name + " " + dates).matches() || bibliography.works.hasAuthor(name));
    }

    private List<Reference> works(String name, String dates) {
        return dates(dates)
                .map(date -> bibliography.work(name, date))
                .flatMap(found -> found.isEmpty() ? Stream.of(Reference.MISSING) : found.stream())
                .toList();
    }

    /** "2021a, b" is two. */
    private static Stream<String> dates(String written) {
        var dates = new ArrayList<String>();
        for (String date : written.split("[,;] ?", -1)) {
            dates.add(date.length() == 1 ? dates.get(dates.size() - 1).substring(0, 4) + date : date);
        }
        return dates.stream();
    }
}
