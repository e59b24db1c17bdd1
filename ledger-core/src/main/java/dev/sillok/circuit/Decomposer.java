package dev.sillok.circuit;

import dev.sillok.snapshot.Atom;
import java.util.List;

/** Cuts a source's text into atoms. Its result is recorded once for each text and version, and then reused. */
public interface Decomposer {
    /** Of one source. */
    int MAX_ATOMS = 500_000;

    /** A name that changes whenever the result might, such as {@code my-decomposer-2}. */
    String version();

    /** The atoms in document order. */
    List<Atom> decompose(String text);
}
