package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.SnapshotAdmitted;
import dev.sillok.run.RunEvent.SnapshotExcluded;
import dev.sillok.run.RunEvent.SnapshotTaken;
import dev.sillok.snapshot.Succession;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which snapshots may count as evidence for a claim, and why the others may not. */
public final class Admission {
    /** Why a snapshot counts. All but the first and the last rest on the user's word. */
    public enum Basis {
        NO_CUTOFF,
        /** The date that it was supplied with is not after the cutoff. */
        OWN_DATE,
        /** It has no date, and the claim names it. */
        NAMED_BY_CLAIM,
        /** A case file says when this version was available, and how that is known. */
        STATED_AVAILABILITY,
        /** It was fetched no later than the cutoff. */
        FETCHED
    }

    public enum Exclusion {
        PUBLISHED_AFTER_RETRIEVAL,
        PUBLISHED_AFTER_AS_OF,
        /** The document says that it was changed after the cutoff, so its first date is not this version's. */
        MODIFIED_AFTER_AS_OF,
        /** Nothing shows that it existed by the cutoff. */
        VERSION_AVAILABILITY_UNKNOWN,
        VERSION_AVAILABILITY_UNSUBSTANTIATED,
        VERSION_AVAILABLE_AFTER_AS_OF,
        AVAILABLE_AFTER_RETRIEVAL,
        /** A later version at the same URL is admitted. */
        SUPERSEDED
    }

    private Admission() {}

    /** For each candidate in order, its admission or every reason for its exclusion. */
    static List<RunEvent> decide(ClaimSubmitted claim, List<SnapshotTaken> candidates) {
        var succession = new Succession();
        // A traced claim's versions come one by one, and each counts until its successor has come.
        if (claim.tracing() == null) {
            candidates.stream()
                    .filter(snapshot -> passes(claim, snapshot))
                    .forEach(snapshot -> succession.add(snapshot.snapshot(), snapshot.imprint()));
        }
        var events = new ArrayList<RunEvent>();
        for (SnapshotTaken snapshot : candidates) {
            int number = snapshot.snapshot();
            List<Exclusion> reasons = reasons(claim, snapshot);
            reasons.forEach(reason -> events.add(new SnapshotExcluded(claim.scope(), number, reason, null)));
            if (reasons.isEmpty()) {
                int latest = succession.latest(number);
                events.add(
                        latest == number
                                ? new SnapshotAdmitted(claim.scope(), number, basis(claim, snapshot))
                                : new SnapshotExcluded(claim.scope(), number, Exclusion.SUPERSEDED, latest));
            }
        }
        return events;
    }

    private static Basis basis(ClaimSubmitted claim, SnapshotTaken snapshot) {
        if (claim.cutoff() == null) {
            return Basis.NO_CUTOFF;
        }
        if (snapshot.availability() != null) {
            return snapshot.fetchedFrom() == null ? Basis.STATED_AVAILABILITY : Basis.FETCHED;
        }
        return snapshot.publishedAt() != null ? Basis.OWN_DATE : Basis.NAMED_BY_CLAIM;
    }

    /** Whether the claim's cutoff lets this snapshot count. */
    public static boolean passes(ClaimSubmitted claim, SnapshotTaken snapshot) {
        return reasons(claim, snapshot).isEmpty();
    }

    private static List<Exclusion> reasons(ClaimSubmitted claim, SnapshotTaken snapshot) {
        Instant cutoff = claim.cutoff();
        if (cutoff == null) {
            return List.of();
        }
        if (snapshot.availability() != null) {
            return strictly(snapshot.publishedAt(), snapshot.availability(), cutoff);
        }
        if (isAfter(snapshot.publishedAt(), cutoff)) {
            return List.of(Exclusion.PUBLISHED_AFTER_AS_OF);
        }
        if (isAfter(snapshot.modifiedAt(), cutoff)) {
            return List.of(Exclusion.MODIFIED_AFTER_AS_OF);
        }
        return snapshot.publishedAt() == null
                        && (claim.sources() == null || !claim.sources().contains(snapshot.snapshot()))
                ? List.of(Exclusion.VERSION_AVAILABILITY_UNKNOWN)
                : List.of();
    }

    /** Every reason for which a cutoff excludes a version from a case file. */
    public static List<Exclusion> strictly(Source source, Instant cutoff) {
        Source.Availability stated = requireNonNull(source.availability());
        return strictly(source.imprint().publishedAt(), RunEvent.Availability.of(source.imprint(), stated), cutoff);
    }

    /** A page's date of publication does not show that this version of it existed then. */
    private static List<Exclusion> strictly(@Nullable Instant published, RunEvent.Availability stated, Instant cutoff) {
        var reasons = new ArrayList<Exclusion>();
        if (isAfter(published, stated.retrievedAt())) {
            reasons.add(Exclusion.PUBLISHED_AFTER_RETRIEVAL);
        }
        if (isAfter(published, cutoff)) {
            reasons.add(Exclusion.PUBLISHED_AFTER_AS_OF);
        }
        if (stated.availableAt() == null) {
            reasons.add(Exclusion.VERSION_AVAILABILITY_UNKNOWN);
        } else if (stated.basis() == null) {
            reasons.add(Exclusion.VERSION_AVAILABILITY_UNSUBSTANTIATED);
        } else if (isAfter(stated.availableAt(), cutoff)) {
            reasons.add(Exclusion.VERSION_AVAILABLE_AFTER_AS_OF);
        }
        if (isAfter(stated.availableAt(), stated.retrievedAt())) {
            reasons.add(Exclusion.AVAILABLE_AFTER_RETRIEVAL);
        }
        return reasons;
    }

    private static boolean isAfter(@Nullable Instant one, @Nullable Instant other) {
        return one != null && other != null && one.isAfter(other);
    }
}
