package dev.sillok.text.reading;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import java.util.List;
import java.util.regex.Pattern;

/** Reads blocks into sentences, each with its citations. */
final class Prose {
    /** The text of "([opened in 2014](…))" or "([40% more](…))" is claimed, and that of "([de Vries, 2020](…))" is not. */
    private static final String CLAIMED =
            "[\\x00*_]*+(?!(?:d[aei]|v[ao]n|[ae]l|l[ae]|(?:19|20)\\d\\d) \\p{Lu})(?:\\p{Ll}++ |[\\p{Sc}\\d])";

    private static final String CITATION = "(?:\\x02(?!" + CLAIMED + ")[^\\x01\\x02]*+\\x01++|\\x01++)";
    private static final String CITATIONS = "(?:" + CITATION + "(?:[\\x00\\s,;|]|and\\b)*+){1,50}+";

    /** Links whose text only names a source, with the words and punctuation around them. */
    private static final Pattern ASIDE =
            Pattern.compile("[(（\\[][\\x00\\s]*+(?i:(?:see(?: also)?|sources?|via|from|cf\\.|e\\.g\\.)[:,]?\\s*+)?"
                    + CITATIONS + "[)）\\]]"
                    + "|\\b(?:Sources?|References?|Citations?|Further (?:[Rr]eading|[Dd]etails))\\x00*+:[\\x00\\s]*+"
                    + CITATIONS + "\\.?");

    private static final Pattern AFTERTHOUGHT =
            Pattern.compile("(?<=[.!?。])(?:\\s*+" + CITATIONS + "$|" + CITATION + ")");
    private static final Pattern BETWEEN = Pattern.compile("(?<=\\x01)(?:\\s?[,;]\\s?| and |\\) ?\\()(?=\\x01)");

    /** The mark that set a citation off, as in "rose, https://…." */
    private static final Pattern SET_OFF = Pattern.compile("(?:[,;]| [–—-])(?= \\x01++[\\x00\\x01 ]*+(?:[.)]|$))");

    private final Bibliography bibliography;
    private final Notation notation;
    private final LinkTitles titles;
    private final Asides asides;
    private final BareNumbers numbers;
    private final Styling.Skips skips;

    /** @param blocks all of the report's, which show how it cites */
    Prose(Bibliography bibliography, List<Block> blocks, Styling.Skips skips) {
        this.bibliography = bibliography;
        this.notation = new Notation(bibliography, blocks);
        this.titles = new LinkTitles(bibliography);
        this.asides = new Asides(bibliography);
        this.numbers = new BareNumbers(bibliography, blocks);
        this.skips = skips;
    }

    List<ReportSentence> sentences(Block block) {
        var markup = new Markup(block);
        Styling.setAside(markup, skips);
        Links.find(markup, bibliography);
        notation.keep(markup);
        Brackets.find(markup, bibliography);
        Styling.strip(markup);
        asides.find(markup);
        titles.takeOff(markup);
        numbers.find(markup);
        asides.findRepeats(markup);
        markup.eraseAll(ASIDE);
        Signals.takeOff(markup);
        markup.each(AFTERTHOUGHT, links -> {
            if (!Wording.hasVerb(links.group()) && !links.group().matches("(?s).*[.!?。]\\x01.*")) {
                markup.erase(links.start(), links.end());
            }
        });
        markup.eraseAll(BETWEEN);
        markup.eraseAll(SET_OFF);
        bibliography.covering(block).ifPresent(link -> cover(markup.markers, link));
        return new Cleaned(markup).sentences();
    }

    /** A remark cites the link in its own entry, which also settles which work an author and year in it mean. */
    private static void cover(List<Marker> markers, Marker link) {
        markers.replaceAll(marker ->
                marker.references().stream().allMatch(cited -> cited.rivals().isEmpty())
                        ? marker
                        : new Marker(marker.start(), marker.end(), link.references()));
        if (markers.stream()
                .flatMap(marker -> marker.references().stream())
                .noneMatch(cited -> cited.address() != null)) {
            markers.add(link);
        }
    }

    /** Whether a number can name a source, as there is a numbered list or the sources' ids are numbers. */
    boolean hasNumbers() {
        return bibliography.isNumbered() || bibliography.has("1");
    }

    /** A cell that holds nothing but the numbers of references. */
    Marker numbered(ReportSentence cell) {
        return new Marker(
                cell.start(),
                cell.end(),
                Brackets.each(cell.text(), number -> bibliography.numbered(number, cell.start())));
    }
}
