package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge.Kind;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gathers the mentions in one text: the first to claim a locator keeps it, and there is a limit to each sort. */
final class Mentions {
    /** The most that speak for the whole text, and again the most that speak for a sentence. */
    static final int LIMIT = 100;

    private final Tokens tokens;
    private final Predicate<String> own;
    private final List<Mention> whole = new ArrayList<>();
    private final List<Mention> local = new ArrayList<>();
    private final Set<Integer> claimed = new HashSet<>();
    private final BitSet credits = new BitSet();
    private int lastVague = -1;

    private Mentions(Tokens tokens, Predicate<String> own) {
        this.tokens = tokens;
        this.own = own;
    }

    /** @param own whether a key is the text's own page or outlet, which is no upstream */
    static Mentions in(Tokens tokens, Predicate<String> own) {
        Mentions mentions = new Mentions(tokens, own);
        Credits.find(tokens, mentions);
        Citations.find(tokens, mentions);
        Attributions.find(tokens, mentions);
        return mentions;
    }

    /** Whether a word is in a locator or a dateline, and so says nothing of the story. */
    boolean isCredit(int word) {
        return credits.get(tokens.start(word));
    }

    /** In the order of the text. */
    List<Mention> all() {
        return Stream.concat(whole.stream(), local.stream())
                .sorted(Comparator.comparingInt(mention -> mention.basis().start()))
                .toList();
    }

    void add(int word, int start, int end, Kind kind, boolean isWhole) {
        credits.set(isWhole ? Math.min(start, tokens.start(word)) : start, end);
        List<Mention> sort = isWhole ? whole : local;
        if (sort.size() < LIMIT && claimed.add(end)) {
            Span span = tokens.span(start, end);
            String locator = tokens.locator(span);
            String key = Locators.key(locator);
            if (!key.isEmpty() && !own.test(key)) {
                Mention.Form form = Locators.isUrl(locator) ? Mention.Form.URL : Mention.Form.NAME;
                sort.add(new Mention(form, kind, isWhole, key, span, tokens.sentence(word)));
            }
        }
    }

    void addVague(int word) {
        if (local.size() < LIMIT && lastVague != tokens.opener(word)) {
            lastVague = tokens.opener(word);
            local.add(new Mention(Mention.Form.VAGUE, Kind.QUOTES, false, "", null, tokens.sentence(word)));
        }
    }
}
