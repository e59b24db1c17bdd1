package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event as it is stored: canonical JSON, and the hashes of what it keeps beside the chain. */
record Payload(
        String type,
        int revision,
        byte[] json,
        List<Hash> blobs,
        @Nullable Hash texts) {}
