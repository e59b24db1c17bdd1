package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;
import java.util.Set;

/** A ledger as an auditor meets it: read once from end to end, trusting no index and changing nothing. */
public interface Archive {
    /** Takes what an archive finds as it reads. */
    interface Reader {
        void commit(Commit commit);

        /** Content as it is stored. Erased content is all zeros. */
        void content(Hash name, byte[] bytes, String place);

        void problem(String message);

        void notice(String message);
    }

    /** Gives every commit in order, and each piece of content after the commits that name it or redact it. */
    void read(Reader reader);

    /** Content that was left out on purpose when the ledger was exported. */
    Set<Hash> withheld();
}
