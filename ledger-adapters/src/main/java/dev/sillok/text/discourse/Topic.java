package dev.sillok.text.discourse;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Denials;
import dev.sillok.text.HeadingDate;
import dev.sillok.text.Months;
import dev.sillok.text.blocks.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a heading, a label or a lead-in says that the text under it is about. Each part is empty if it has none.
 *
 * @param name the party that it names, such as "Heron ferry"
 * @param aliases the stems of each name in it, by any of which a claim may name that party
 * @param whole all that it says, unless it is generic, as "Key findings" is, or as long as a sentence
 * @param governor its words, if they say more than a name, and so are needed by an item that only completes them
 */
record Topic(String name, List<Set<String>> aliases, String whole, String governor, String period) {
    private static final int GOVERNOR_WORDS = 16;
    private static final int NAME_WORDS = 8;
    private static final int TOPIC_WORDS = 4;

    private static final Pattern NUMBERING = Pattern.compile(
            "^[^\\p{L}\\d.]*+(?:(?:\\d{1,2}(?:\\.\\d{1,2})*+[.)]?|[IVX]{1,4}\\.|[A-Z][.)]|(?i:step|part|section|chapter|table|figure|appendix) \\w[\\d.]*+(?:[:.]| [–—-])) )?");

    private static final Pattern DATE = Pattern.compile("\\b(?:(?:\\d\\d? )?(?:" + Months.NAMES
            + ")(?: \\d\\d?,?)?|Q[1-4]|H[12](?= \\d)|(?:[FC]Y ?)?(?:19|20)\\d\\d(?:[–/-]\\d{2,4})?|FY\\d\\d)\\b");

    /** A claim under "Trends since 2015" is of no one year. */
    private static final Pattern SPAN = Pattern.compile(
            "(?i)(?<!FY ?)\\b\\d{4} ?[–-] ?\\d|\\b(?:since|before|after|until|to|from|beyond|through|towards?|pre|post)[ -]\\d");

    /** What joins several matters, so that a claim under it may be about any one. */
    private static final Pattern SEVERAL = Pattern.compile("(?i)[,:/&?]| (?:and|or|vs\\.?) ");

    /** What follows these words is only the yardstick. */
    private static final Pattern COMPARED = Pattern.compile("(?i) (?:relative to|compared (?:to|with)|than|unlike) .*");

    private static final Pattern ASIDE = Pattern.compile(" ?\\([^()]*+\\)");

    /** Names, with what numbers them: "Osprey II", "Quillo 2.1", "Lock 5" and "plan B". */
    private static final Pattern NAME = Pattern.compile(
            "(?<![\\p{L}\\d]|\\p{L}-)(?:\\.?\\p{Ll}?\\p{Lu}[\\p{L}\\p{M}\\p{N}+#]*+(?:[.&-][\\p{L}\\d]++)*+|\\p{L}{3,}+(?= (?:\\d{1,3}|[B-HJ-Z])(?:$|[:,]| [(–—-])))"
                    + "(?: (?:\\p{Lu}[\\p{L}\\p{M}\\p{N}+#]*+|v?\\d[\\d.]*+(?![%,]))(?:-[\\p{L}\\d]++)*+){0,8}+");

    static Topic of(String heading, Spellings spellings) {
        String text = NUMBERING.matcher(heading).replaceFirst("").replaceFirst("[.:]$", "");
        String period = HeadingDate.of(text)
                .filter(unused -> !SPAN.matcher(text).find())
                .map(date -> date.inWords().substring("In ".length()))
                .orElse("");
        String undated = (Wording.hasFigure(text) ? DATE.matcher(text).replaceAll("") : text)
                .replaceAll("\\( *\\)| (?= )", "")
                .replaceAll("^[\\s:,–—-]+|(?: (?:in|for|of))?[\\s:,–—-]+$", "");
        String plain = isModel(undated, spellings)
                ? undated
                : COMPARED.matcher(spellings.plain(undated)).replaceFirst("");
        var aliases = new ArrayList<Set<String>>();
        List<MatchResult> names = names(plain);
        names.stream()
                .filter(name ->
                        names.size() == 1 || !plain.substring(name.end()).matches("['’]s? \\p{Lu}.*"))
                .forEach(name -> aliases.add(ContentWords.stems(name.group())));
        String outside = ASIDE.matcher(plain).replaceAll("");
        String words = ASIDE.matcher(undated).replaceAll("");
        boolean generic = ContentWords.of(words).stream()
                .allMatch(word -> isGeneric(word.text()) || ContentWords.isFigure(word.stem()));
        boolean document = Metadiscourse.TEXT.has(words.substring(words.lastIndexOf(' ') + 1));
        String name = generic ? "" : span(outside, undated, spellings);
        return new Topic(
                name,
                aliases,
                generic || document || Wording.words(words).size() > NAME_WORDS ? "" : words,
                !document && saysMore(words, name) ? words : "",
                period);
    }

    private static boolean saysMore(String words, String name) {
        Set<String> named = ContentWords.stems(name);
        return Wording.words(words).size() <= GOVERNOR_WORDS
                && (denies(words, true)
                        || ContentWords.of(words).stream()
                                .anyMatch(word -> !isGeneric(word.text())
                                        && !ContentWords.isFigure(word.stem())
                                        && !named.contains(word.stem())));
    }

    static boolean denies(String words, boolean fragment) {
        return Denials.of(words, fragment) == Denials.Side.DENIES;
    }

    /** The same as {@link #whole}, if that is short and names one matter. */
    String words() {
        return SEVERAL.matcher(whole).find() || Wording.words(whole).size() > TOPIC_WORDS ? "" : whole;
    }

    /** In "Pellmarsh Basic" or "Orlow North", an ordinary word tells one of a name's bearers from the others. */
    private static boolean isModel(String heading, Spellings spellings) {
        List<String> words = List.of(heading.split(" "));
        return words.size() <= 3
                && words.stream().anyMatch(spellings::isName)
                && words.stream()
                        .allMatch(word -> word.matches("\\p{Lu}[\\p{L}\\d]*+")
                                && !ContentWords.isFunctionWord(word)
                                && !isGeneric(word)
                                && !word.endsWith("ing"));
    }

    private static List<MatchResult> names(String plain) {
        return NAME.matcher(plain)
                .results()
                .filter(name -> !ContentWords.of(name.group()).stream()
                        .allMatch(word -> isGeneric(word.text()) || ContentWords.isFigure(word.stem())))
                .toList();
    }

    /** From the first name to the last, and the noun that goes with that. */
    private static String span(String plain, String written, Spellings spellings) {
        List<MatchResult> names = names(plain);
        if (names.isEmpty()) {
            return "";
        }
        MatchResult last = names.get(names.size() - 1);
        if (Wording.words(plain.substring(names.get(0).start(), last.end())).size() > NAME_WORDS) {
            last = names.get(0);
        }
        // Whose it is does not say which it is.
        boolean owned = names.size() == 2
                && plain.substring(names.get(0).end(), names.get(1).start()).matches("['’]s? ");
        String name = plain.substring((owned ? last : names.get(0)).start(), last.end());
        if (last.end() < plain.length() && plain.charAt(last.end()) == ' ') {
            name = name.replaceFirst(
                    "(?<=\\p{Lu})-\\p{Ll}{5,}$", ""); // "EU-funded projects" are no party called "EU-funded".
        }
        String next = plain.substring(last.end()).replaceFirst("^ (\\p{Ll}++)(?!-).*|.*", "$1");
        boolean headed = !next.isEmpty()
                && !ContentWords.isFunctionWord(next)
                && !isGeneric(next)
                && (written.equalsIgnoreCase("The " + name + " " + next)
                        || (spellings.joins(name.substring(name.lastIndexOf(' ') + 1), next)
                                && !Wording.hasVerb(plain)));
        return Inflection.capitalised(name.replace(": ", ", ") + (headed ? " " + next : ""));
    }

    private static boolean isGeneric(String word) {
        return Metadiscourse.PART.has(word) || Metadiscourse.TEXT.has(word);
    }

    boolean isNamedBy(Set<String> stems) {
        return aliases.stream().anyMatch(stems::containsAll);
    }

    Topic withoutWords() {
        return new Topic(name, aliases, "", governor, period);
    }
}
