package dev.sillok.circuit;

import dev.sillok.language.Names;
import dev.sillok.language.Tidy;
import dev.sillok.language.Words;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Whom an excerpt is about, where it only says "she" or "the film". Naming it as a claim's one source is the user's word
 * that it is about the claim's subject, and the ledger and the report say that this was assumed.
 *
 * @param opening the excerpt's first sentence
 */
record Antecedent(String name, Span opening) {

    static Optional<Antecedent> of(List<Span> spans, Brief brief, String statement) {
        Span opening = spans.get(0);
        Snapshot source = brief.snapshot(opening);
        boolean nameless = brief.named()
                && brief.held().numbers().size() == 1
                && source.heading().isEmpty()
                && source.atomAt(opening.start()) == 0
                && Names.opensWithStandIn(Tidy.of(source.slice(opening)));
        return Names.subjectOf(statement)
                .filter(name -> nameless
                        && spans.stream()
                                .map(span -> Words.stems(Tidy.of(source.slice(span))))
                                .allMatch(stems -> Collections.disjoint(stems, name.stems())))
                .map(name -> new Antecedent(name.text(), opening));
    }
}
