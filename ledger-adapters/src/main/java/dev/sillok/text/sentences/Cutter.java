package dev.sillok.text.sentences;

import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.Unsaid;
import dev.sillok.text.Boxes;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Denials;
import dev.sillok.text.Names;
import dev.sillok.text.Scale;
import dev.sillok.text.Tidy;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Block.Kind;
import dev.sillok.text.blocks.Outline;
import dev.sillok.text.blocks.SpeakerLabel;
import dev.sillok.text.blocks.Wording;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Goes through a source's blocks, and gives each atom its role, its context and its standing. */
final class Cutter {
    private static final int LONGEST_HEADING = 150;
    private static final int LONGEST_LEAD_IN = 300;

    private static final Pattern POINTS_BACK =
            Pattern.compile("(?i)(?:[^,.]{0,40}, )?(?:it|its|he|his|she|her|they|their"
                    + "|this|these|that|those|both|such|the (?:former|latter))\\b");

    private static final Pattern CAPTION =
            Pattern.compile("(?i)\\W{0,3}(?:table|exhibit) [A-Z]?\\d[\\d.]{0,5}+(?! (?-i:\\p{Ll}))");
    private static final Pattern FIGURE = Pattern.compile("[1-9]");

    private final String text;
    private final List<Block> blocks;
    private final Map<Integer, SpeakerLabel> turns;
    private final Map<Integer, Integer> dated;
    private final Atoms atoms;
    private final Governors governors;

    private int header = -1;

    /** The row under the header, if it gives the columns' scales, or -1. */
    private int units = -1;

    /** The last scale, if a numbered table's caption gave it, or -1. It ends at the next caption. */
    private int captioned = -1;

    /** Whether the last table has had a note that gives its scale. */
    private boolean noted;

    /** The first atom of the block above, or of the whole table if that was a row. */
    private int above;

    /** The last sentence under this heading that named its own subject, or -1. */
    private int antecedent = -1;

    /** The sentence just cut, if it asked something, or -1. */
    private int question = -1;

    /** How many paragraphs have been read as the items of a list that has no markers, or -1 outside such a list. */
    private int unmarked = -1;

    private Cutter(String original) {
        text = Unsaid.blankedSource(original);
        blocks = Outline.of(text, Outline.Origin.SOURCE).stream()
                .filter(block -> block.kind() != Kind.FRONT_MATTER)
                .toList();
        turns = Turns.of(blocks);
        dated = DatedHeadings.of(blocks);
        atoms = new Atoms(text, original);
        governors = new Governors(
                blocks.stream().filter(block -> block.level() == 1).count() < 2);
    }

    static List<Atom> cut(String text) {
        var cutter = new Cutter(text);
        for (int i = 0; i < cutter.blocks.size(); i++) {
            cutter.cut(i);
        }
        return cutter.atoms.all();
    }

    private void cut(int index) {
        Block block = blocks.get(index);
        int first = atoms.size();
        SpeakerLabel turn = turns.get(index);
        if (isCaption(block)) {
            governors.endScale(captioned);
        }
        if (turn != null) {
            governors.speaker(-1);
            governors.leave(depth(block));
            governors.speaker(atoms.add(block.start(), block.start() + turn.end(), List.of(), Role.SPEAKER, false));
            prose(block.part(turn.end(), block.text().length()), index);
        } else if (dated.containsKey(index)) {
            heading(block, dated.get(index), Role.PERIOD);
        } else if (block.kind() == Kind.HEADING && block.text().length() <= LONGEST_HEADING) {
            heading(block, block.level(), Role.HEADING);
        } else if (block.kind() == Kind.HEADER) {
            noted = false;
            units = -1;
            header = atoms.add(block.start(), block.end(), governors.context(true), Role.HEADER, false);
        } else if (block.kind() == Kind.ROW) {
            row(block, index);
            return;
        } else {
            prose(block, index);
        }
        above = first;
    }

    private void row(Block block, int index) {
        List<Integer> context = with(with(governors.context(true), header), units);
        int atom = atoms.add(block.start(), block.end(), context, Role.ROW, governors.deny("row"));
        if (index > 0
                && blocks.get(index - 1).kind() == Kind.HEADER
                && !FIGURE.matcher(block.text()).find()
                && Scale.of(block.text()).isPresent()) {
            units = atom;
        }
    }

    private void heading(Block block, int level, Role role) {
        String words = Tidy.of(block.text());
        governors.close(level);
        // Under "Five myths", a heading that states something is one of the five.
        boolean denied = Denials.isLabelled(words)
                || (governors.isGoverned()
                        && Wording.hasVerb(words)
                        && !Denials.isAffirmed(words)
                        && governors.deny(words + "."));
        int atom = atoms.add(block.start(), block.end(), denied ? governors.context(false) : List.of(), role, denied);
        governors.heading(level, atom, denied ? Denials.REBUTTAL : words);
        antecedent = -1;
        question = -1;
        unmarked = !denied && Denials.ofTitle(words, true) == Denials.Side.DENIES ? 0 : -1;
    }

    private void prose(Block block, int index) {
        List<Integer> ends = Sentences.ends(block.text());
        boolean item = depth(block) > 0 && block.kind() == Kind.ITEM;
        unmarked = !item && unmarked >= 0 && continuesUnmarkedList(block, index, ends.size()) ? unmarked + 1 : -1;
        if (unmarked < 0) {
            governors.leave(depth(block));
        }
        boolean listed = depth(block) > 0 || unmarked > 0;
        boolean denied = listed
                && governors.deny(block.text()
                        .substring(0, Math.min(LONGEST_LEAD_IN, block.text().length())));
        boolean leads = index + 1 < blocks.size()
                && (blocks.get(index + 1).kind() == Kind.HEADER || depth(blocks.get(index + 1)) > depth(block));
        int first = atoms.size();
        int start = 0;
        for (int end : ends) {
            String words = block.text().substring(start, end).strip();
            denied = isDenied(words, denied);
            int atom = sentence(block.start() + start, block.start() + end, words, item, denied);
            if (atom >= 0 && words.length() <= LONGEST_LEAD_IN) {
                govern(atom, words, index, first);
                if (end == block.text().length() || Denials.announces(words)) {
                    lead(atom, words, block, leads);
                }
            }
            start = end;
        }
    }

    /** A sentence's own box or label outweighs what it stands under, and holds for the rest of its paragraph. */
    private static boolean isDenied(String words, boolean sofar) {
        if (Boxes.count(words) > 0) {
            return Boxes.isUnticked(words);
        }
        return Denials.isLabelled(words) || (sofar && !Denials.isAffirmed(words));
    }

    private int sentence(int start, int end, String words, boolean item, boolean denied) {
        boolean pointsBack =
                antecedent >= 0 && (POINTS_BACK.matcher(words).lookingAt() || Names.opensWithStandIn(words));
        boolean asks = ContentWords.isQuestion(words);
        int before = question >= 0 && !asks ? question : pointsBack ? antecedent : -1;
        int atom =
                atoms.add(start, end, with(governors.context(item), before), item ? Role.ITEM : Role.SENTENCE, denied);
        if (atom >= 0) {
            antecedent = pointsBack ? antecedent : atom;
            question = asks ? atoms.size() - 1 : -1;
        }
        return atom;
    }

    /** A scale holds for the table that it stands under, or else for those that follow. A ruling is on what it follows. */
    private void govern(int atom, String words, int index, int first) {
        if (Scale.isStatedBy(words)) {
            boolean caption = isCaption(blocks.get(index));
            boolean note = index > 0
                    && !caption
                    && blocks.get(index - 1).kind() == Kind.ROW
                    && (index + 1 == blocks.size() || blocks.get(index + 1).kind() != Kind.HEADER);
            if (note && !noted) {
                atoms.attach(above, first, atom, false);
                noted = true;
            } else if (!note) {
                governors.scale(atom);
                captioned = caption ? atom : -1;
            }
        } else if (atom > 0 && Denials.isRuling(words)) {
            atoms.attach(
                    atom == first && blocks.get(Math.max(0, index - 1)).kind() != Kind.ROW ? above : atom - 1,
                    atom,
                    atom,
                    true);
        }
    }

    private static boolean isCaption(Block block) {
        return block.kind() != Kind.ROW
                && block.kind() != Kind.HEADER
                && CAPTION.matcher(block.text()).lookingAt();
    }

    private void lead(int atom, String words, Block block, boolean listFollows) {
        boolean opensUnmarkedList = !listFollows
                && (Wording.leadsIn(words)
                        || Denials.announces(words)
                        || (words.length() <= LONGEST_HEADING
                                && Denials.isSpokenOf(words)
                                && !Wording.endsLikeSentence(words)))
                && !Denials.isLabelled(words)
                && !Denials.isRuling(words)
                && (Wording.leadsIn(words) || Denials.announces(words)
                                ? Denials.of(words, true)
                                : Denials.ofTitle(words, true))
                        == Denials.Side.DENIES;
        if (listFollows || opensUnmarkedList) {
            governors.leadIn(depth(block), atom, words);
            unmarked = opensUnmarkedList ? 0 : -1;
        }
    }

    /** Its items are single sentences, but for a first paragraph, and a blank line ends a list that has none within it. */
    private boolean continuesUnmarkedList(Block block, int index, int sentences) {
        if (unmarked > 1 && isSetOff(index) && !isSetOff(index - 1)) {
            return false;
        }
        String before = blocks.get(index - 1).text();
        boolean whole = unmarked == 0 && (Wording.leadsIn(before) || Denials.isLabel(Tidy.of(before)));
        return (sentences == 1 || whole)
                && !Wording.leadsIn(block.text())
                && block.text().length() <= LONGEST_LEAD_IN
                && !Denials.isAffirmed(block.text())
                && governors.deny(block.text());
    }

    private boolean isSetOff(int index) {
        return text.substring(blocks.get(index - 1).end(), blocks.get(index).start())
                        .lines()
                        .count()
                > 1;
    }

    /** A line that follows a list with no indent is not in it, whatever Markdown says. */
    private int depth(Block block) {
        boolean flush = block.start() > 0 && "\n\r".indexOf(text.charAt(block.start() - 1)) >= 0;
        return flush && block.kind() != Kind.ITEM ? 0 : block.depth();
    }

    static List<Integer> with(List<Integer> context, int atom) {
        return atom < 0 || context.contains(atom)
                ? context
                : Stream.concat(context.stream(), Stream.of(atom)).sorted().toList();
    }
}
