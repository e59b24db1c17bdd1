package dev.sillok.check.runner;

import dev.sillok.circuit.Decomposer;
import dev.sillok.ledger.Refusal;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.text.ContentWords;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses atoms that would misquote their source: ones outside it, or cut loose from a figure's digits or a negation. */
final class DecompositionCritic {

    /** How much of what is left out before an atom is looked at. */
    private static final int MARGIN = 24;

    private static final Pattern DIGITS = Pattern.compile("\\d\\d");

    private DecompositionCritic() {}

    static void check(List<Atom> atoms, CodePoints text) {
        if (atoms.size() > Decomposer.MAX_ATOMS) {
            throw new Refusal("a source may have 500,000 sentences");
        }
        for (int index = 0, done = 0;
                index < atoms.size();
                done = atoms.get(index++).end()) {
            int own = index;
            Atom atom = atoms.get(index);
            if (!text.holds(atom.start(), atom.end())
                    || atom.start() < done
                    || atom.context().stream().anyMatch(other -> other < 0 || other == own || other >= atoms.size())) {
                throw new Refusal("atom " + index + " points outside its source, or is out of order");
            }
            int next = index + 1 < atoms.size() ? atoms.get(index + 1).start() : text.length();
            boolean before =
                    done < atom.start() && (cutsAFigure(text, atom.start()) || dropsANegation(text, done, atom));
            if (before || (atom.end() < Math.min(next, text.length()) && cutsAFigure(text, atom.end()))) {
                throw new Refusal("atom " + index + " leaves out a negation, or part of a figure");
            }
        }
    }

    private static boolean cutsAFigure(CodePoints text, int at) {
        return DIGITS.matcher(text.slice(at - 1, at + 1)).matches();
    }

    private static boolean dropsANegation(CodePoints text, int done, Atom atom) {
        String left = text.slice(Math.max(done, atom.start() - MARGIN), atom.start());
        String sameLine = left.replaceFirst("(?s).*\\R", "");
        return !sameLine.isBlank() && ContentWords.isNegated(sameLine);
    }
}
