package dev.sillok.diff;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.snapshot.Imprint;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A source that one side has and the other has not, or has otherwise. One that cannot be read is not had.
 *
 * @param changes for a changed one, its text's hash and whatever else differs
 */
public record SourceChange(String id, Kind change, List<Change> changes) {
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED
    }

    private static final List<String> FIELDS =
            List.of("content", "url", "title", "outlet", "published_at", "available_at", "availability_basis");

    /** All of a snapshot that can bear on a verdict. When it was retrieved again is no change. */
    record Version(
            Hash content,
            @Nullable String url,
            @Nullable String title,
            @Nullable String outlet,
            @Nullable Instant publishedAt,
            @Nullable Instant availableAt,
            @Nullable String availabilityBasis) {
        static Version of(SnapshotTaken snapshot) {
            Imprint imprint = snapshot.imprint();
            return new Version(
                    snapshot.content().digest(),
                    imprint.url(),
                    imprint.title(),
                    imprint.outlet(),
                    imprint.publishedAt(),
                    imprint.availableAt(),
                    Optional.ofNullable(snapshot.availability())
                            .map(RunEvent.Availability::basis)
                            .map(Text::shown)
                            .orElse(null));
        }
    }

    /** In the order of their ids. */
    public static List<SourceChange> between(Collection<SnapshotTaken> before, Collection<SnapshotTaken> after) {
        Map<String, SnapshotTaken> was = byId(before);
        Map<String, SnapshotTaken> now = byId(after);
        return Stream.concat(was.keySet().stream(), now.keySet().stream())
                .distinct()
                .sorted()
                .flatMap(id -> of(id, was.get(id), now.get(id)).stream())
                .toList();
    }

    private static Optional<SourceChange> of(String id, @Nullable SnapshotTaken was, @Nullable SnapshotTaken now) {
        if (was == null || now == null) {
            return Optional.of(new SourceChange(id, was == null ? Kind.ADDED : Kind.REMOVED, List.of()));
        }
        return Version.of(was).equals(Version.of(now))
                ? Optional.empty()
                : Optional.of(
                        new SourceChange(id, Kind.CHANGED, Change.between(Version.of(was), Version.of(now), FIELDS)));
    }

    /** Less those that were redacted, which have no id to be matched by. */
    static Map<String, SnapshotTaken> byId(Collection<SnapshotTaken> snapshots) {
        return snapshots.stream()
                .filter(snapshot -> snapshot.id().isPresent())
                .collect(toMap(snapshot -> snapshot.id().value(), Function.identity(), (first, again) -> first));
    }

    String text() {
        return Words.of(change) + " " + id
                + (changes.isEmpty() ? "" : changes.stream().map(Change::text).collect(joining("; ", " (", ")")));
    }
}
