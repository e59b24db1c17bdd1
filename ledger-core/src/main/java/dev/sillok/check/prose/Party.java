package dev.sillok.check.prose;

import dev.sillok.record.coherence.Merge.Reason;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Whoever or whatever a sentence speaks of, by a name or by a description such as "the governor".
 *
 * @param head the stem of its last word, or of a description's noun
 */
record Party(String words, Set<String> stems, String head, boolean named) {
    private static final Pattern INITIALS = Pattern.compile("(?<!\\p{L})(?:\\p{Lu}\\. ?){1,3}$");
    private static final Pattern INITIAL = Pattern.compile("\\p{Lu}\\.");

    static Party named(String words) {
        List<String> stems =
                List.copyOf(ContentWords.stems(INITIAL.matcher(words).replaceAll("")));
        return new Party(words, Set.copyOf(stems), stems.isEmpty() ? "" : stems.get(stems.size() - 1), true);
    }

    /** With any initials before it. */
    static Party of(Names.Name name, String sentence) {
        Matcher initials = INITIALS.matcher(sentence).region(Math.max(0, name.start() - 10), name.start());
        return named((initials.find() ? initials.group() : "") + name.text());
    }

    static Party described(String words, String noun) {
        return new Party(
                words,
                Set.copyOf(ContentWords.stems(words)),
                ContentWords.stems(noun).stream().findFirst().orElse(noun),
                false);
    }

    boolean is(Party other) {
        return named == other.named && stems.equals(other.stems) && initial().equals(other.initial());
    }

    /** Why two names that are not the same may still be one party's. */
    Optional<Reason> kinship(Party other) {
        if (words.equals(other.acronym()) || other.words.equals(acronym())) {
            return Optional.of(Reason.ABBREVIATION);
        }
        Party brief = stems.size() <= other.stems.size() ? this : other;
        Party full = stems.size() <= other.stems.size() ? other : this;
        if (brief.stems.isEmpty() || !full.stems.containsAll(brief.stems)) {
            return Optional.empty();
        }
        return brief.initial().isEmpty()
                ? Optional.of(Reason.SHARED_WORDS)
                : Optional.of(Reason.ABBREVIATION).filter(unused -> full.words.startsWith(brief.initial()));
    }

    /** Looser than kinship: "Kestwick Lines" may be "Kestwick Shipping". */
    boolean sharesAWord(Party other) {
        return !Collections.disjoint(stems, other.stems);
    }

    private String initial() {
        return INITIAL.matcher(words).lookingAt() ? words.substring(0, 1) : "";
    }

    private String acronym() {
        return stems.size() > 1 ? words.replaceAll("\\P{Lu}", "") : "";
    }
}
