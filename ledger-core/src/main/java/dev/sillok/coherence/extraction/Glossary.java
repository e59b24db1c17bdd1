package dev.sillok.coherence.extraction;

import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The relation labels and scope keys in use. Each call is shown those that earlier ones coined, so that one relation
 * keeps one label. Names are left out: that two of them mean one thing takes a merge.
 */
public final class Glossary {
    private static final int MOST_COINED_SHOWN = 200;

    /** Only words that change no meaning. To drop "of" or "by" would join a relation with its inverse. */
    private static final Pattern FILLER = Pattern.compile("^(?:is|are|was|were)_(?=.)|(?<=^|_)(?:a|an|the)_(?=.)");

    private final Map<String, String> declared = new TreeMap<>();
    private final Map<String, Integer> coined = new TreeMap<>();
    private final Map<String, Integer> scopeKeys = new TreeMap<>();

    Glossary(List<Relation> relations) {
        relations.forEach(relation -> declared.putIfAbsent(plain(relation.label()), relation.label()));
    }

    /** The user's spelling of a declared label, and otherwise snake case. */
    String relation(String written) {
        String label = plain(written);
        return declared.getOrDefault(label, label);
    }

    static String plain(String label) {
        String snake = Labels.key(label)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip()
                .replace(' ', '_');
        return FILLER.matcher(snake).replaceAll("");
    }

    void learn(StructuredClaim claim) {
        if (!declared.containsKey(plain(claim.relation()))) {
            coined.merge(claim.relation(), 1, Integer::sum);
        }
        claim.scope()
                .qualifiers()
                .forEach(qualifier -> scopeKeys.merge(qualifier.split("=", 2)[0], 1, Integer::sum));
    }

    /** What a call is shown. */
    public record Terms(List<String> relations, List<String> scopeKeys) {}

    Terms terms() {
        return new Terms(
                Stream.concat(declared.values().stream(), commonest(coined)).toList(),
                commonest(scopeKeys).toList());
    }

    /** In alphabetical order, so that a prompt, and so its key, changes as seldom as it can. */
    private static Stream<String> commonest(Map<String, Integer> uses) {
        return uses.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MOST_COINED_SHOWN)
                .map(Map.Entry::getKey)
                .sorted();
    }
}
