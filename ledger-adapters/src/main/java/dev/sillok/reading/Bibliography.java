package dev.sillok.reading;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report's references: its lists of them, its footnotes, and its link definitions. */
final class Bibliography {
    static final int CITATIONS = 1_000_000;

    /** Of one entry. */
    private static final int LINKS = 20;

    private static final Pattern LABEL = Pattern.compile(
            "(?:\\[(?<defined>[^\\[\\]]{1,100}+)]:|\\**+\\\\?\\[(?<bracketed>\\^?\\d{1,3})\\\\?]\\**+|(?<bare>\\d{1,3})\\\\?[.)]?\\s|(?<raised>[⁰¹²³⁴-⁹]{1,3}+))\\s*+");
    private static final Pattern YEAR = Pattern.compile("\\b(?:19|20)\\d\\d(?=[a-z]?\\b)");
    private static final Pattern BOOKISH = Pattern.compile(
            "\\((?:(?:19|20)\\d\\d[a-z]?|n\\.d\\.)[,)]|[.,] (?:19|20)\\d\\d[a-z]?[.,;]|^\\p{Lu}[\\p{L}'’-]++, \\p{Lu}\\.|\\b(?:[Aa]ccessed|Retrieved|et al)\\b");
    private static final Pattern MARKER = Pattern.compile("\\[\\^?\\d{1,3}[\\]\\\\,_–-]|\\[cite:");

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
        Matcher written = LABEL.matcher(block.text());
        boolean opens = written.lookingAt()
                && (block.listed()
                        || (written.group("bare") == null && written.group("raised") == null)
                        || Links.endsWithOne(block.text()));
        String label = opens ? label(written) : block.number();
        boolean defined = opens && written.group("defined") != null;
        if (label == null && !block.listed()) {
            return block;
        }
        Block entry = opens ? block.part(written.end(), block.text().length()) : block;
        var markup = new Markup(entry);
        Links.find(markup, this);
        Styling.strip(markup);
        String words = markup.kept(0, entry.text().length()).strip();
        List<Reference> references = references(markup, words, defined);
        boolean leads = !markup.markers.isEmpty() || references.stream().anyMatch(supplied);
        boolean asserts = asserts(markup, words);
        boolean bracketed = opens && written.group("bracketed") != null;
        if (!defined && !block.listed() && (asserts || !(bracketed || (leads && isBare(markup))))) {
            return block;
        }
        if (label != null || !asserts) {
            boolean belated = label == null && leads && block.kind() == Block.Kind.PARAGRAPH;
            add(
                    belated ? linkless : label,
                    words,
                    references,
                    belated && linkless != null ? previousAt : block.start());
            linkless = leads ? null : label;
        }
        // A note that makes a statement of its own is checked like any other.
        boolean states = asserts && (label == null ? block.kind() == Block.Kind.PARAGRAPH || !leads : !leads);
        boolean doubtful = label == null
                && !leads
                && !BOOKISH.matcher(words).find()
                && (Wording.hasFigure(words) || !Wording.isLabel(words));
        return states || doubtful ? entry : block.as(Block.Kind.REFERENCE);
    }

    private static String label(Matcher written) {
        return BareNumbers.lowered(Stream.of("defined", "bracketed", "bare", "raised")
                .map(written::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow());
    }

    /** Whether it reads as a statement, leaving aside the titles in its links. */
    private static boolean asserts(Markup markup, String words) {
        String outside = markup.seen().replaceAll("\\x02[^\\x01\\x02]*+\\x01|[\"“][^\"“”]*+[\"”]", "");
        return MARKER.matcher(outside).find()
                || (Wording.isSentence(words.replaceAll("(?<![()\\s])[()\\s]++$", ""))
                        && Wording.hasVerb(outside)
                        && !BOOKISH.matcher(words).find());
    }

    /** With no title above it, a numbered item is a reference only if it has little besides its link. */
    private static boolean isBare(Markup markup) {
        String outside = markup.seen().replaceAll("\\x02[^\\x01\\x02]*+\\x01", "");
        return !markup.markers.isEmpty()
                && (outside.contains("accessed")
                        || (!Wording.hasVerb(outside)
                                && !Wording.hasFigure(YEAR.matcher(outside).replaceAll(""))
                                && (Wording.words(outside).isEmpty()
                                        || !markup.seen().contains("\2"))));
    }

    private List<Reference> references(Markup markup, String words, boolean defined) {
        if (words.matches("(?is)ibid\\b.*") && !previous.isEmpty()) {
            return previous;
        }
        List<Reference> linked = markup.markers.stream()
                .flatMap(marker -> marker.references().stream())
                .filter(link -> link.address() != null)
                .map(link -> new Reference(link.address(), link.words().isEmpty() ? words : link.words(), false))
                .distinct()
                .limit(LINKS)
                .toList();
        String path = Links.address(markup.block.text());
        return linked.isEmpty()
                ? List.of(new Reference(defined && !path.contains(" ") ? path : null, words, false))
                : linked;
    }

    private void add(@Nullable String label, String words, List<Reference> references, int at) {
        if (label != null) {
            labelled.computeIfAbsent(key(label), unused -> new TreeMap<>()).put(at, references);
            numbered |= label.matches("\\^?\\d.*");
        }
        Matcher year = YEAR.matcher(words);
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
                        .noneMatch(block -> MARKER.matcher(block.text()).find());
    }
}
