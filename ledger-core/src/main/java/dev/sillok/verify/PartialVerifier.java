package dev.sillok.verify;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Roster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Verifies the hash links, seals and signers' authority of selected commits, without reading the whole ledger. Checksums
 * are not enough: anyone who can write to the ledger's folder can recompute those, but cannot forge a signature.
 */
public final class PartialVerifier {
    private PartialVerifier() {}

    /**
     * Verifies the commits that hold these facts, which must be whole streams, in ledger order.
     *
     * @param large more streams to verify, in ledger order, which are read one at a time to save memory
     * @throws Damage if one fails
     */
    public static void check(Ledger ledger, List<Fact> facts, List<String> large) {
        var commits = new PriorityQueue<>(Comparator.comparingLong(Commit::position));
        commits.addAll(ledger.store().commits(Roster.STREAM));
        for (Fact fact : facts) {
            Entry.Slice line = fact.entry().line();
            if (line.offset() == 0) {
                commits.add(new Commit(fact.entry().position(), line.bytes()));
            }
        }
        Stream<Commit> merged = large.stream()
                .flatMap(stream -> ledger.store().commits(stream).stream())
                .flatMap(commit -> Stream.concat(takeBefore(commit.position(), commits), Stream.of(commit)));
        check(ledger, Stream.concat(merged, Stream.of(Long.MAX_VALUE).flatMap(end -> takeBefore(end, commits))));
    }

    private static Stream<Commit> takeBefore(long position, Queue<Commit> commits) {
        var taken = new ArrayList<Commit>();
        while (!commits.isEmpty() && commits.element().position() < position) {
            taken.add(commits.remove());
        }
        return taken.stream();
    }

    /**
     * Verifies the commits between two sizes of the ledger, and their link to the one before.
     *
     * @throws Damage if one fails
     */
    public static void check(Ledger ledger, long from, long to) {
        long start = from == 0 ? 0 : ledger.commitAt(from - 1).get(0).position();
        Supplier<Stream<Commit>> range =
                () -> ledger.store().commitsFrom(start).takeWhile(commit -> commit.position() < to);
        Stream<String> streams = start == 0
                ? Stream.empty()
                : range.get()
                        .map(commit -> commit.entries().get(0).stream())
                        .flatMap(stream -> Stream.of(
                                Roster.STREAM,
                                stream,
                                Streams.runOf(stream).map(Streams.RUN::stream).orElse(stream)));
        List<Commit> earlier = streams.distinct()
                .flatMap(stream -> ledger.store().commits(stream).stream())
                .filter(commit -> commit.position() < start)
                .sorted(Comparator.comparingLong(Commit::position))
                .toList();
        check(ledger, Stream.concat(earlier.stream(), range.get()));
    }

    private static void check(Ledger ledger, Stream<Commit> commits) {
        var scan = ArchiveScan.withGaps(ledger.types());
        commits.forEachOrdered(scan::commit);
        scan.drain();
        scan.findings.problems().stream().findFirst().ifPresent(problem -> {
            throw new Damage("the ledger does not verify: " + problem);
        });
    }
}
