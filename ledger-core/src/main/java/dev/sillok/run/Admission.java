package dev.sillok.run;

import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.SnapshotAdmitted;
import dev.sillok.run.RunEvent.SnapshotExcluded;
import dev.sillok.run.RunEvent.SnapshotTaken;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which snapshots may count as evidence for a claim, and why the others may not. */
public final class Admission {
    /** Why a snapshot counts. The last two rest on the user's word. */
    public enum Basis {
        NO_CUTOFF,
        /** The date that it was supplied with is not after the cutoff. */
        OWN_DATE,
        /** It has no date, and the claim names it. */
        NAMED_BY_CLAIM
    }

    public enum Exclusion {
        PUBLISHED_AFTER_AS_OF,
        /** It has no date, so nothing shows that it existed by the cutoff. */
        VERSION_AVAILABILITY_UNKNOWN,
        /** A later version at the same URL is admitted. */
        SUPERSEDED
    }

    private static final Pattern URL =
            Pattern.compile("(?i)(?:https?://)?(?:www\\.)?([^/?#]*)([^#]*?)/?(?:#.*)?", Pattern.DOTALL);

    private Admission() {}

    /** One event for each candidate, in order. */
    static List<RunEvent> decide(ClaimSubmitted claim, List<SnapshotTaken> candidates) {
        var latest = new HashMap<String, SnapshotTaken>();
        for (SnapshotTaken snapshot : candidates) {
            if (!isTooLate(snapshot, claim)) {
                page(snapshot)
                        .ifPresent(page ->
                                latest.merge(page, snapshot, (kept, next) -> isBefore(kept, next) ? next : kept));
            }
        }
        return candidates.stream()
                .map(snapshot ->
                        decide(claim, snapshot, page(snapshot).map(latest::get).orElse(snapshot)))
                .toList();
    }

    private static RunEvent decide(ClaimSubmitted claim, SnapshotTaken snapshot, SnapshotTaken latest) {
        int scope = claim.scope();
        int number = snapshot.snapshot();
        if (isTooLate(snapshot, claim)) {
            return new SnapshotExcluded(scope, number, Exclusion.PUBLISHED_AFTER_AS_OF, null);
        }
        if (isBefore(snapshot, latest)) {
            return new SnapshotExcluded(scope, number, Exclusion.SUPERSEDED, latest.snapshot());
        }
        if (claim.cutoff() == null) {
            return new SnapshotAdmitted(scope, number, Basis.NO_CUTOFF);
        }
        if (snapshot.publishedAt() != null) {
            return new SnapshotAdmitted(scope, number, Basis.OWN_DATE);
        }
        return claim.sources() != null
                ? new SnapshotAdmitted(scope, number, Basis.NAMED_BY_CLAIM)
                : new SnapshotExcluded(scope, number, Exclusion.VERSION_AVAILABILITY_UNKNOWN, null);
    }

    private static boolean isTooLate(SnapshotTaken snapshot, ClaimSubmitted claim) {
        return claim.cutoff() != null
                && snapshot.publishedAt() != null
                && snapshot.publishedAt().isAfter(claim.cutoff());
    }

    private static boolean isBefore(SnapshotTaken one, SnapshotTaken other) {
        return one.publishedAt() != null
                && other.publishedAt() != null
                && one.publishedAt().isBefore(other.publishedAt());
    }

    /** The page that a dated snapshot is a version of. Undated texts from one URL may be excerpts, and all count. */
    private static Optional<String> page(SnapshotTaken snapshot) {
        if (snapshot.url() == null || snapshot.publishedAt() == null) {
            return Optional.empty();
        }
        Matcher url = URL.matcher(snapshot.url().value().strip());
        return Optional.of(url)
                .filter(Matcher::matches)
                .map(parts -> parts.group(1).toLowerCase(Locale.ROOT) + parts.group(2))
                .filter(page -> !page.isEmpty());
    }
}
