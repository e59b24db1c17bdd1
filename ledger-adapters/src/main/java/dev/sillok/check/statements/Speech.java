package dev.sillok.check.statements;

import dev.sillok.check.prose.Modalities;
import dev.sillok.text.Names;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Parse;
import java.util.Optional;

/**
 * A sentence, parted into what it has in quotation marks and what it has outside them.
 *
 * @param open whether the quotation goes on into the next sentence
 */
record Speech(String inside, String outside, boolean open) {
    /** @param sentence tidied, so that its marks are straight */
    static Speech of(String sentence, boolean open) {
        var inside = new StringBuilder();
        var outside = new StringBuilder();
        // Each paragraph of a long quotation opens with a mark of its own.
        boolean within = open && !sentence.startsWith("\"");
        for (int at = 0; at < sentence.length(); at++) {
            char next = sentence.charAt(at);
            within ^= next == '"';
            (within ? inside : outside).append(next == '"' ? ' ' : next);
        }
        return new Speech(
                inside.toString().strip().replaceAll(" +", " ").replaceFirst(",$", "."),
                outside.toString().strip().replaceAll(" +", " "),
                within);
    }

    /** Whether the quotation is the sentence, and not a title or a few words within it. */
    boolean isDirect() {
        return Wording.words(inside).size() > 2
                && Wording.isClause(inside)
                && (Wording.words(outside).isEmpty() || isAttributed());
    }

    boolean isAttributed() {
        return Wording.words(outside).size() <= 12
                && Parse.of(outside).words().stream().anyMatch(Modalities::says);
    }

    /** Empty for "she says". */
    Optional<String> sayer() {
        return Names.of(outside).stream()
                .filter(Names.Name::isParty)
                .map(Names.Name::text)
                .findFirst();
    }
}
