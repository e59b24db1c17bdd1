package dev.sillok.text.reading;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.documents.Superscripts;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the labels of entries. A title may open with a number or a bracket too, so a label must fit those around it. */
final class EntryLabels {
    private static final Pattern LABEL = Pattern.compile(
            "(?:\\[(?<DEFINED>[^\\[\\]]{1,100}+)]:|\\**+\\\\?\\[(?<BRACKETED>\\^?\\d{1,3})\\\\?]\\**+|(?<BARE>\\d{1,3})(?<mark>\\\\?[.)])?\\s|(?<RAISED>[⁰¹²³⁴-⁹]{1,3}+))\\s*+");

    /** Not "¹⁴C", which is an isotope. */
    private static final Pattern NOTE =
            Pattern.compile("[⁰¹²³⁴-⁹]++(?:\\s|\\p{Lu}(?:\\p{Ll}{2}|[d.])|[\\[\"“]|http|The? )");

    private static final Pattern DEFINES = Pattern.compile("\\\\?\\[\\^?\\d{1,3}\\\\?]");
    private static final Pattern MARKER = Pattern.compile(ReferenceEntry.MARKER + "|\\.[¹²³⁴-⁹]");

    enum Form {
        DEFINED,
        BRACKETED,
        BARE,
        RAISED,
        /** A list's own number, or no label. */
        NONE
    }

    /** @param body the block without it */
    record Label(
            @Nullable String text,
            Form form,
            Block body,
            @Nullable String alias) {}

    private final List<Block> blocks;

    /** The last number that was written with no mark after it. */
    private int last;

    EntryLabels(List<Block> blocks) {
        this.blocks = blocks;
    }

    /** Numbered links that end a report are its references, if it has markers and no titled list. */
    static List<Block> withUntitledList(List<Block> blocks) {
        int start = blocks.size();
        while (start > 0 && isNumberedLink(blocks.get(start - 1))) {
            start--;
        }
        int first = start;
        boolean cited = first < blocks.size()
                && blocks.stream()
                        .noneMatch(block -> block.listed()
                                || (block.number() == null
                                        && DEFINES.matcher(block.text()).lookingAt()))
                && blocks.stream()
                        .limit(first)
                        .anyMatch(block ->
                                block.isProse() && MARKER.matcher(block.text()).find());
        return cited
                ? IntStream.range(0, blocks.size())
                        .mapToObj(at ->
                                at < first ? blocks.get(at) : blocks.get(at).asListed())
                        .toList()
                : blocks;
    }

    private static boolean isNumberedLink(Block block) {
        return block.number() != null
                && (block.text().contains("://") || Works.isShort(block.text().replace("*", "")));
    }

    /** Empty unless the block has a label, or stands under a title. Blocks must be asked in their order. */
    Optional<Label> next(int at) {
        Block block = blocks.get(at);
        if (!block.isProse()) {
            return Optional.empty();
        }
        Matcher written = LABEL.matcher(block.text());
        Form form = form(written);
        if (form != Form.NONE && fits(at, form, written)) {
            String text = Superscripts.lowered(written.group(form.name()));
            return Optional.of(
                    new Label(text, form, block.part(written.end(), block.text().length()), null));
        }
        return block.number() != null || block.listed()
                ? Optional.of(new Label(
                        block.number(), Form.NONE, block, form == Form.DEFINED ? written.group(form.name()) : null))
                : Optional.empty();
    }

    private static Form form(Matcher written) {
        return written.lookingAt()
                ? Stream.of(Form.values())
                        .filter(form -> written.group(form.name()) != null)
                        .findFirst()
                        .orElseThrow()
                : Form.NONE;
    }

    private boolean fits(int at, Form form, Matcher written) {
        Block block = blocks.get(at);
        String text = written.group(form.name());
        if (block.number() != null) {
            // An item has a number already, unless its whole list is labelled twice.
            return text.equals(block.number())
                    ? form != Form.BARE || written.group("mark") != null
                    : text.matches("\\^.*|\\d++")
                            && form != Form.BARE
                            && (neighbours(at).noneMatch(other -> other.number() != null)
                                    || neighbours(at).anyMatch(other -> form(LABEL.matcher(other.text())) == form));
        }
        boolean expected = block.listed() || Wording.endsWithUrl(block.text());
        if (form == Form.BARE && expected && written.group("mark") == null) {
            int number = Integer.parseInt(text);
            boolean counts = number == last + 1
                    || number == 1
                    || neighbours(at).anyMatch(other -> other.text().startsWith((number + 1) + " "));
            last = counts ? number : last;
            return counts;
        }
        return expected
                || form == Form.DEFINED
                || form == Form.BRACKETED
                || NOTE.matcher(block.text()).lookingAt();
    }

    private Stream<Block> neighbours(int at) {
        return IntStream.of(at - 1, at + 1)
                .filter(other -> other >= 0 && other < blocks.size())
                .mapToObj(blocks::get);
    }
}
