package dev.sillok.audit;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Family;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Text;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.Streams;
import dev.sillok.report.output.Show;
import dev.sillok.snapshot.CodePoints;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a reader calls the things that a run's events know by number. It reads a stream only once it is asked about it.
 * An auditor may be looking at a forged entry, so a number that stands for nothing is shown as it is.
 */
final class RunNames {
    private static final int TEXTS_KEPT = 64;

    private final Ledger ledger;
    private final String run;
    private final Set<String> read = new HashSet<>();
    private final Map<Integer, Text> claims = new HashMap<>();
    private final Map<Integer, Text> sources = new HashMap<>();
    private final Map<Integer, Content> contents = new HashMap<>();
    private final Map<Integer, MergeProposed> merges = new HashMap<>();
    private final Map<Integer, Optional<CodePoints>> texts = new HashMap<>();

    RunNames(Ledger ledger, String run) {
        this.ledger = ledger;
        this.run = run;
    }

    private void read(Family<?> family) {
        String stream = family.stream(run);
        for (Fact fact : read.add(stream) ? ledger.read(stream) : List.<Fact>of()) {
            if (fact.event() instanceof ClaimSubmitted claim) {
                claims.putIfAbsent(claim.claim(), claim.id());
            } else if (fact.event() instanceof SnapshotTaken taken) {
                sources.putIfAbsent(taken.snapshot(), taken.id());
                contents.putIfAbsent(taken.snapshot(), taken.content());
            } else if (fact.event() instanceof SourceUnreadable unread) {
                sources.putIfAbsent(unread.snapshot(), unread.id());
            } else if (fact.event() instanceof MergeProposed merge) {
                merges.putIfAbsent(merge.merge(), merge);
            }
        }
    }

    String claim(int number) {
        read(Streams.RUN);
        Text id = claims.get(number);
        return "claim " + (id == null ? "number " + number : Show.cut(id.shown(), 60));
    }

    String source(int number) {
        read(Streams.RUN);
        Text id = sources.get(number);
        return id == null ? "source number " + number : Show.cut(id.shown(), 100);
    }

    /** As in {@code “A” and “B” are one (m27)}. */
    String merge(int number) {
        read(Streams.MERGES);
        MergeProposed merge = merges.get(number);
        return merge == null
                ? "the names of merge number " + number + " are one"
                : "%s and %s are one (%s)"
                        .formatted(
                                Narrator.quote(merge.a().shown()),
                                Narrator.quote(merge.b().shown()),
                                merge.id());
    }

    /** The words at a span, and whose they are. */
    String words(int snapshot, int start, int end) {
        String source = source(snapshot);
        if (texts.size() > TEXTS_KEPT) {
            texts.clear();
        }
        String words = texts.computeIfAbsent(
                        snapshot,
                        unused -> Optional.ofNullable(contents.get(snapshot))
                                .flatMap(Content::find)
                                .map(CodePoints::new))
                .filter(text -> text.holds(start, end))
                .map(text -> text.slice(start, end))
                .orElse(Content.GONE);
        return Narrator.quote(words) + " (" + source + ")";
    }
}
