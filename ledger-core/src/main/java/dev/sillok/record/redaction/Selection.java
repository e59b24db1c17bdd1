package dev.sillok.record.redaction;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.TextPack;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways of saying what to redact. Each chooses entries, from which {@link Reach} goes on. */
public final class Selection {
    private Selection() {}

    /** Chooses every entry that names this content. */
    public static Predicate<Fact> naming(Hash hash) {
        return fact -> fact.entry().content().contains(hash);
    }

    /** Chooses this claim, and the same wording in any other run. */
    public static Predicate<Fact> claim(ClaimSubmitted claim) {
        String wording = claim.text().value();
        return fact -> fact.event() instanceof ClaimSubmitted other
                && other.text().shown().equals(wording);
    }

    /** Chooses every entry whose texts or documents hold a phrase, whatever its letter case and line breaks. */
    public static Predicate<Fact> containing(Ledger ledger, String phrase) {
        Predicate<String> finder = finder(phrase);
        var holds = new HashMap<Hash, Boolean>();
        return fact -> fact.entry().content().stream()
                .anyMatch(hash -> holds.computeIfAbsent(
                        hash,
                        unused -> ledger.store().content(hash).stream()
                                .flatMap(bytes -> hash.equals(fact.entry().texts())
                                        ? TextPack.read(bytes).stream()
                                        : Stream.of(new String(bytes, UTF_8)))
                                .anyMatch(finder)));
    }

    /** Finds a phrase in a text, however the accents in either were typed. */
    public static Predicate<String> finder(String phrase) {
        if (phrase.isBlank()) {
            throw new Refusal("the phrase to redact is empty");
        }
        Pattern pattern = Pattern.compile(
                Pattern.compile("\\s+")
                        .splitAsStream(Normalizer.normalize(phrase.strip(), Normalizer.Form.NFKC))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("\\s+")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
        return text -> pattern.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .find();
    }
}
