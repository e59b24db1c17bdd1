package dev.sillok.snapshot;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One admitted version of a source, as the loop and its ports may read it. */
public record Snapshot(int number, Imprint imprint, CodePoints text, List<Atom> atoms, Layout layout) {

    public String slice(Span span) {
        return text.slice(span.start(), span.end());
    }

    /** The URL that a link at this span leads to, or else the words there. */
    public String locator(Span span) {
        return layout.url(span).orElseGet(() -> slice(span));
    }

    public Span span(Atom atom) {
        return new Span(number, atom.start(), atom.end());
    }

    /** What the atom at this span is to be read with. A span that is no atom has nothing. */
    public List<Span> context(Span span) {
        int index = atomAt(span.start());
        return index < 0 || atoms.get(index).start() != span.start()
                ? List.of()
                : atoms.get(index).context().stream()
                        .map(atoms::get)
                        .map(this::span)
                        .toList();
    }

    /** The atom that holds this offset. */
    public Optional<Atom> atomAround(int offset) {
        int index = atomAt(offset);
        return index < 0 ? Optional.empty() : Optional.of(atoms.get(index)).filter(atom -> offset < atom.end());
    }

    /** The index of the last atom that starts at or before this offset, or -1. */
    public int atomAt(int offset) {
        int found = Collections.binarySearch(
                atoms, new Atom(offset, offset, List.of()), Comparator.comparingInt(Atom::start));
        return found >= 0 ? found : -found - 2;
    }
}
