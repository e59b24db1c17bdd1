package dev.sillok.text.reading;

import static java.util.stream.Collectors.toSet;

import dev.sillok.run.Source;
import dev.sillok.snapshot.FrontMatter;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a source says of itself: in its imprint, its front matter, its file's name and the lines above its text.
 *
 * @param titles its own, and its first line if that may be one
 * @param authors the terms of those that it names as such
 * @param credits the terms of all of these, and its year
 * @param corporate whether one of the lines names an organisation
 */
record TitlePage(Source source, List<String> titles, Set<String> authors, Set<String> credits, boolean corporate) {
    private static final int REACH = 2_000;
    private static final int LINES = 4;
    private static final int LONGEST = 200;

    private static final Pattern AUTHOR = Pattern.compile(
            "(?im)^(?:(?:authors?|creator)\\h*+[:=]|(?:(?:written|prepared) )?by:? )(.*+(?:\\R\\h*+- .*+){0,30}+)");
    private static final Pattern ORGANISATION = Pattern.compile(
            "(?:[Tt]he )?(?:(?:\\p{Lu}[\\p{L}'’&-]*+ ){1,5}(?:Council|Authority|Agency|Office|Board|Commission|Committee|Institute|University|Press"
                    + "|Association|Society|Foundation|Organi[sz]ation|Bank|Company|Group|Ltd|Inc|plc|GmbH)"
                    + "|(?:Ministry|Department|Office|University|Institute|Bureau) (?:of|for)(?: \\p{Lu}\\p{L}++| and){1,5})\\.?");

    static TitlePage of(Source source) {
        String text = source.text();
        int start = FrontMatter.after(text);
        List<String> lines = text.substring(start, Math.min(text.length(), start + REACH))
                .lines()
                .map(line -> line.replaceAll("(?i)^[#\\s\\uFEFF]*+(?:title:)?|[*_]|^[=-]++$", "")
                        .strip())
                .filter(line -> !line.isEmpty())
                .limit(LINES)
                .takeWhile(line -> line.length() <= LONGEST && (!line.endsWith(".") || isOrganisation(line)))
                .toList();
        List<String> named = AUTHOR.matcher(text.substring(0, start) + "\n" + String.join("\n", lines))
                .results()
                .map(author -> author.group(1))
                .toList();
        var imprint = source.imprint();
        List<String> titles = Stream.concat(
                        Stream.ofNullable(imprint.title()),
                        lines.stream().filter(line -> !isOrganisation(line)).limit(1))
                .distinct()
                .toList();
        Stream<String> stated = Stream.of(imprint.id(), imprint.outlet(), imprint.domain(), imprint.title())
                .filter(Objects::nonNull);
        Stream<String> year = Stream.ofNullable(imprint.publishedAt())
                .map(time -> String.valueOf(time.atOffset(ZoneOffset.UTC).getYear()));
        return new TitlePage(
                source,
                titles,
                named.stream().flatMap(name -> Terms.ofName(name).stream()).collect(toSet()),
                Stream.of(
                                stated,
                                year,
                                lines.stream(),
                                named.stream(),
                                named.stream().map(Terms::acronym))
                        .flatMap(Function.identity())
                        .flatMap(credit -> Terms.of(credit).stream())
                        .collect(toSet()),
                lines.stream().anyMatch(TitlePage::isOrganisation));
    }

    static boolean isOrganisation(String name) {
        return ORGANISATION.matcher(name).matches();
    }

    /** Whether this part of a reference names its author, publisher or year. */
    boolean bearsOut(String part) {
        List<String> name = Terms.ofName(part);
        if (name.isEmpty()) {
            return !Collections.disjoint(credits, Terms.years(part));
        }
        return credits.containsAll(name) || (!authors.isEmpty() && name.containsAll(authors));
    }

    /** Whether a reference that gives these authors means someone else's work. */
    boolean disowns(List<String> given) {
        return !given.isEmpty()
                && given.stream().noneMatch(this::bearsOut)
                && (!authors.isEmpty() || (corporate && given.stream().anyMatch(TitlePage::isOrganisation)));
    }
}
