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
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report's references: its lists of them, its footnotes, and its link definitions. */
final class Bibliography {
    static final int CITATIONS = 1_000_000;

    /** A URL may have only the first words of a long title. */
    private static final int SLUG_WORDS = 6;

    /** A label may be used again in each chapter, so its entries are kept by where they stand. */
    private final Map<String, NavigableMap<Integer, List<Reference>>> labelled = new HashMap<>();

    final Works works = new Works();
    private final List<Reference> all = new ArrayList<>();

    /** For each remark in an entry, by its start, what that entry cites. */
    private final Map<Integer, Marker> remarks = new HashMap<>();

    private final Catalogue catalogue;
    private List<Reference> previous = List.of();
    private int previousAt;

    /** The label of the last entry, if it had no link: that may follow in a paragraph of its own. */
    private @Nullable String linkless;

    private boolean numbered;
    private int lookUps;

    Bibliography(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** Takes the entries in, and gives the blocks back with those marked. */
    List<Block> read(List<Block> written) {
        List<Block> blocks = EntryLabels.withUntitledList(written);
        var labels = new EntryLabels(blocks);
        var entries = new HashMap<Integer, ReferenceEntry>();
        var given = new HashMap<Integer, List<Works.Work>>();
        // A note may point to a later one, so all are known before any is read.
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            ReferenceEntry entry =
                    labels.next(i).map(label -> new ReferenceEntry(label, this)).orElse(null);
            if (entry != null && (block.listed() || entry.standsAlone())) {
                entries.put(i, entry);
                given.put(
                        i,
                        entry.label == null && entry.asserts() && !entry.hasLink()
                                ? List.of()
                                : entry.addTo(works, block.start()));
            }
        }
        var read = new ArrayList<Block>();
        for (int i = 0; i < blocks.size(); i++) {
            ReferenceEntry entry = entries.get(i);
            read.addAll(
                    entry == null
                            ? List.of(blocks.get(i))
                            : read(blocks.get(i), entry, given.getOrDefault(i, List.of())));
        }
        return read;
    }

    private List<Block> read(Block block, ReferenceEntry entry, List<Works.Work> given) {
        List<Reference> own = entry.references();
        boolean supplied = own.stream().anyMatch(catalogue::has);
        List<Reference> references = given.stream()
                .flatMap(work -> works.resolve(work, previous, entry.isNote() && !supplied).stream())
                .distinct()
                .toList();
        boolean leads = entry.hasLink() || supplied || (!given.isEmpty() && !references.equals(own));
        if (entry.label != null) {
            add(entry.label, references, block.start());
            entry.alias().ifPresent(alias -> add(alias, references, block.start()));
            linkless = leads ? null : entry.label;
        } else if (!entry.asserts()) {
            add(leads && block.kind() == Block.Kind.PARAGRAPH ? linkless : null, references, previousAt);
            linkless = null;
        }
        if (entry.mayClaim(leads)) {
            return List.of(entry.body);
        }
        return leads
                ? new Glosses(entry, references, this).split(block, remarks::put)
                : List.of(block.as(Block.Kind.REFERENCE));
    }

    private void add(@Nullable String label, List<Reference> references, int at) {
        if (label != null) {
            labelled.computeIfAbsent(key(label), unused -> new TreeMap<>()).put(at, references);
            numbered |= label.matches("\\^?\\d.*");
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

    /** A vendor's {@code [cite: 3]} comes without its list, so it dangles only beside a list or numbered sources. */
    List<Reference> token(String number, int at) {
        return numbered || has("1") ? numbered(number, at) : List.of(Reference.named(number));
    }

    /** Whether a marker with this number would lead anywhere. */
    boolean has(String number) {
        return numbered
                ? labelled.containsKey(number) || labelled.containsKey("^" + number)
                : isSupplied(Reference.named(number));
    }

    boolean isNumbered() {
        return numbered;
    }

    boolean isSupplied(Reference reference) {
        return catalogue.has(reference);
    }

    /** The entry of this author and year, or else the source. Empty if there is neither. */
    List<Reference> work(String author, String date) {
        List<Reference> listed = works.cited(author, date);
        String words = author + ", " + date;
        return listed.isEmpty() && catalogue.hasAuthor(words) ? List.of(Reference.named(words)) : listed;
    }

    /** Whether the words are the title of what is cited, going by its saved copy or its URL. */
    boolean isTitle(String words, List<Reference> references) {
        List<String> terms = Terms.of(words);
        String slug = String.join(" ", terms.subList(0, Math.min(terms.size(), SLUG_WORDS)));
        return references.stream()
                .anyMatch(cited -> catalogue.isTitle(words, cited)
                        || (terms.size() > 2
                                && cited.address() != null
                                && String.join(" ", Terms.of(cited.address().split("#", 2)[0]))
                                        .contains(slug)));
    }

    /** What a remark in an entry cites, if it has no link of its own. */
    Optional<Marker> covering(Block block) {
        return Optional.ofNullable(remarks.get(block.start()));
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
