package dev.sillok.retrieval;

import dev.sillok.circuit.Atom;
import dev.sillok.circuit.Snapshot;
import dev.sillok.circuit.Span;
import dev.sillok.language.Tidy;
import dev.sillok.language.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An atom that may go into a passage.
 *
 * @param stems the stems of its own words
 */
record Candidate(Snapshot source, int index, String text, Set<String> stems) {
    static final Comparator<Candidate> IN_READING_ORDER =
            Comparator.<Candidate>comparingInt(c -> c.source().number()).thenComparingInt(Candidate::index);

    static Candidate of(Snapshot source, int index) {
        String text = text(source, source.atoms().get(index));
        return new Candidate(source, index, text, Words.stems(text));
    }

    static String text(Snapshot source, Atom atom) {
        return Tidy.of(source.text().slice(atom.start(), atom.end()));
    }

    static Set<String> titleStems(Snapshot source) {
        return source.title() == null ? Set.of() : Words.stems(Tidy.of(source.title()));
    }

    Span span() {
        Atom atom = source.atoms().get(index);
        return new Span(source.number(), atom.start(), atom.end());
    }

    /** Itself, after its context. A question also brings its answer, since alone it would mislead. */
    List<Candidate> withContext() {
        List<Candidate> all = new ArrayList<>();
        source.atoms().get(index).context().forEach(context -> all.add(of(source, context)));
        all.add(this);
        if (Words.isQuestion(text)) {
            next().ifPresent(all::add);
        }
        return all;
    }

    Optional<Candidate> next() {
        return index + 1 < source.atoms().size() ? Optional.of(of(source, index + 1)) : Optional.empty();
    }
}
