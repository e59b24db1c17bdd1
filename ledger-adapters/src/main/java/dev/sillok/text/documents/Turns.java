package dev.sillok.text.documents;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** Writes each turn of a transcript as {@code Name: words}, where the page sets the name apart by its markup alone. */
final class Turns {
    private static final int LONGEST_NAME = 60;
    private static final Pattern NAME = Pattern.compile(
            "(\\p{Lu}[\\p{L}.'’-]*+(?: (?:\\p{Lu}[\\p{L}.'’-]*+|d[aeiu]|v[ao]n|der|al|bin|\\d\\b)){0,4})(?: ?[(\\[]?\\d{1,2}(?::\\d\\d){1,2}[)\\]]?)? ?:?");
    private static final Pattern PERSON = Pattern.compile("(?i)author|name|person|user|who");

    private Turns() {}

    static List<PageBlock> joined(List<PageBlock> blocks) {
        Set<Integer> speakers = speakers(blocks);
        var turns = new ArrayList<PageBlock>();
        for (int i = 0; i < blocks.size(); i++) {
            if (speakers.contains(i)) {
                var runs = new ArrayList<>(List.of(Run.of(name(blocks.get(i)) + ": ")));
                PageBlock words = blocks.get(++i);
                runs.addAll(words.runs());
                turns.add(words.with("", runs));
            } else {
                turns.add(withColon(blocks.get(i)));
            }
        }
        return turns;
    }

    /** The names that are marked as speakers', or that take turns in one kind of element. */
    private static Set<Integer> speakers(List<PageBlock> blocks) {
        ListMultimap<String, Integer> alike = ArrayListMultimap.create();
        for (int i = 0; i + 1 < blocks.size(); i++) {
            PageBlock label = blocks.get(i);
            if (!label.isHeading() && !label.isItem() && isSpeech(blocks.get(i + 1)) && isName(label)) {
                Element inner = opener(label);
                alike.put(label.owner().normalName() + " " + label.owner().className() + " " + inner.className(), i);
            }
        }
        var speakers = new HashSet<Integer>();
        alike.asMap().forEach((kind, places) -> {
            long names =
                    places.stream().map(i -> name(blocks.get(i))).distinct().count();
            if (kind.contains("speaker")
                    || (names > 1
                            && (names < places.size() || PERSON.matcher(kind).find()))) {
                speakers.addAll(places);
            }
        });
        return speakers;
    }

    private static boolean isName(PageBlock block) {
        return block.table() == null
                && block.text().length() <= LONGEST_NAME
                && NAME.matcher(block.text()).matches();
    }

    private static boolean isSpeech(PageBlock block) {
        String text = block.text();
        return !text.isEmpty()
                && ".?!…\"”—".indexOf(text.charAt(text.length() - 1)) >= 0
                && block.table() == null
                && (block.marker().isEmpty() || block.owner().closest("dd") != null)
                && !block.isMostlyLinks();
    }

    private static String name(PageBlock label) {
        Matcher name = NAME.matcher(label.text());
        return name.matches() ? name.group(1) : label.text();
    }

    /** A style sheet often draws the colon after a name. */
    private static PageBlock withColon(PageBlock block) {
        Element opener = opener(block);
        if (opener.equals(block.owner()) || !opener.className().contains("speaker") || block.table() != null) {
            return block;
        }
        var runs = new ArrayList<>(block.runs());
        runs.removeIf(run -> run.from() != null && opener.equals(run.from().parent()));
        String rest = Run.join(runs).strip();
        if (opener.ownText().endsWith(":") || rest.isEmpty() || !Character.isUpperCase(rest.charAt(0))) {
            return block;
        }
        runs.add(0, Run.of(opener.ownText() + ": "));
        return block.with(block.marker(), runs);
    }

    /** The element round a block's first words. */
    static Element opener(PageBlock block) {
        for (Run run : block.runs()) {
            Node from = run.from();
            if (from != null && !run.text().isBlank() && from.parentNode() instanceof Element parent) {
                return parent;
            }
        }
        return block.owner();
    }
}
