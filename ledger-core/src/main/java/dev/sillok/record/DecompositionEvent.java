package dev.sillok.record;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.transparency.Hash;
import java.util.List;

/** The cutting of one text into atoms. */
public sealed interface DecompositionEvent extends Event {
    /**
     * Its sequence in the stream is its index among the text's atoms.
     *
     * @param role such as {@code heading} or {@code row}
     */
    @Recorded(type = "atom_extracted", revision = 2, by = Role.RECORDER)
    record AtomExtracted(int start, int end, List<Integer> context, String role, boolean denied)
            implements DecompositionEvent {}

    /** All of the text's atoms have been recorded. */
    @Recorded(type = "source_decomposed", by = Role.RECORDER)
    record SourceDecomposed(Hash content, String decomposer) implements DecompositionEvent {}
}
