package dev.sillok.text.reading;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the citations that point into a list of references, and the tokens that point nowhere. */
final class Brackets {
    /** The most references that one range may stand for. */
    private static final int WIDEST = 100;

    private static final String NUMBER = "[1-9]\\d{0,2}+";
    private static final String NUMBERS = NUMBER + "(?:\\s?[,;，、–—-]\\s?" + NUMBER + "){0,99}+";

    private static final Pattern OPAQUE = Pattern.compile(
            "\\uE200(?:file)?cite\\uE202[^\\uE200\\uE201]*+\\uE201|[【\\[](?:\\d++(?::\\d++)?|F:(?<path>[^†【】\\[\\]]{1,300}+))†(?<name>[^【】\\[\\]]*+)[】\\]]"
                    + "|(?:file)?cite(?:turn\\d++[a-z]++\\d++)++|:contentReference\\[oaicite:\\d++]\\{index=\\d++}"
                    + "|(?<=[.!?]\\s?)(?:[\\p{L}][\\p{L}\\d.&' -]{1,40}?(?<=\\p{L})\\+\\d{1,2}){1,10}+(?=\\s*+$|\\s\\p{Lu})");
    private static final Pattern NAMED =
            Pattern.compile("(?i)\\\\?\\[(?:cite|citation|web|source|ref|doc)s?[: ]{0,2}(" + NUMBERS + ")\\\\?]");
    private static final Pattern FOOTNOTE = Pattern.compile("\\\\?\\[(\\^[^\\[\\]\\s]{1,100}?)\\^?\\\\?]");
    private static final Pattern NUMBERED = Pattern.compile("\\\\?[\\[【［]{1,2}+(" + NUMBER + "]\\s?[–-]\\s?\\[" + NUMBER
            + "|" + NUMBERS + ")(?:[,:] ?pp?\\. ?[\\d–-]{1,11})?\\\\?[\\]】］]{1,2}+");
    private static final Pattern FULL = Pattern.compile("\\[(?<text>[^\\[\\]]++)]\\[(?<label>[^\\[\\]]{0,100}+)]");
    private static final Pattern SHORT = Pattern.compile("\\[(?<text>[^\\[\\]]{1,100}+)]");
    private static final Pattern RANGE = Pattern.compile("(\\d++)(?:]?\\s?[–—-]\\s?\\[?(\\d++))?");

    private final Markup markup;
    private final Bibliography bibliography;

    private Brackets(Markup markup, Bibliography bibliography) {
        this.markup = markup;
        this.bibliography = bibliography;
    }

    static void find(Markup markup, Bibliography bibliography) {
        new Brackets(markup, bibliography).find();
    }

    private void find() {
        int at = markup.block.start();
        cite(OPAQUE, Brackets::named);
        cite(NAMED, token -> each(token.group(1), number -> bibliography.token(number, at)));
        cite(FOOTNOTE, note -> bibliography.numbered(note.group(1), at));
        markup.each(FULL, this::link);
        cite(NUMBERED, marker -> each(marker.group(1), number -> bibliography.numbered(number, at)));
        markup.each(SHORT, link -> link(link, bibliography.defined(written(link, "text"), at)));
    }

    private void cite(Pattern pattern, Function<Matcher, List<Reference>> reader) {
        markup.each(pattern, found -> {
            List<Reference> references = reader.apply(found);
            if (!references.isEmpty()) {
                markup.cite(found.start(), found.end(), references);
            }
        });
    }

    /** A token may hold the name of its file or page, as {@code 【4:0†budget.pdf】} does. */
    private static List<Reference> named(Matcher token) {
        String name = requireNonNullElse(token.group("path"), requireNonNullElse(token.group("name"), ""))
                .split("†", 2)[0];
        return List.of(name.matches("|source|L\\d.*") ? Reference.OPAQUE : Reference.named(name.replace("\\", "")));
    }

    /** {@code [text][label]}, unless both are markers. With no definition it dangles, if it cannot be a formula. */
    private void link(Matcher link) {
        String text = written(link, "text");
        String label = link.group("label").isEmpty() ? text : written(link, "label");
        int at = markup.block.start();
        List<Reference> defined = bibliography.defined(label, at);
        if (!NUMBERED.matcher("[" + text + "]").matches()
                && (label.equals(text) || bibliography.defined(text, at).isEmpty())) {
            link(link, defined.isEmpty() && text.contains(" ") ? bibliography.numbered(label, at) : defined);
        }
    }

    private void link(Matcher link, List<Reference> references) {
        String text = link.group("text");
        if (references.isEmpty()) {
            return;
        }
        if (text.matches("\\p{L}[\\p{L}_-]*+\\d++\\p{L}?") && link.end("text") + 1 == link.end()) {
            markup.cite(link.start(), link.end(), references); // A key, such as [voss2021].
        } else {
            markup.link(link.start(), link.start("text"), link.end("text"), link.end(), references);
        }
    }

    /** A label is compared with its markup still in it. */
    private String written(Matcher link, String group) {
        return markup.block.text().substring(link.start(group), link.end(group));
    }

    /** Reads {@code 1, 3-5}. A range that runs backwards, or too far, dangles. */
    static List<Reference> each(String numbers, Function<String, List<Reference>> lookUp) {
        var references = new LinkedHashSet<Reference>();
        for (Matcher range = RANGE.matcher(numbers); range.find(); ) {
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (last < first || last - first >= WIDEST || references.size() > WIDEST) {
                references.add(Reference.MISSING);
            } else {
                IntStream.rangeClosed(first, last)
                        .forEach(number -> references.addAll(lookUp.apply(String.valueOf(number))));
            }
        }
        return List.copyOf(references);
    }
}
