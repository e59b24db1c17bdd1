package dev.sillok.text.reading;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A block that may be an entry in a list of references, a footnote or a link's definition. */
final class ReferenceEntry {
    private static final int LINKS = 20;

    private static final Pattern BOOKISH = Pattern.compile(
            "\\((?:(?:19|20)\\d\\d[a-z]?|n\\.d\\.)[,)]|[.,] (?:19|20)\\d\\d[a-z]?[.,;]|^\\p{Lu}[\\p{L}'’-]++, \\p{Lu}\\.|\\b(?:[Aa]ccessed|Retrieved|et al)\\b");
    private static final Pattern TITLED = Pattern.compile("[^,:]{2,60}+[,:] [\"“]");
    private static final Pattern YEAR = Pattern.compile("\\b(?:19|20)\\d\\d(?=[a-z]?\\b)");
    static final Pattern MARKER = Pattern.compile("\\[\\^?\\d{1,3}[\\]\\\\,_–-]|\\[cite:");
    /** A link that is set off as a citation, of the words before it. */
    private static final Pattern CITING =
            Pattern.compile(MARKER + "|\\(\\[|\\(https?:(?<!]\\(http:|]\\(https:)[^()\\s]*+\\)\\.");

    private static final Pattern SEMICOLON = Pattern.compile("; ");

    /** What shows that words with no link name a work of their own. */
    private static final Pattern WORK =
            Pattern.compile("^(?:" + Terms.SIGNAL + ")?(?:\\p{Lu}.*\\b(?:19|20)\\d\\d|" + Catalogue.FILE + ")");

    private static final Pattern LINK_TEXT = Pattern.compile("\\x02[^\\x01\\x02]*+\\x01");

    final @Nullable String label;

    /** The block without its label. */
    final Block body;

    final Markup markup;
    private final String words;
    private final EntryLabels.Label written;

    ReferenceEntry(EntryLabels.Label written, Bibliography bibliography) {
        this.written = written;
        this.label = written.text();
        this.body = written.body();
        this.markup = new Markup(body);
        Links.find(markup, bibliography);
        Styling.strip(markup);
        this.words = markup.kept(0, body.text().length()).strip();
    }

    /** The name that a numbered entry also defines, as in "3. [voss]: https://…". */
    Optional<String> alias() {
        return Optional.ofNullable(written.alias());
    }

    /** Whether it is a footnote, and not an entry in a list. */
    boolean isNote() {
        return written.form() == EntryLabels.Form.RAISED || (label != null && label.startsWith("^"));
    }

    boolean hasLink() {
        return !markup.markers.isEmpty();
    }

    /** A note may give several works, with semicolons between them. Beside a link, words that have none only describe it. */
    List<Works.Work> addTo(Works works, int at) {
        var cuts = new ArrayList<>(List.of(-1));
        SEMICOLON.matcher(markup.seen()).results().limit(LINKS).forEach(found -> cuts.add(found.start()));
        cuts.add(body.text().length());
        var parts = new LinkedHashMap<String, List<Reference>>();
        for (int i = 1; i < cuts.size(); i++) {
            String part = markup.kept(cuts.get(i - 1) + 1, cuts.get(i)).strip();
            List<Reference> links = links(cuts.get(i - 1) + 1, cuts.get(i), part);
            if (links.isEmpty()
                    && !Works.isShort(part)
                    && (hasLink() || !WORK.matcher(part).find())) {
                parts.clear();
                break;
            }
            parts.merge(
                    part,
                    links.isEmpty() ? List.of(Reference.named(part)) : links,
                    (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
        }
        return parts.isEmpty() || cuts.size() == 2
                ? List.of(works.add(label, at, words, references()))
                : parts.entrySet().stream()
                        .map(part -> works.add(label, at, part.getKey(), part.getValue()))
                        .toList();
    }

    List<Reference> references() {
        List<Reference> linked = links(0, body.text().length(), words);
        String path = Links.address(body.text());
        boolean defined = written.form() == EntryLabels.Form.DEFINED && !path.contains(" ") && !Works.isShort(words);
        return linked.isEmpty() ? List.of(new Reference(defined ? path : null, words, false)) : linked;
    }

    private List<Reference> links(int from, int to, String title) {
        return markup.markers.stream()
                .filter(marker -> marker.start() >= body.start() + from && marker.start() < body.start() + to)
                .flatMap(marker -> marker.references().stream())
                .filter(link -> link.address() != null)
                .map(link -> new Reference(link.address(), link.words().isEmpty() ? title : link.words(), false))
                .distinct()
                .limit(LINKS)
                .toList();
    }

    /** Whether it is an entry even with no title above it. */
    boolean standsAlone() {
        return switch (written.form()) {
            case DEFINED, RAISED -> true;
            case BRACKETED -> !asserts() || Wording.endsWithUrl(body.text());
            case BARE, NONE -> hasLink() && !CITING.matcher(body.text()).find() && !asserts() && isOnlyATitle();
        };
    }

    private boolean isOnlyATitle() {
        String rest = outsideLinks();
        if (rest.contains("accessed")) {
            return true;
        }
        boolean titled = markup.seen().indexOf(Markup.LINK) >= 0;
        return titled
                ? Wording.words(YEAR.matcher(rest).replaceAll("")).isEmpty()
                : !Wording.hasVerb(rest)
                        && !Wording.hasFigure(YEAR.matcher(rest).replaceAll(""));
    }

    /** Whether it reads as a statement, leaving aside the titles in its links and quotation marks. */
    boolean asserts() {
        String rest = outsideLinks().replaceAll("[\"“][^\"“”]*+[\"”]", "");
        return MARKER.matcher(rest).find()
                || (Wording.endsLikeSentence(words.replaceAll("(?<![()\\s])[()\\s]++$", ""))
                        && Wording.hasVerb(rest)
                        && !isBookish());
    }

    /**
     * Whether it must be checked like any other text, as a note that states something is.
     *
     * @param leads whether it has a link, or names a source
     */
    boolean mayClaim(boolean leads) {
        if (leads) {
            return label == null && body.kind() == Block.Kind.PARAGRAPH && asserts();
        }
        return asserts()
                || (label == null
                        && !isBookish()
                        && !TITLED.matcher(words).lookingAt()
                        && (Wording.hasFigure(words) || !Wording.isLabel(words)));
    }

    private boolean isBookish() {
        return BOOKISH.matcher(words).find();
    }

    private String outsideLinks() {
        return LINK_TEXT.matcher(markup.seen()).replaceAll("");
    }
}
