package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.AdmissionBasis;
import dev.sillok.record.Exclusion;
import dev.sillok.snapshot.Unreadable;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one source.
 *
 * @param fetchedFrom where its redirects ended, if it was fetched
 * @param content the SHA-256 of its text
 * @param state why it has no text, if it has none
 * @param unreadable the same in words
 * @param unreadPages the pages that gave no usable text, when others did
 * @param admitted on what bases it counted, for one claim or more
 */
public record SourceResult(
        String id,
        @JsonIgnore @Nullable String title,
        @JsonIgnore @Nullable String outlet,
        @Nullable String url,
        @Nullable String fetchedFrom,
        @Nullable Instant publishedAt,
        @Nullable Hash content,
        Unreadable.@Nullable State state,
        @Nullable String unreadable,
        List<Integer> unreadPages,
        List<AdmissionBasis> admitted,
        List<Excluded> excluded) {

    /** @param by the later version, for one that is superseded */
    public record Excluded(Exclusion reason, @Nullable String by, int claims) {}
}
