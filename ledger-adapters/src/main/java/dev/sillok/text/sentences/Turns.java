package dev.sillok.text.sentences;

import static java.util.stream.Collectors.toSet;

import dev.sillok.text.Denials;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.SpeakerLabel;
import dev.sillok.text.blocks.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a transcript from a text that only has some labels, such as "Note:", and finds where its turns open. */
final class Turns {
    /** At least one block in this many opens a turn, unless there are many turns by the same few speakers. */
    private static final int DENSITY = 4;

    private static final int TURNS_EACH = 3;
    private static final int SHORTEST_TURN = 4;

    private static final Pattern TALK = Pattern.compile("\\b(?:I|[Mm]y|[Ww]e|[Oo]ur|Thanks?)\\b|\\?");

    private Turns() {}

    /** By the index of the block. Empty if the text is no transcript. */
    static Map<Integer, SpeakerLabel> of(List<Block> blocks) {
        var labels = new HashMap<Integer, SpeakerLabel>();
        var spoken = new HashMap<String, Integer>();
        var named = new HashSet<String>();
        for (int i = 0; i < blocks.size(); i++) {
            String text = blocks.get(i).text();
            SpeakerLabel label = SpeakerLabel.of(text)
                    .filter(found -> !Denials.isLabel(found.name()))
                    .orElse(null);
            if (label != null) {
                labels.put(i, label);
                boolean alone = label.end() == text.length();
                String words =
                        alone && i + 1 < blocks.size() ? blocks.get(i + 1).text() : text.substring(label.end());
                if (isSpeech(words)
                        && isSpeaker(label, blocks.get(i), spoken.merge(label.name(), 1, Integer::sum) > 1, words)) {
                    named.add(label.name());
                }
            }
        }
        // Beside one speaker, a label of the same kind is another.
        Set<Boolean> kinds = labels.values().stream()
                .filter(label -> named.contains(label.name()))
                .map(SpeakerLabel::marked)
                .collect(toSet());
        labels.values()
                .removeIf(label -> !kinds.contains(label.marked())
                        || !(label.marked()
                                || named.contains(label.name())
                                || label.name().contains(" ")));
        spoken.keySet()
                .retainAll(labels.values().stream().map(SpeakerLabel::name).collect(toSet()));
        // A full name in capitals opens a turn however little it says, or the last speaker would be given its words.
        labels.entrySet()
                .removeIf(turn -> !spoken.containsKey(turn.getValue().name())
                        && !isCalledOut(turn.getValue(), blocks.get(turn.getKey())));
        boolean often = labels.size() * DENSITY >= blocks.size()
                || spoken.values().stream().filter(turns -> turns >= TURNS_EACH).count() > 1;
        return spoken.size() > 1 && often ? labels : Map.of();
    }

    /** A report's lists and headings have labels too, so those must be followed by talk. */
    private static boolean isSpeaker(SpeakerLabel label, Block block, boolean again, String words) {
        boolean capitals = block.text().startsWith(label.name().toUpperCase(Locale.ROOT));
        if (label.marked() && block.kind() == Block.Kind.PARAGRAPH) {
            return again
                    || capitals
                    || (label.name().contains(" ") && !block.text().startsWith("**"))
                    || TALK.matcher(words).find();
        }
        return (label.marked() || again || (capitals && label.name().contains(" ")))
                && (capitals || TALK.matcher(words).find());
    }

    private static boolean isCalledOut(SpeakerLabel label, Block block) {
        return label.marked()
                && label.name().contains(" ")
                && block.text().startsWith(label.name().toUpperCase(Locale.ROOT));
    }

    private static boolean isSpeech(String words) {
        String opening = words.substring(0, Math.min(words.length(), 200));
        return Wording.endsLikeSentence(opening)
                || (Wording.words(opening).size() >= SHORTEST_TURN
                        && Wording.hasVerb(opening.substring(0, Math.min(opening.length(), 80))));
    }
}
