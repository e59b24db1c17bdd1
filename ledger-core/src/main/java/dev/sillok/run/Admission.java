package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.record.AdmissionBasis;
import dev.sillok.record.Exclusion;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.snapshot.Succession;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which snapshots may count as evidence for a claim, and why the others may not. */
public final class Admission {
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

    private static AdmissionBasis basis(ClaimSubmitted claim, SnapshotTaken snapshot) {
        if (claim.cutoff() == null) {
            return AdmissionBasis.NO_CUTOFF;
        }
        if (snapshot.availability() != null) {
            return snapshot.fetchedFrom() == null ? AdmissionBasis.STATED_AVAILABILITY : AdmissionBasis.FETCHED;
        }
        return snapshot.publishedAt() != null ? AdmissionBasis.OWN_DATE : AdmissionBasis.NAMED_BY_CLAIM;
    }

    /** Whether this snapshot may count for the claim, if no later version does. */
    public static boolean passes(ClaimSubmitted claim, SnapshotTaken snapshot) {
        return reasons(claim, snapshot).isEmpty();
    }

    private static List<Exclusion> reasons(ClaimSubmitted claim, SnapshotTaken snapshot) {
        if (snapshot.ownWords()) {
            return List.of(Exclusion.OWN_WORDS);
        }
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
        return strictly(source.imprint().publishedAt(), SourceEvent.availability(source.imprint(), stated), cutoff);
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
