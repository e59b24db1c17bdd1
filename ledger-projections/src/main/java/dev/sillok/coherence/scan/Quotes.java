package dev.sillok.coherence.scan;

import dev.sillok.record.coherence.StructuredClaim;
import java.util.Optional;

/** The words of a claim's source at its span, where they are to be had. */
public interface Quotes {
    Quotes NONE = claim -> Optional.empty();

    Optional<String> of(StructuredClaim claim);

    /** Rows that stand for sentences have their findings put back into those. */
    default Finding worded(Finding finding) {
        return finding;
    }
}
