package dev.sillok.text.reading;

import static java.util.stream.Collectors.joining;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Block.Kind;
import dev.sillok.text.blocks.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Goes through a report's blocks, and makes of each sentence a claim or a skipped stretch. */
final class Passages {
    private static final Pattern CAPTION =
            Pattern.compile("(?:Table|Tab\\.) ?[A-Z]?\\d++(?:\\.\\d++)?(?:[.:]|\\s[–—-]|(?=\\s\\p{Lu})|$)\\s*+");
    private static final Pattern WORDLESS =
            Pattern.compile("[^\\p{L}\\p{N}]*+|\\d{1,3}[.)]|(?i:sources?|see(?: also)?|references?)[:.]?");
    private static final Pattern ASKS = Pattern.compile("[?？]$");

    /**
     * The sentence that a list, a quotation or a table hangs on.
     *
     * @param binding whether its words go before every item, and not only before a fragment
     */
    private record Lead(String words, boolean binding, List<Marker> markers, int depth, Block next) {}

    private final Prose prose;
    private final Drafts drafts;
    private final Deque<Lead> leads = new ArrayDeque<>();

    /** The first claim of the last paragraph, list or table, which a line of citations under it covers. */
    private int unit;

    Passages(Prose prose, Drafts drafts) {
        this.prose = prose;
        this.drafts = drafts;
    }

    void read(List<Block> blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (block.kind() == Kind.HEADER || block.kind() == Kind.ROW) {
                int first = i;
                while (i + 1 < blocks.size() && blocks.get(i + 1).kind() == Kind.ROW) {
                    i++;
                }
                table(blocks.subList(first, i + 1));
                continue;
            }
            leads.removeIf(lead -> lead.depth() >= block.depth());
            if (block.isProse()) {
                boolean sameList =
                        i > 0 && block.depth() > 0 && blocks.get(i - 1).depth() > 0;
                paragraph(block, i + 1 < blocks.size() ? blocks.get(i + 1) : block, sameList);
            } else {
                other(block);
            }
        }
    }

    /** A heading that cites something, or states a figure, vouches for it. */
    private void other(Block block) {
        List<ReportSentence> cited =
                block.kind() == Kind.HEADING && (block.text().contains("[") || Wording.statesAFigure(block.text()))
                        ? prose.sentences(block).stream()
                                .filter(sentence -> Wording.statesAFigure(sentence.text())
                                        || (!sentence.closing().isEmpty() && !Wording.isLabel(sentence.text())))
                                .toList()
                        : List.of();
        cited.forEach(sentence -> drafts.claim(sentence.text(), sentence));
        if (cited.isEmpty()) {
            drafts.skip(
                    block.start(),
                    block.end(),
                    switch (block.kind()) {
                        case HEADING -> Skip.Reason.HEADING;
                        case FRONT_MATTER -> Skip.Reason.FRONT_MATTER;
                        case REFERENCE -> Skip.Reason.REFERENCES;
                        default -> Skip.Reason.CODE;
                    });
        }
        unit = drafts.claims.size();
    }

    private void table(List<Block> rows) {
        Lead caption =
                leads.isEmpty() || leads.element().next().start() != rows.get(0).start() ? null : leads.element();
        unit = drafts.claims.size();
        new Tables(prose, drafts, caption != null && caption.binding() ? caption.words() : "").read(rows);
        if (caption != null) {
            drafts.cover(unit, caption.markers());
        }
        leads.removeIf(lead -> lead.depth() >= rows.get(0).depth());
    }

    private void paragraph(Block block, Block next, boolean sameList) {
        List<ReportSentence> sentences = prose.sentences(block);
        if (sentences.isEmpty()
                || (next.kind() == Kind.HEADER && block.kind() == Kind.PARAGRAPH && caption(block, sentences, next))) {
            return;
        }
        Lead lead = leads.peek();
        int first = drafts.claims.size();
        int uncited = first;
        String previous = "";
        for (int i = 0; i < sentences.size(); i++) {
            ReportSentence sentence = sentences.get(i);
            boolean last = i == sentences.size() - 1;
            if (WORDLESS.matcher(sentence.text()).matches()) {
                handBack(sentence, drafts.claims.size() > first ? uncited : unit);
                continue;
            }
            String words = i == 0 && lead != null
                    ? under(lead, sentence.text())
                    : Pronouns.resolve(previous, sentence.text()).orElse(sentence.text());
            if (ASKS.matcher(words).find() && sentence.markers().isEmpty()) {
                drafts.skip(sentence.start(), sentence.end(), Skip.Reason.QUESTION);
            } else if (last && Wording.leadsIn(words)) {
                leadIn(sentence, words, block, next);
            } else if (last
                    && next.kind() == Kind.ITEM
                    && next.depth() > block.depth()
                    && !Wording.endsLikeSentence(words)) {
                leadIn(sentence, words + ":", block, next);
            } else {
                drafts.claim(words, sentence);
            }
            if (last) {
                drafts.cover(uncited, sentence.closing());
            }
            uncited = sentence.markers().isEmpty() ? uncited : drafts.claims.size();
            previous = words;
        }
        if (lead != null) {
            drafts.cover(first, lead.markers());
        }
        unit = sameList || drafts.claims.size() == first ? unit : first;
    }

    private static String under(Lead lead, String item) {
        return !lead.words().isEmpty() && (lead.binding() || Wording.isFragment(item))
                ? lead.words() + " " + item
                : item;
    }

    /** Citations that stand alone belong to what comes before them. */
    private void handBack(ReportSentence citations, int first) {
        drafts.skip(citations.start(), citations.end(), Skip.Reason.NO_WORDS);
        int last = drafts.claims.size() - 1;
        if (!citations.markers().isEmpty() && last >= unit) {
            if (!drafts.claims.get(last).markers().isEmpty()) {
                drafts.cite(drafts.claims.get(last), citations.markers());
            }
            drafts.cover(first, citations.markers());
            unit = last;
        }
    }

    private void leadIn(ReportSentence sentence, String words, Block block, Block next) {
        drafts.count(words, sentence.start());
        boolean items = next.isProse() && next.depth() > block.depth();
        boolean followed = items || next.kind() == Kind.HEADER;
        boolean signpost =
                Wording.isSignpost(words) && (followed || sentence.markers().isEmpty());
        boolean unfinished = !signpost && followed && Wording.isUnfinished(words);
        if (signpost || unfinished) {
            drafts.skip(sentence.start(), sentence.end(), Skip.Reason.LEAD_IN);
        } else {
            drafts.claim(Wording.leadsIn(sentence.text()) ? words : words.substring(0, words.length() - 1), sentence);
        }
        List<Marker> inherited = leads.isEmpty() ? List.of() : leads.element().markers();
        leads.push(new Lead(
                signpost && !Wording.isLabel(words) ? "" : words,
                unfinished,
                sentence.markers().isEmpty() ? inherited : sentence.markers(),
                block.depth(),
                next));
    }

    /** Takes a paragraph above a table as its caption, if it is one: its words then go into each of the table's claims. */
    private boolean caption(Block block, List<ReportSentence> sentences, Block next) {
        String all = sentences.stream().map(ReportSentence::text).collect(joining(" "));
        Matcher numbered = CAPTION.matcher(all);
        String words = (numbered.lookingAt() ? all.substring(numbered.end()) : all).replaceFirst("[.:]$", "");
        List<Marker> markers = sentences.stream()
                .flatMap(sentence -> sentence.markers().stream())
                .toList();
        boolean label = Wording.isLabel(words) && !words.contains(". ");
        if (label) {
            drafts.skip(block.start(), block.end(), Skip.Reason.LEAD_IN);
        } else if (numbered.lookingAt()) {
            drafts.claim(all, new ReportSentence(all, block.start(), block.end(), markers, markers));
        } else {
            return false;
        }
        leads.push(new Lead(words.isEmpty() ? "" : words + ":", label, markers, block.depth(), next));
        return true;
    }
}
