package dev.sillok.text.discourse;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The classes of words with which a text speaks of itself, its writer and its reader, and not of the world. */
enum Metadiscourse {
    /** A text, or a part of one. */
    TEXT("""
            report review overview summary analysis analyses section subsection chapter article paper document guide
            post essay memo brief briefing answer response reply table figure chart diagram list example appendix
            part introduction conclusion breakdown comparison explanation outline rundown discussion tutorial
            walkthrough paragraph recap note research survey synthesis write-up assessment"""),
    /** What a writer is given to work from. */
    MATERIAL(
            "context passage excerpt snippet chunk extract source document doc text article information data material record content"),
    /** What any report may call one of its parts. */
    PART("""
            key main major core general executive final brief quick detailed additional other further important notable
            finding result takeaway highlight background abstract purpose scope method methodology detail fact point
            insight observation recommendation step next thought remark concluding closing bottom line glance tl dr
            tldr faq question content understanding case study profile feature specification spec description
            definition pros cons advantage disadvantage benefit limitation challenge implication consideration"""),
    /** To assert. */
    SAY("""
            say said state mention note report explain describe show shown indicate suggest confirm add tell told
            reveal conclude find found emphasize emphasise highlight stress specify point reiterate clarify
            demonstrate establish list detail"""),
    /** To take something as one's topic or one's task. */
    TREAT("""
            examine compare contrast cover look explore present discuss describe outline summarize summarise review
            analyze analyse assess evaluate investigate survey consider address focus provide give gave given offer
            explain list detail introduce walk dive delve break turn start begin move go take set lay synthesize
            synthesise compile gather research search check answer help assist write create prepare put draw drew
            contain include recap wrap proceed trace guide share deliver map profile"""),
    COURTESY("""
            sure certainly absolutely course okay ok alright hello hi hey greeting thank welcome please sorry apology
            apologize apologise great good excellent interesting happy glad pleasure hope hopefully helpful help
            useful luck best regard wish cheer sincerely kind ask question request query know let like want need
            feel free hesitate reach anything else clarification clarify detail elaborate expand assistance assist
            problem got understood enjoy read follow-up specific additional topic thing same repeat necessary relevant enough ll d m ve re don""");

    private static final Set<String> ALL =
            Arrays.stream(values()).flatMap(kind -> kind.forms.stream()).collect(Collectors.toSet());

    @SuppressWarnings("ImmutableEnumChecker") // It cannot see that the set is unmodifiable.
    private final Set<String> forms;

    Metadiscourse(String lemmas) {
        this.forms = Arrays.stream(lemmas.split("\\s"))
                .flatMap(Metadiscourse::forms)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Some of these are no words, which does no harm. */
    private static Stream<String> forms(String lemma) {
        String stem = lemma.replaceFirst("e$", "");
        return Stream.of(lemma, Inflection.withS(lemma), stem.replaceFirst("(?<![aeou])y$", "i") + "ed", stem + "ing");
    }

    boolean has(String word) {
        return forms.contains(word.toLowerCase(Locale.ROOT));
    }

    static boolean anyHas(String word) {
        return ALL.contains(word.toLowerCase(Locale.ROOT));
    }

    /** A pattern that ignores case, in which {@code <SAY>} stands for any word of that class, and ' for either apostrophe. */
    static Pattern pattern(String template) {
        String expanded = template.replace("'", "['’]");
        for (Metadiscourse kind : values()) {
            String name = "<" + kind + ">";
            if (expanded.contains(name)) {
                expanded = expanded.replace(name, kind.forms.stream().sorted().collect(joining("|", "(?:", ")\\b")));
            }
        }
        return Pattern.compile(expanded, Pattern.CASE_INSENSITIVE);
    }
}
