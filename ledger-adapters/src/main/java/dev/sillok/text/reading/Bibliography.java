package dev.sillok.text.reading;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import dev.sillok.text.blocks.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report's references: its lists of them, its footnotes, and its link definitions. */
final class Bibliography {
    static final int CITATIONS = 1_000_000;

    /** A label may be used again in each chapter, so its entries are kept by where they stand. */
    private final Map<String, NavigableMap<Integer, List<Reference>>> labelled = new HashMap<>();

    private final Map<String, List<Reference>> works = new HashMap<>();
    private final List<Reference> all = new ArrayList<>();
    private final Predicate<Reference> supplied;
    private List<Reference> previous = List.of();
    private int previousAt;

    /** The label of the last entry, if it had no link: that may follow in a paragraph of its own. */
    private @Nullable String linkless;

    private boolean numbered;
    private int lookUps;

    /** @param supplied whether a reference names one of the user's sources */
    Bibliography(Predicate<Reference> supplied) {
        this.supplied = supplied;
    }

    /** Takes the entries in, and gives the blocks back with those marked. */
    List<Block> read(List<Block> blocks) {
        return blocks.stream()
                .map(block -> block.isProse() ? read(block) : block)
                .toList();
    }

    private Block read(Block block) {
        ReferenceEntry entry = ReferenceEntry.of(block, this).orElse(null);
        if (entry == null) {
            return block;
        }
        List<Reference> references = entry.isIbid() && !previous.isEmpty() ? previous : entry.references();
        boolean leads = entry.hasLink() || references.stream().anyMatch(supplied);
        if (!block.listed() && !entry.standsAlone()) {
            return block;
        }
        if (entry.label != null) {
            add(entry.label, entry.words, references, block.start());
            linkless = leads ? null : entry.label;
        } else if (!entry.asserts()) {
            add(leads && block.kind() == Block.Kind.PARAGRAPH ? linkless : null, entry.words, references, previousAt);
            linkless = null;
        }
        return entry.mayClaim(leads) ? entry.body : block.as(Block.Kind.REFERENCE);
    }

    private void add(@Nullable String label, String words, List<Reference> references, int at) {
        if (label != null) {
            labelled.computeIfAbsent(key(label), unused -> new TreeMap<>()).put(at, references);
            numbered |= label.matches("\\^?\\d.*");
        }
        Matcher year = ReferenceEntry.YEAR.matcher(words);
        if (year.find()) {
            works.putIfAbsent(words.split("[\\s,.(]", 2)[0] + " " + year.group(), references);
        }
        all.addAll(references);
        previous = references;
        previousAt = at;
    }

    private static String key(String label) {
        return label.strip().replace("\\", "").toLowerCase(Locale.ROOT);
    }

    /** The next entry with this label, or else the last. Empty if there is none. */
    List<Reference> defined(String label, int at) {
        NavigableMap<Integer, List<Reference>> entries = labelled.get(key(label));
        return entries == null
                ? List.of()
                : requireNonNullElse(entries.ceilingEntry(at), entries.lastEntry())
                        .getValue();
    }

    /** What {@code [3]} or {@code [^3]} cites. With no list at all, the number may be a source's id. */
    List<Reference> numbered(String label, int at) {
        if (++lookUps > CITATIONS) {
            throw new Refusal("over the limit of 1,000,000 citations");
        }
        String bare = label.replace("^", "");
        return Stream.of(label, bare, "^" + bare)
                .map(spelling -> defined(spelling, at))
                .filter(references -> !references.isEmpty())
                .findFirst()
                .orElseGet(() -> List.of(numbered ? Reference.MISSING : new Reference(null, bare, true)));
    }

    /** A vendor's {@code [cite: 3]} comes without its list, so only beside a list can it dangle. */
    List<Reference> token(String number, int at) {
        return numbered ? numbered(number, at) : List.of(new Reference(null, number, false));
    }

    List<Reference> work(String author, String year) {
        return works.getOrDefault(author + " " + year, List.of(Reference.MISSING));
    }

    List<Reference> all() {
        return all;
    }

    /** Whether the text is meant to cite by plain numbers. */
    boolean expectsBareNumbers(List<Block> blocks) {
        return labelled.keySet().stream().anyMatch(label -> label.matches("\\d+"))
                && blocks.stream()
                        .filter(Block::isProse)
                        .noneMatch(block ->
                                ReferenceEntry.MARKER.matcher(block.text()).find());
    }
}
