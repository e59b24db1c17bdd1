package dev.sillok.text.reading;

import dev.sillok.text.blocks.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the citations that are words in brackets: "(Passage 2)", "(Ferro, 2021b)", "[dam.pdf]" and "(ibid.)". */
final class Asides {
    private static final Pattern BRACKETS = Pattern.compile("[(\\[【]([^()\\[\\]【】]{1,300}+)[)\\]】]");
    private static final Pattern BETWEEN = Pattern.compile(
            ";(?! \\d{4}[a-z]?(?:[,;]|$))|(?<=\\d{4}[a-z]?)(?:,| and) (?=\\p{Lu}[^;\\d]{1,80}+\\d{4})|(?<=\\.[a-z]{2,4}), (?=\\S+\\.[a-z]{2,4}\\b)");
    private static final Pattern SIGNAL = Pattern.compile(
            "^(?:" + Terms.SIGNAL
                    + "|(?i:(?:as )?(?:\\p{L}++(?<=ed|wn|en) )?(?:in|from|by)(?: the)?|as per|based on|(?:ref(?:erence)?|cite|citation|file|doc(?:ument)?)s?:) ){1,2}+");
    static final String PIN = "(?:[,:] ?(?:(?i:" + Terms.PIN
            + "|(?:step|table|fig\\.?|figure|item|sentence|paragraph)s? \\d[\\d–-]{0,7}+)|\\d{1,3}+(?:[–-]\\d{1,4}+)?+))?";

    private static final String NOUN =
            "(?i:passage|context|source|doc(?:ument)?|chunk|excerpt|snippet|(?:search )?result|ref(?:erence)?)s?\\.?[ _#:-]{0,2}+";
    private static final String NUMBER = "[1-9]\\d{0,2}+";
    private static final Pattern NUMBERED = Pattern.compile("(?<numbers>" + NOUN + NUMBER
            + "(?:(?: ?[,&/–-] ?|,? (?:and|to|through) )(?:" + NOUN + ")?" + NUMBER + "){0,99}+)" + PIN);

    private static final Pattern NAME_THEN_URL = Pattern.compile("(?:\\p{Lu}[\\p{L}&]*+ ?){1,5}+[,:] \\x01{12,}+");
    private static final Pattern FILE = Pattern.compile(Catalogue.FILE + PIN);
    private static final Pattern IBID =
            Pattern.compile("\\((?:" + Terms.SIGNAL + ")?" + Works.SAME + "(?:,? (?:" + Terms.PIN
                    + "|\\d{1,4}))?\\.?\\)|(?<=[.!?\\x01][\"”]?\\x00{0,4} \\x00{0,4})(?:See \\x00*+)?(?:[Ii]d|Ibid)\\x00*+\\.\\x00*+(?:,? "
                    + Terms.PIN + "\\.)?(?= [\\p{Lu}\"“]|\\s*+$)");

    private final Bibliography bibliography;
    private final AuthorYears authors;

    /** What has been cited so far, by where. */
    private final NavigableMap<Integer, List<Reference>> cited = new TreeMap<>();

    Asides(Bibliography bibliography) {
        this.bibliography = bibliography;
        this.authors = new AuthorYears(bibliography);
    }

    void find(Markup markup) {
        authors.findInSentences(markup);
        markup.each(BRACKETS, aside -> aside(markup, aside));
    }

    /** After every other pass, as it cites what the last of them found. */
    void findRepeats(Markup markup) {
        markup.markers.forEach(marker -> cited.put(marker.start(), marker.references()));
        markup.each(IBID, same -> {
            var last = cited.lowerEntry(markup.block.start() + same.start());
            if (last != null) {
                markup.cite(same.start(), same.end(), last.getValue());
            }
        });
    }

    /** The parts at its end that cite are taken off, so that "(a 4% rise; Ferro, 2021)" keeps its figure. */
    private void aside(Markup markup, Matcher aside) {
        if (aside.group(1).indexOf(Markup.LINK) >= 0 || aside.group(1).contains("§§§")) {
            return;
        }
        String inside = markup.kept(aside.start(1), aside.end(1));
        if (aside.group(1).indexOf(Markup.CITED) >= 0) {
            if (onlyNamesItsLink(
                    aside.group(1), inside.replaceFirst("[\\s,;:]++$", "").strip())) {
                markup.erase(aside.start(), aside.end());
            }
            return;
        }
        boolean square = aside.group().charAt(0) != '(';
        boolean alone = !markup.seen(aside.start() - 1, aside.start()).matches("[\\p{L}\\d_]");
        boolean closes =
                markup.seen(aside.end(), aside.end() + 4).matches("(?s)[\\x00 ]*+(?:[.,;:!?|\\x01(\\[].*)?| \\p{Lu}.*");
        List<String> parts = List.of(BETWEEN.split(inside, -1));
        var references = new ArrayList<Reference>();
        int first = parts.size();
        boolean sure = false;
        for (; first > 0; first--) {
            String part = parts.get(first - 1).strip();
            List<Reference> found =
                    part(part, square, alone && (square || closes), markup.block.start() + aside.start());
            if (found.isEmpty() && !AuthorYears.isOne(SIGNAL.matcher(part).replaceFirst(""))) {
                break;
            }
            sure |= !found.isEmpty();
            references.addAll(0, found.isEmpty() ? List.of(Reference.MISSING) : found);
        }
        int semicolon = aside.end(1);
        for (int left = parts.size() - first; first > 0 && left > 0; left--) {
            semicolon = aside.start() + aside.group().lastIndexOf(';', semicolon - aside.start() - 1);
        }
        if (sure && first == 0) {
            markup.cite(aside.start(), aside.end(), references);
        } else if (sure && semicolon > aside.start()) {
            markup.cite(semicolon, aside.end(1), references);
        }
    }

    /** As the words in "(Ferro, 2021, https://…)" do. */
    private static boolean onlyNamesItsLink(String seen, String words) {
        if (words.matches("(?i)sources?: .*")) {
            return !Wording.hasVerb(words);
        }
        return (AuthorYears.isOne(words) && words.contains(","))
                || NAME_THEN_URL.matcher(seen).matches();
    }

    /**
     * Empty if it cites nothing.
     *
     * @param apart whether it stands where a citation would, and a gloss such as "the script (main.py) runs" would not
     */
    private List<Reference> part(String written, boolean square, boolean apart, int at) {
        String part = SIGNAL.matcher(written).replaceFirst("");
        boolean signalled = written.matches("(?is)(?:see|cf|per|according|(?:source|ref|cit|file|doc)\\w*:).*")
                && !part.equals(written);
        Matcher numbered = NUMBERED.matcher(written.matches("(?i)sources?: \\d.*") ? written : part);
        if (numbered.matches()) {
            return numbered(numbered.group("numbers"), square, at);
        }
        if (part.matches(".*\\b(?:supra|infra|op\\. ?cit)\\b.*") && !part.matches("(?:supra|infra)\\W*+")) {
            return bibliography.works.back(part, at);
        }
        List<Reference> works = authors.cited(part);
        if (!works.isEmpty()) {
            return works;
        }
        var named = Reference.named(part);
        boolean file = FILE.matcher(part).matches();
        boolean may = signalled || (apart && (square || file || (AuthorYears.isOne(part) && part.contains(","))));
        boolean unsupplied = file && written.matches("(?is)(?:source|cit)\\w*:.*");
        return unsupplied || (may && !part.matches("[\\d\\W]*+") && bibliography.isSupplied(named))
                ? List.of(named)
                : List.of();
    }

    /** Where nothing is numbered, "(passage 3)" may be a fact about a culture of cells. */
    private List<Reference> numbered(String words, boolean square, int at) {
        boolean plain = square || words.matches("(?is)(?:source|ref).*");
        if (!plain && !bibliography.isSupplied(Reference.named("1"))) {
            return List.of();
        }
        return Brackets.each(
                words.replaceAll(NOUN, "").replaceAll(" (?:to|through) ", "-"),
                number -> plain ? bibliography.token(number, at) : List.of(new Reference(null, number, true)));
    }
}
