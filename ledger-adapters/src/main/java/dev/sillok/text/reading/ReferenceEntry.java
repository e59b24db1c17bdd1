package dev.sillok.text.reading;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.documents.Superscripts;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A block that may be an entry in a list of references, a footnote or a link's definition. */
final class ReferenceEntry {
    private static final int LINKS = 20;

    private static final Pattern LABEL = Pattern.compile(
            "(?:\\[(?<defined>[^\\[\\]]{1,100}+)]:|\\**+\\\\?\\[(?<bracketed>\\^?\\d{1,3})\\\\?]\\**+|(?<bare>\\d{1,3})\\\\?[.)]?\\s|(?<raised>[⁰¹²³⁴-⁹]{1,3}+))\\s*+");
    private static final Pattern BOOKISH = Pattern.compile(
            "\\((?:(?:19|20)\\d\\d[a-z]?|n\\.d\\.)[,)]|[.,] (?:19|20)\\d\\d[a-z]?[.,;]|^\\p{Lu}[\\p{L}'’-]++, \\p{Lu}\\.|\\b(?:[Aa]ccessed|Retrieved|et al)\\b");
    static final Pattern YEAR = Pattern.compile("\\b(?:19|20)\\d\\d(?=[a-z]?\\b)");
    static final Pattern MARKER = Pattern.compile("\\[\\^?\\d{1,3}[\\]\\\\,_–-]|\\[cite:");
    private static final Pattern LINK_TEXT = Pattern.compile("\\x02[^\\x01\\x02]*+\\x01");

    final @Nullable String label;

    /** The block without its label. */
    final Block body;

    final String words;
    private final Markup markup;

    /** The group of {@link #LABEL} that its label is written in, or empty. */
    private final String form;

    private ReferenceEntry(@Nullable String label, String form, Block body, Bibliography bibliography) {
        this.label = label;
        this.form = form;
        this.body = body;
        this.markup = new Markup(body);
        Links.find(markup, bibliography);
        Styling.strip(markup);
        this.words = markup.kept(0, body.text().length()).strip();
    }

    /** Empty unless it has a label, or stands under a title. */
    static Optional<ReferenceEntry> of(Block block, Bibliography bibliography) {
        Matcher written = LABEL.matcher(block.text());
        if (written.lookingAt()) {
            boolean expected = block.listed() || Wording.endsWithUrl(block.text());
            for (String form :
                    expected ? List.of("defined", "bracketed", "bare", "raised") : List.of("defined", "bracketed")) {
                if (written.group(form) != null) {
                    return Optional.of(new ReferenceEntry(
                            Superscripts.lowered(written.group(form)),
                            form,
                            block.part(written.end(), block.text().length()),
                            bibliography));
                }
            }
        }
        return block.number() != null || block.listed()
                ? Optional.of(new ReferenceEntry(block.number(), "", block, bibliography))
                : Optional.empty();
    }

    boolean hasLink() {
        return !markup.markers.isEmpty();
    }

    boolean isIbid() {
        return words.matches("(?is)ibid\\b.*");
    }

    List<Reference> references() {
        List<Reference> linked = markup.markers.stream()
                .flatMap(marker -> marker.references().stream())
                .filter(link -> link.address() != null)
                .map(link -> new Reference(link.address(), link.words().isEmpty() ? words : link.words(), false))
                .distinct()
                .limit(LINKS)
                .toList();
        String path = Links.address(body.text());
        return linked.isEmpty()
                ? List.of(new Reference(form.equals("defined") && !path.contains(" ") ? path : null, words, false))
                : linked;
    }

    /** Whether it is an entry even with no title above it. */
    boolean standsAlone() {
        return form.equals("defined") || (!asserts() && (form.equals("bracketed") || (hasLink() && isOnlyATitle())));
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
        return asserts() || (label == null && !isBookish() && (Wording.hasFigure(words) || !Wording.isLabel(words)));
    }

    private boolean isBookish() {
        return BOOKISH.matcher(words).find();
    }

    private String outsideLinks() {
        return LINK_TEXT.matcher(markup.seen()).replaceAll("");
    }
}
