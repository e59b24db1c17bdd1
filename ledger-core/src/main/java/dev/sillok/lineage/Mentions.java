package dev.sillok.lineage;

import dev.sillok.lineage.LineageEvent.Edge.Kind;
import java.util.ArrayList;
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
    private int lastVague = -1;

    private Mentions(Tokens tokens, Predicate<String> own) {
        this.tokens = tokens;
        this.own = own;
    }

    /** In the order of the text, but for those whose key is the text's own page or outlet. */
    static List<Mention> in(Tokens tokens, Predicate<String> own) {
        Mentions mentions = new Mentions(tokens, own);
        Credits.find(tokens, mentions);
        Citations.find(tokens, mentions);
        Attributions.find(tokens, mentions);
        return Stream.concat(mentions.whole.stream(), mentions.local.stream())
                .sorted(Comparator.comparingInt(mention -> mention.basis().start()))
                .toList();
    }

    void add(int word, int start, int end, Kind kind, boolean isWhole) {
        List<Mention> sort = isWhole ? whole : local;
        if (sort.size() < LIMIT && claimed.add(end)) {
            String key = Linker.key(tokens.text.substring(start, end));
            if (!key.isEmpty() && !own.test(key)) {
                sort.add(Mention.of(tokens, word, start, end, kind, isWhole));
            }
        }
    }

    void addVague(int word) {
        if (local.size() < LIMIT && lastVague != tokens.opener(word)) {
            lastVague = tokens.opener(word);
            local.add(Mention.vague(tokens, word));
        }
    }
}
