package dev.sillok.check.cases;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.Tidy;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whom an excerpt is about, where it only says "she" or "the film". Naming it as a claim's one source is the user's word
 * that it is about the claim's subject, and the ledger and the report say that this was assumed.
 *
 * @param opening the excerpt's first sentence
 */
record Antecedent(String name, Span opening) {

    static Optional<Antecedent> of(List<Span> spans, CaseContext context, String statement) {
        Span opening = spans.get(0);
        Snapshot source = context.snapshot(opening);
        if (!context.named()
                || context.sources().numbers().size() > 1
                || context.isFromPage(opening)
                || !Tidy.title(source).isEmpty()
                || source.atomAt(opening.start()) > 0
                || !Names.opensWithStandIn(Tidy.of(source.slice(opening)))) {
            return Optional.empty();
        }
        // Any name in it that the claim lacks may be the very one that it is about.
        String excerpt = Tidy.of(source.text().slice(0, source.text().length()));
        Set<String> claimed = ContentWords.stems(statement);
        boolean nameless = Names.of(excerpt).stream().allMatch(name -> claimed.containsAll(name.stems()));
        return Names.subjectOf(statement)
                .filter(name ->
                        nameless && name.sure() && Collections.disjoint(ContentWords.stems(excerpt), name.stems()))
                .map(name -> new Antecedent(name.text(), opening));
    }
}
