package dev.sillok.run;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.DecompositionEvent;
import dev.sillok.record.DecompositionEvent.AtomExtracted;
import dev.sillok.record.DecompositionEvent.SourceDecomposed;
import dev.sillok.record.Streams;
import dev.sillok.snapshot.Atom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The atoms of one text by one decomposer. It has a stream of its own, so that later claims and runs reuse it. */
public final class Decomposition implements Decider<Decomposition.Propose, DecompositionEvent> {
    public static final Kind<Propose, DecompositionEvent, Decomposition> KIND =
            new Kind<>(Streams.ATOMS, Decomposition::new);

    private static final int ATOMS_PER_COMMIT = 50_000;

    /** A decomposer's answer, which has passed the decomposition critic. */
    public record Propose(Hash content, String decomposer, List<Atom> atoms) {}

    private final List<Atom> atoms = new ArrayList<>();
    private boolean complete;

    public static String stream(Hash content, String decomposer) {
        return Streams.ATOMS.stream(Hash.nameFor(content + " " + decomposer));
    }

    /** Records as many more atoms as fit in a commit. */
    @Override
    public List<DecompositionEvent> decide(Propose proposal) {
        if (complete) {
            return List.of();
        }
        var events = new ArrayList<DecompositionEvent>();
        proposal.atoms().stream()
                .skip(atoms.size())
                .limit(ATOMS_PER_COMMIT)
                .forEach(atom -> events.add(new AtomExtracted(
                        atom.start(),
                        atom.end(),
                        atom.context(),
                        atom.role().name().toLowerCase(Locale.ROOT),
                        atom.denied())));
        if (atoms.size() + events.size() >= proposal.atoms().size()) {
            events.add(new SourceDecomposed(proposal.content(), proposal.decomposer()));
        }
        return events;
    }

    @Override
    public void evolve(DecompositionEvent event) {
        if (event instanceof AtomExtracted atom) {
            atoms.add(new Atom(
                    atom.start(),
                    atom.end(),
                    atom.context(),
                    Atom.Role.valueOf(atom.role().toUpperCase(Locale.ROOT)),
                    atom.denied()));
        } else {
            complete = true;
        }
    }

    public boolean isComplete() {
        return complete;
    }

    public List<Atom> atoms() {
        return Collections.unmodifiableList(atoms);
    }
}
