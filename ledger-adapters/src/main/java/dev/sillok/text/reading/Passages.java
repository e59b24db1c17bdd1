package dev.sillok.text.reading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Block.Kind;
import dev.sillok.text.blocks.Outline;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.discourse.Discourse;
import dev.sillok.text.discourse.Remarks;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.reading.Sayings.Saying;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Goes through a report's blocks, and makes of each sentence a claim or a skipped stretch. */
final class Passages {
    private static final Pattern CAPTION =
            Pattern.compile("(?:Table|Tab\\.) ?[A-Z]?\\d++(?:\\.\\d++)?(?:[.:]|\\s[–—-]|(?=\\s\\p{Lu})|$)\\s*+");
    private static final Pattern WORDLESS =
            Pattern.compile("[^\\p{L}\\p{N}]*+|\\d{1,3}[.)]|(?i:sources?|see(?: also)?|references?)[:.]?");
    private static final Pattern ASKS = Pattern.compile("[?？]$");

    /** Words by which a lead-in only points at its list. */
    private static final Pattern FOLLOWING =
            Pattern.compile("(?: as follows|,? (?:you can )?follow these (?:\\w++ )?steps):$");

    /** Lines under the title that say who wrote the report, and when. */
    private static final Pattern BYLINE = Pattern.compile(
            "(?i)(?:(?:report )?date|authors?|(?:prepared|written|compiled|generated|(?:last )?updated)(?: by| for| on)?|version|to|from|subject): [^:]{1,60}|(?:(?:prepared|written|compiled) (?:by|for)|last updated) [^:]{1,60}");

    /** A "this" takes the sentence before it along, unless that makes a claim longer than this. */
    private static final int LONGEST_PAIR = 800;

    /**
     * The sentence that a list, a quotation or a table hangs on.
     *
     * @param binding whether its words go before every item, and not only before a fragment
     */
    private record Lead(String words, boolean binding, List<Marker> markers, int depth, Block next) {}

    private final Prose prose;
    private final Drafts drafts;
    private final Discourse discourse;
    private final Remarks remarks;
    private final Sayings sayings;
    private final Deque<Lead> leads = new ArrayDeque<>();

    /** The first claim of the last paragraph, list or table, which a line of citations under it covers. */
    private int unit;

    /** The claims of headings that cite nothing, until the text under them does. */
    private final List<Drafts.Draft> headlines = new ArrayList<>();

    Passages(Prose prose, Drafts drafts, Discourse discourse, Remarks remarks) {
        this.discourse = discourse;
        this.remarks = remarks;
        this.sayings = new Sayings(prose, discourse, remarks);
        this.prose = prose;
        this.drafts = drafts;
    }

    void read(List<Block> blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            int made = drafts.claims.size();
            discourse.block(block.depth());
            if (block.kind() == Kind.HEADER || block.kind() == Kind.ROW) {
                int first = i;
                while (i + 1 < blocks.size() && blocks.get(i + 1).kind() == Kind.ROW) {
                    i++;
                }
                table(blocks.subList(first, i + 1));
                lend(made);
                continue;
            }
            leads.removeIf(lead -> lead.depth() >= block.depth());
            if (block.isProse()) {
                boolean sameList =
                        i > 0 && block.depth() > 0 && blocks.get(i - 1).depth() > 0;
                paragraph(block, i + 1 < blocks.size() ? blocks.get(i + 1) : block, sameList);
                lend(made);
            } else if (block.kind() == Kind.HEADING) {
                heading(block);
            } else {
                drafts.skip(
                        block.start(),
                        block.end(),
                        switch (block.kind()) {
                            case FRONT_MATTER -> Skip.Reason.FRONT_MATTER;
                            case REFERENCE -> Skip.Reason.REFERENCES;
                            default -> Skip.Reason.CODE;
                        });
                unit = made;
            }
        }
    }

    /** A heading is a claim if it states a fact, or if it cites something for more than a label. */
    private void heading(Block block) {
        List<ReportSentence> sentences = prose.sentences(block);
        String all = sentences.stream()
                .map(ReportSentence::text)
                .collect(joining(" "))
                .replaceFirst(" #+$", "");
        boolean contents = block.text().matches("\\[.*]\\(<?#.*");
        int first = drafts.claims.size();
        headlines.clear();
        if (block.level() == Outline.UNMARKED && sentences.size() == 1 && discourse.isAnsweredBy(all)) {
            paragraph(block, block, false);
            return;
        }
        for (ReportSentence sentence : contents || block.listed() ? List.<ReportSentence>of() : sentences) {
            boolean vouched = !sentence.closing().isEmpty() && !Wording.isLabel(sentence.text());
            if ((vouched || discourse.states(sentence.text()))
                    && remarks.gist(sentence.text(), vouched).skipped() == null) {
                discourse.leave(block);
                drafts.claim(
                        discourse.inContext(discourse.resolved(
                                sentence.text().replaceFirst("^\\d{1,2}(?:(?:\\.\\d{1,2})++\\.?|[.)]) ", ""))),
                        sentence);
            } else if (sentences.size() > 1) {
                drafts.skip(sentence.start(), sentence.end(), Skip.Reason.HEADING);
            }
        }
        if (first == drafts.claims.size()) {
            drafts.skip(block.start(), block.end(), Skip.Reason.HEADING);
        }
        if (!contents) {
            discourse.heading(block, block.listed() ? "" : all);
        }
        unit = drafts.claims.size();
        headlines.addAll(drafts.claims.subList(first, unit));
    }

    /** A heading sums up its section, so it rests on what that cites first. */
    private void lend(int first) {
        drafts.claims.subList(first, drafts.claims.size()).stream()
                .filter(claim -> !claim.markers().isEmpty())
                .findFirst()
                .ifPresent(cited -> {
                    headlines.stream()
                            .filter(claim -> claim.markers().isEmpty())
                            .forEach(claim -> drafts.cite(claim, cited.markers()));
                    headlines.clear();
                });
    }

    private void table(List<Block> rows) {
        Lead caption =
                leads.isEmpty() || leads.element().next().start() != rows.get(0).start() ? null : leads.element();
        unit = drafts.claims.size();
        new Tables(prose, drafts, discourse, caption != null && caption.binding() ? caption.words() : "").read(rows);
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
        Saying previous = null;
        boolean captioned = Sayings.isCaption(sentences);
        for (int i = 0; i < sentences.size(); i++) {
            boolean last = i == sentences.size() - 1;
            String text = sentences.get(i).text();
            if (WORDLESS.matcher(text).matches() && !(discourse.isAsked() && Wording.hasFigure(text))) {
                handBack(sentences.get(i), drafts.claims.size() > first ? uncited : unit);
                continue;
            }
            for (Saying saying : sayings.of(sentences.get(i), block, captioned)) {
                boolean claimed = say(saying, i == 0 ? lead : null, previous, block, last ? next : null);
                previous = claimed ? saying : null;
                if (last) {
                    drafts.cover(uncited, saying.sentence().closing());
                }
                uncited = saying.sentence().markers().isEmpty() || (!claimed && saying.skipped() != null)
                        ? uncited
                        : drafts.claims.size();
            }
        }
        if (lead != null) {
            drafts.cover(first, lead.markers());
        }
        unit = sameList || drafts.claims.size() == first ? unit : first;
    }

    /**
     * @param previous the claim before it in its block
     * @param next the block after it, if it ends its own
     * @return whether it is a claim of its own
     */
    private boolean say(
            Saying saying, @Nullable Lead lead, @Nullable Saying previous, Block block, @Nullable Block next) {
        ReportSentence sentence = saying.sentence();
        String words = saying.words();
        boolean listing = next != null && next.kind() == Kind.ITEM && next.depth() > block.depth();
        if (ASKS.matcher(words).find() && sentence.markers().isEmpty()) {
            drafts.skip(sentence.start(), sentence.end(), Skip.Reason.QUESTION);
            discourse.ask(words);
        } else if (saying.skipped() != null || isIdle(saying, lead)) {
            drafts.skip(sentence.start(), sentence.end(), requireNonNullElse(saying.skipped(), Skip.Reason.NO_CLAIM));
            if (next != null && Wording.leadsIn(words)) {
                String announced = discourse.isAsked() ? "" : remarks.announced(words);
                push(
                        announced.isEmpty() && (Wording.isUnfinished(words) || remarks.isOfItself(words))
                                ? words
                                : announced,
                        false,
                        sentence,
                        block,
                        next);
            }
        } else if (next != null && (Wording.leadsIn(words) || (listing && !Wording.endsLikeSentence(words)))) {
            leadIn(
                    sentence,
                    under(lead, discourse.resolved(Wording.leadsIn(words) ? words : words + ":")),
                    block,
                    next);
        } else {
            String alone = under(lead, ticked(block, discourse.resolved(words)));
            boolean paired = previous != null && discourse.pointsBack(alone) && citeAlike(previous, saying);
            String pair = paired ? drafts.claims.get(drafts.claims.size() - 1).text() + " " + alone : "";
            drafts.claim(paired && pair.length() <= LONGEST_PAIR ? pair : discourse.inContext(alone), sentence);
            if (block.depth() == 0) {
                discourse.answered();
            }
            return true;
        }
        return false;
    }

    /** An empty box says that its item is not so. A task stays an instruction. */
    private static String ticked(Block block, String item) {
        return block.text().startsWith("[ ] ") && Parse.tags(item).get(0) != Tag.VB ? "Not so: " + item : item;
    }

    /** A byline, or an item that only finishes a signpost, as after "This report covers:". */
    private boolean isIdle(Saying saying, @Nullable Lead lead) {
        return saying.sentence().markers().isEmpty()
                && ((drafts.claims.isEmpty()
                                && !discourse.isAsked()
                                && discourse.isUnderTitle()
                                && BYLINE.matcher(saying.words()).matches())
                        || (lead != null
                                && !lead.words().isEmpty()
                                && remarks.gist(lead.words(), false).skipped() != null
                                && remarks.gist(lead.words() + " " + saying.words(), false)
                                                .skipped()
                                        != null));
    }

    /** Whether neither would be held to a source that its author gave only for the other. */
    private static boolean citeAlike(Saying first, Saying second) {
        return first.references().equals(second.references())
                || first.references().isEmpty()
                || second.references().isEmpty();
    }

    private static String under(@Nullable Lead lead, String item) {
        return lead != null && !lead.words().isEmpty() && (lead.binding() || Wording.isFragment(item))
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
        boolean followed = (next.isProse() && next.depth() > block.depth()) || next.kind() == Kind.HEADER;
        boolean label = (Wording.isLabel(words) || (followed && !Wording.hasVerb(words) && !Wording.isClause(words)))
                && !Wording.hasFigure(words.replaceAll("\\b\\p{L}++\\d\\w*+", ""));
        boolean unfinished = !label && followed && Wording.isUnfinished(words);
        if (label
                || unfinished
                || (next.kind() == Kind.CODE
                        && sentence.markers().isEmpty()
                        && (!Wording.isClause(words) || Wording.isUnfinished(words)))) {
            drafts.skip(
                    sentence.start(),
                    sentence.end(),
                    followed || next.kind() == Kind.CODE ? Skip.Reason.LEAD_IN : Skip.Reason.NO_CLAIM);
        } else {
            drafts.claim(
                    discourse.inContext(
                            Wording.leadsIn(sentence.text()) ? words : words.substring(0, words.length() - 1)),
                    sentence);
        }
        discourse.leadIn(words);
        if (!label) {
            discourse.answered();
        }
        push(FOLLOWING.matcher(words).replaceFirst(":"), unfinished, sentence, block, next);
    }

    private void push(String words, boolean binding, ReportSentence sentence, Block block, Block next) {
        List<Marker> inherited = leads.isEmpty() ? List.of() : leads.element().markers();
        leads.push(new Lead(
                words, binding, sentence.markers().isEmpty() ? inherited : sentence.markers(), block.depth(), next));
    }

    /** Takes a paragraph above a table as its caption, if it is one: its words then go into each of the table's claims. */
    private boolean caption(Block block, List<ReportSentence> sentences, Block next) {
        String all = sentences.stream().map(ReportSentence::text).collect(joining(" "));
        Matcher numbered = CAPTION.matcher(all);
        String words = (numbered.lookingAt() ? all.substring(numbered.end()) : all).replaceFirst("[.:]$", "");
        List<Marker> markers = sentences.stream()
                .flatMap(sentence -> sentence.markers().stream())
                .toList();
        boolean label =
                (numbered.lookingAt() || Wording.isLabel(words)) && !words.contains(". ") && !discourse.states(words);
        if (label) {
            drafts.skip(block.start(), block.end(), Skip.Reason.LEAD_IN);
        } else if (numbered.lookingAt()) {
            drafts.claim(
                    discourse.inContext(all.substring(numbered.end())),
                    new ReportSentence(all, block.start(), block.end(), markers, markers));
        } else {
            return false;
        }
        leads.push(new Lead(words.isEmpty() ? "" : words + ":", label, markers, block.depth(), next));
        return true;
    }
}
