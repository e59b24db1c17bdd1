package dev.sillok.record.redaction;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.TextPack;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ManuscriptRead;
import dev.sillok.record.RunEvent.SnapshotTaken;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways of saying what to redact. Each chooses entries, from which {@link Reach} goes on. */
public final class Selection {
    private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}*_~`\\\\]+");
    private static final Pattern APOSTROPHE = Pattern.compile("[‘’‚‛ʼʻ´′]");
    private static final Pattern QUOTE = Pattern.compile("[“”„‟«»]");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");

    private Selection() {}

    /** Chooses every entry that names this content, and every copy of a source that has this hash, whatever its salt. */
    public static Predicate<Fact> naming(Hash hash) {
        var digests = new HashMap<Content, Hash>();
        return fact -> fact.entry().content().contains(hash)
                || documents(fact.event())
                        .anyMatch(document -> digests.computeIfAbsent(document, Content::digest)
                                .equals(hash));
    }

    private static Stream<Content> documents(Event event) {
        if (event instanceof SnapshotTaken source) {
            return source.extraction() == null
                    ? Stream.of(source.content())
                    : Stream.of(source.content(), source.extraction().raw());
        }
        return event instanceof ManuscriptRead report ? Stream.ofNullable(report.content()) : Stream.empty();
    }

    /** Chooses this claim, and the same wording in any other run. */
    public static Predicate<Fact> claim(ClaimSubmitted claim) {
        String wording = claim.text().value();
        return fact -> fact.event() instanceof ClaimSubmitted other
                && other.text().shown().equals(wording);
    }

    /** @param holds says whether a text or a document, as its bytes, has what is sought */
    public static Predicate<Fact> containing(Ledger ledger, Predicate<byte[]> holds) {
        var known = new HashMap<Hash, Boolean>();
        return fact -> fact.entry().content().stream()
                .anyMatch(hash -> known.computeIfAbsent(
                        hash,
                        unused -> (hash.equals(fact.entry().texts())
                                        ? ledger.store().content(hash).stream()
                                                .flatMap(pack -> TextPack.read(pack).stream())
                                                .map(text -> text.getBytes(UTF_8))
                                        : ledger.document(hash).plain().stream())
                                .anyMatch(holds)));
    }

    /** Finds a phrase as a reader would: whatever its letter case, spacing and emphasis, and however its marks were typed. */
    public static Predicate<String> finder(String phrase) {
        String sought = plain(phrase).strip();
        if (sought.isEmpty()) {
            throw new Refusal("the phrase to redact is empty, or only marks of emphasis");
        }
        Pattern pattern = Pattern.compile(
                SPACE.splitAsStream(sought).map(Pattern::quote).collect(Collectors.joining("\\s+")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
        return text -> pattern.matcher(plain(text)).find();
    }

    private static String plain(String text) {
        String seen = UNSEEN.matcher(
                        Normalizer.normalize(APOSTROPHE.matcher(text).replaceAll("'"), Normalizer.Form.NFKC))
                .replaceAll("");
        return DASH.matcher(QUOTE.matcher(seen).replaceAll("\"")).replaceAll("-");
    }
}
