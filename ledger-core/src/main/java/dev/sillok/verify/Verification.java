package dev.sillok.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of verifying a ledger, a bundle or a proof.
 *
 * @param key the name and key that its checkpoints are signed with, to compare with one got from elsewhere
 * @param completeness how far it is known that nothing was cut or rewritten
 * @param redacted pieces of content that a signed event removed
 * @param withheld pieces of content that the export left out
 */
public record Verification(
        boolean ok,
        long entries,
        List<String> problems,
        List<String> notices,
        @Nullable String key,
        String completeness,
        long redacted,
        long withheld) {}
