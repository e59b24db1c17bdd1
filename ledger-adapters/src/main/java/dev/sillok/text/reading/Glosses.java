package dev.sillok.text.reading;

import dev.sillok.text.ContentWords;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import dev.sillok.text.sentences.Sentences;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sentences in which a note or an entry states something, beside saying where its source is. A headline is a sentence
 * too, so they must stand where no title does, and read like prose.
 */
final class Glosses {
    private static final char TITLE = '\3';
    private static final Pattern SET_APART =
            Pattern.compile("\"[^\"]{1,400}+\"|“[^“”]{1,400}+”|(?<![*\\w])([*_])[^*_]{1,400}+\\1(?![*\\w])");
    private static final Pattern SIGNAL =
            Pattern.compile("[,;(] ?(?:" + Terms.SIGNAL + ")(?<!according to |per |via )");

    /** Where a link that ends its sentence begins, and where the words after a link do. */
    private static final Pattern CUT = Pattern.compile(
            "(?:[,:;]| [–—-])(?= ++\\x01++(?:\\.?\\s*+$|\\. ))|(?<=\\x01)[)\\s]*+(?:[.:–—-]\\s++|(?<=\\s)(?=\\p{Lu}))");

    /** As a lawyer explains a citation: "… (noting that the dam leaks)". */
    private static final Pattern PARENTHESIS =
            Pattern.compile("\\x01 {1,4}+\\((?:\\p{Ll}+ing that )?([^()\\x01]{12,400}+)\\)");

    private static final Pattern BOOKISH =
            Pattern.compile("\\(" + Works.DATE + "\\)(?:[.,]|\\W*+$)|^\\p{Lu}[\\p{L}'’-]++, \\p{Lu}\\."
                    + "|(?<!\\d), (?:\\d\\d? )?(?:\\p{Lu}\\p{Ll}++\\.? )?(?:\\d\\d?, )?\\d{4}\\W*+$|\\(\\p{Lu}[^()]*+\\)\\.?$|\\?\\W*+$"
                    + "|(?i:(?:^|[,(] ?)(?:last )?(?:accessed|retrieved)\\b|^(?:how|why|what)\\b)");

    /** "The data are available at …" says only where they are. */
    private static final Pattern LOCATES = Pattern.compile(
            "(?<!as )\\b(?:available|found|taken|drawn|online|is|are|comes?|\\p{Ll}+ed) (?:at|from|in|on|via):? ++\\x01");

    /** A sentence is judged by this many of its characters, links included. */
    private static final int REACH = 2_000;

    private record Piece(int start, int end, boolean states) {}

    private final ReferenceEntry entry;
    private final List<Reference> references;
    private final Bibliography bibliography;

    /** The entry with its links as {@link Markup#CITED}, and whatever is set apart as {@link #TITLE}. */
    private final String text;

    private final List<Piece> pieces = new ArrayList<>();

    Glosses(ReferenceEntry entry, List<Reference> references, Bibliography bibliography) {
        this.entry = entry;
        this.references = references;
        this.bibliography = bibliography;
        this.text = masked(entry);
        var cuts = new TreeSet<>(Sentences.ends(text.replace(Markup.CITED, 'U').replace(TITLE, 'T')));
        SIGNAL.matcher(text).results().forEach(signal -> cuts.add(signal.start()));
        CUT.matcher(text)
                .results()
                .forEach(cut -> cuts.add(
                        cut.start() > 0 && text.charAt(cut.start() - 1) == Markup.CITED ? cut.end() : cut.start()));
        PARENTHESIS.matcher(text).results().forEach(aside -> cuts.addAll(List.of(aside.start(1), aside.end(1))));
        cuts.add(text.length());
        int lastLink = text.lastIndexOf(Markup.CITED);
        int start = 0;
        boolean titleIsDue = false;
        for (int end : cuts.tailSet(1)) {
            String piece = text.substring(start, end);
            boolean states = !titleIsDue && states(start, end);
            pieces.add(new Piece(start, end, states));
            // After an author or a date comes the title, and the entry goes on to its link.
            titleIsDue = !states
                    && piece.indexOf(Markup.CITED) < 0
                    && lastLink >= end
                    && !Works.isShort(piece)
                    && (titleIsDue || !Wording.hasVerb(piece));
            start = end;
        }
    }

    private static String masked(ReferenceEntry entry) {
        char[] text = entry.markup.seen().toCharArray();
        SET_APART.matcher(entry.body.text()).results().forEach(title -> {
            int end = title.end() - (".?!".indexOf(text[title.end() - 2]) >= 0 ? 2 : 0);
            for (int at = title.start(); at < end; at++) {
                text[at] = text[at] == Markup.CITED ? text[at] : TITLE;
            }
        });
        for (Markup.Link link : entry.markup.links()) {
            if (Character.isLowerCase(entry.markup.kept(link.textStart()))) {
                Arrays.fill(text, link.start(), link.textStart(), ' ');
                Arrays.fill(text, link.textEnd(), link.end(), ' ');
            } else {
                Arrays.fill(text, link.start(), link.end(), Markup.CITED);
            }
        }
        return new String(text).replace(Markup.GONE, ' ').replace(Markup.LINK, ' ');
    }

    private boolean states(int start, int end) {
        String written = entry.markup.kept(start, Math.min(end, start + REACH));
        String piece = text.substring(start, Math.min(end, start + REACH)).replaceAll("([ \\x01\\x03])\\1++", "$1");
        String words = (Works.isShort(written) ? Works.withoutShortForms(written) : piece)
                .replaceAll("\\([^()\\x01]{0,12}+\\x01\\)|(?<![a-z]{2} )\\x01 ?$", "")
                .replaceAll("[\\x01\\x03]", "It")
                .replaceAll(" ++\\.", ".")
                .strip();
        boolean stopped = Wording.endsLikeSentence(words)
                || SIGNAL.matcher(text).region(end, text.length()).lookingAt();
        if ((!stopped && !entry.isNote())
                || !words.matches("[\\p{L}\\d\\p{Sc}].*")
                || isInCapitals(words)
                || Stream.of(LinkTitles.TAB, BOOKISH)
                        .anyMatch(title -> title.matcher(words).find())
                || LOCATES.matcher(piece).find()
                || bibliography.isTitle(written, references)) {
            return false;
        }
        Parse parse = Parse.of(words);
        // "For an account of how it was built" has a clause, and only leads up to a work.
        boolean clause = words.matches("(?:For|On) .*")
                ? parse.isClause()
                : parse.words().stream().anyMatch(Word::isClause);
        return clause && ((stopped && entry.isNote()) || isProse(parse));
    }

    private static boolean isInCapitals(String words) {
        return Wording.words(words).stream()
                .noneMatch(word -> word.matches("\\p{Ll}.*")
                        && (word.matches("is|are|was|were|has|have|had") || !ContentWords.isFunctionWord(word)));
    }

    /** A headline has the present tense, and no article or auxiliary. */
    static boolean isProse(Parse parse) {
        return List.of(Tag.DT, Tag.PRP, Tag.PRPS, Tag.EX)
                        .contains(parse.words().get(0).tag())
                || parse.words().stream()
                        .anyMatch(word -> word.tag() == Tag.VBD || word.lower().matches("is|are|has|have"));
    }

    /**
     * The block as remarks and references, in order.
     *
     * @param covers told the start of each remark, and what it cites
     */
    List<Block> split(Block block, BiConsumer<Integer, Marker> covers) {
        var blocks = new ArrayList<Block>();
        int offset = entry.body.start() - block.start();
        int done = 0;
        for (int first = 0, past; first < pieces.size(); first = past) {
            past = first + 1;
            if (pieces.get(first).states) {
                while (past < pieces.size() && pieces.get(past).states) {
                    past++;
                }
                int start = offset + pieces.get(first).start;
                if (first > 0) {
                    blocks.add(block.part(done, start).as(Block.Kind.REFERENCE));
                }
                done = offset + pieces.get(past - 1).end;
                blocks.add(block.part(start, done));
                covers.accept(block.start() + start, citation(pieces.get(Math.min(past, pieces.size() - 1))));
            }
        }
        if (done < block.text().length()) {
            blocks.add(block.part(done, block.text().length()).as(Block.Kind.REFERENCE));
        }
        return blocks;
    }

    /** The link that follows a remark, or else all that its entry cites. */
    private Marker citation(Piece next) {
        int start = entry.body.start();
        List<Marker> links = entry.markup.markers.stream()
                .limit(Drafts.CITATIONS)
                .filter(link -> !next.states && link.start() >= start + next.start && link.start() < start + next.end)
                .toList();
        if (links.size() == 1 && references.size() > 1) {
            return links.get(0);
        }
        if (!entry.markup.markers.isEmpty()) {
            Marker link = links.isEmpty() ? entry.markup.markers.get(0) : links.get(0);
            return new Marker(link.start(), link.end(), references);
        }
        Piece named = next.states ? pieces.get(0) : next;
        return new Marker(start + named.start, start + named.end, references);
    }
}
