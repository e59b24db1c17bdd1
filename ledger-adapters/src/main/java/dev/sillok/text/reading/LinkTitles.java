package dev.sillok.text.reading;

import static dev.sillok.text.grammar.Tag.CC;
import static dev.sillok.text.grammar.Tag.CD;
import static dev.sillok.text.grammar.Tag.CLOSE;
import static dev.sillok.text.grammar.Tag.COLON;
import static dev.sillok.text.grammar.Tag.COMMA;
import static dev.sillok.text.grammar.Tag.IN;
import static dev.sillok.text.grammar.Tag.JJ;
import static dev.sillok.text.grammar.Tag.JJR;
import static dev.sillok.text.grammar.Tag.NNS;
import static dev.sillok.text.grammar.Tag.PRP;
import static dev.sillok.text.grammar.Tag.QUOTE;
import static dev.sillok.text.grammar.Tag.RB;
import static dev.sillok.text.grammar.Tag.STOP;
import static dev.sillok.text.grammar.Tag.VBD;
import static dev.sillok.text.grammar.Tag.VBZ;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.text.ContentWords;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Parse;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes a link's text off its sentence where it only names the page. In doubt it stays, as it may be what is claimed. */
final class LinkTitles {
    /** As a browser's tab has it: with the site's name, or cut short. */
    static final Pattern TAB =
            Pattern.compile("\\S (?:[|·•»\\\\]|::) \\S|[^\\s\\d] [-–—] \\S|\\d [-–—] \\p{L}|(?:…|\\.\\.\\.)$");

    private static final Pattern PAGE =
            Pattern.compile("https?://(?<host>[^/?#]++)(?<path>/(?!(?:about|home|[a-z]{2})?/?$).)?");

    /** After these a title is what the sentence speaks of, as in "the novel Slow Water". */
    private static final Pattern WORK = Pattern.compile(
            "(?i)(?:book|novel|report|paper|article|essay|study|survey|film|series|album|song|play|poem|guide|post|page|talk|memoir)s?");

    private static final Pattern AFTER_CITATION = Pattern.compile("\\x01[\\x00\\s]*+[,;]?[\\x00\\s]*+$");
    private static final Pattern ENDS = Pattern.compile("[\\x00\\s]*+(?:[.!?;)]|$|,?[\\x00\\s]*+\\(?[\\x01\\x02])");
    private static final int NEAR = 12;

    private final Bibliography bibliography;

    /** What has named a page once does so again. */
    private final Set<String> known = new HashSet<>();

    LinkTitles(Bibliography bibliography) {
        this.bibliography = bibliography;
    }

    void takeOff(Markup markup) {
        boolean chained = false;
        for (Markup.Link link : markup.links()) {
            String text = markup.kept(link.textStart(), link.textEnd()).strip();
            chained &= AFTER_CITATION
                    .matcher(markup.seen(link.start() - NEAR, link.start()))
                    .find();
            chained = !text.isEmpty() && isLabel(markup, link, text, chained);
            if (chained) {
                known.add(text);
                markup.takeOff(link);
            }
        }
    }

    private boolean isLabel(Markup markup, Markup.Link link, String text, boolean chained) {
        boolean site = link.references().stream().anyMatch(cited -> namesSite(text, cited));
        boolean titled = bibliography.isTitle(text, link.references());
        boolean plain = TAB.matcher(text).find() && !Character.isLowerCase(text.codePointAt(0));
        if (!(site || titled || plain || Character.isUpperCase(text.codePointAt(0)))) {
            return false;
        }
        Around around = Around.of(markup, link.start(), link.end(), "");
        boolean ends = ENDS.matcher(markup.seen(link.end(), link.end() + NEAR)).lookingAt();
        if (around.before().isEmpty()) {
            return plain && around.after().isEmpty() && markup.block.kind() == Block.Kind.PARAGRAPH;
        }
        if (around.word(0).matches("[.!?]")) {
            return standsBetweenSentences(around, text, ends, plain || titled || known.contains(text));
        }
        if (chained || around.word(0).equals("(")) {
            return chained ? ends || plain : ends && (plain || titled);
        }
        if (isNeeded(markup, link)) {
            return false;
        }
        // Two names with a dash between them may be a route or a match.
        if (Wording.words(text).size() > 2 ? plain || quotesItsPage(link) : plain && !around.followsVerb()) {
            return true;
        }
        boolean pauses = ends || (around.precedes(0, COMMA, CC) && around.hasHadVerb(0));
        return pauses && isComplete(around, site || known.contains(text) || !isName(text), titled);
    }

    /** After a stop, a link may also be the subject of the next sentence, or all of it. */
    private static boolean standsBetweenSentences(Around around, String text, boolean ends, boolean title) {
        String next = around.next(0);
        if (!ends && !(next.matches("\\p{Lu}.*") && (title || ContentWords.isFunctionWord(next)))) {
            return false;
        }
        boolean stopped = next.equals(".") || Wording.endsLikeSentence(text);
        return title || !Wording.hasVerb(text) || (!stopped && !Glosses.isProse(Parse.of(text)));
    }

    /** "Courier" for a story on that site. A link to its front page more likely names it as a party. */
    private static boolean namesSite(String text, Reference cited) {
        Matcher page = PAGE.matcher(requireNonNullElse(cited.address(), ""));
        String letters = String.join("", Terms.of(text));
        return page.lookingAt()
                && letters.length() > 2
                && page.group("host").replaceAll("[.-]", "").contains(letters)
                && (page.group("path") != null || text.contains("."));
    }

    /** The tagger reads a name in the link's place here, so that a word such as "to" or "that" is seen to lead up to it. */
    private static boolean isNeeded(Markup markup, Markup.Link link) {
        Around around = Around.of(markup, link.start(), link.end(), "Orlow");
        return around.isAwaited()
                || around.follows(0, COLON)
                || (around.follows(0, QUOTE) && around.precedes(0, QUOTE))
                || WORK.matcher(around.word(0)).matches();
    }

    /** An assistant that cites a page points to the words that it used. */
    private static boolean quotesItsPage(Markup.Link link) {
        return link.references().stream()
                .anyMatch(cited -> cited.address() != null && cited.address().contains(":~:text="));
    }

    /** @param unlikeAName whether the text could not name the noun before it, as "Vestas" does in "the firm Vestas" */
    private static boolean isComplete(Around around, boolean unlikeAName, boolean titled) {
        String last = around.word(0);
        if (around.follows(0, COMMA)) {
            return false;
        }
        if (around.followsVerb() || around.follows(0, RB)) {
            boolean takesNothing = around.follows(0, RB)
                    ? last.endsWith("ly") && !last.equals("only")
                    : around.word(1).matches("is|are|was|were|been")
                            && !last.matches("called|named|(?:en)?titled|dubbed|given");
            return unlikeAName && (titled || takesNothing);
        }
        if (around.follows(0, CD)) {
            return Terms.YEAR.matcher(last).matches() || around.word(1).matches("\\p{Sc}") || titled;
        }
        if (around.follows(0, JJ, JJR)) {
            return !around.isDetermined() || around.follows(1, NNS);
        }
        return unlikeAName
                || last.equals("%")
                || around.follows(0, CLOSE, QUOTE, PRP)
                || (around.follows(0, NNS)
                        && around.precedes(0, STOP)
                        && !around.follows(1, VBD, VBZ)) // Not "gave riders …".
                || (around.follows(1, IN) && Character.isUpperCase(last.codePointAt(0)) && titled);
    }

    private static boolean isName(String text) {
        List<String> words = Wording.words(text);
        return TitlePage.isOrganisation(text)
                || (words.size() < 4
                        && !text.matches(".*[:?,].*")
                        && words.stream()
                                .noneMatch(word -> word.matches("\\p{Ll}++") && !ContentWords.isFunctionWord(word)));
    }
}
