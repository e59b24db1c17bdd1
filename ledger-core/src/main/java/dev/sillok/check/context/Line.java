package dev.sillok.check.context;

import dev.sillok.check.critics.Inadmissible;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Tidy;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One span of a passage, with the words that it is being put into. */
final class Line {
    final Snapshot source;
    final Span span;
    final Role role;
    final boolean denied;

    /** As the source has it, tidied. */
    final String written;

    String text;

    @Nullable
    Inadmissible inadmissible;

    Line(Snapshot source, Span span) {
        this.source = source;
        this.span = span;
        Optional<Atom> atom = source.atomAround(span.start());
        role = atom.map(Atom::role).orElse(Role.SENTENCE);
        denied = atom.filter(Atom::denied).isPresent();
        written = Tidy.of(source.slice(span));
        text = written;
    }

    List<Line> context() {
        return source.context(span).stream()
                .map(other -> new Line(source, other))
                .toList();
    }

    /** The last atom of its context that has this role. */
    Optional<Line> nearest(Role wanted) {
        return context().stream().filter(other -> other.role == wanted).reduce((first, second) -> second);
    }

    /** Keeps it from the judge, who would take it for an answer. */
    void setAside(String critic) {
        inadmissible = new Inadmissible(critic, text, false);
        text = "";
    }

    boolean isShown() {
        return !text.isEmpty();
    }
}
