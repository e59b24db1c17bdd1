package dev.sillok.verify;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.custody.Keyring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Follows positions, links and sequences from commit to commit, and grows the tree. */
final class ChainCheck {
    private final VerifyFindings findings;
    private final Set<Long> wantedSizes;
    private final Map<Long, Hash> roots = new HashMap<>();
    private final Frontier tree = new Frontier();
    private final LongTable sequences = new LongTable();
    private final String salt = Keyring.randomHex(16); // So that nobody can make two streams share a key.
    private Hash prev = Entry.NO_PREV;
    private long expected;

    ChainCheck(VerifyFindings findings, Set<Long> wantedSizes) {
        this.findings = findings;
        this.wantedSizes = wantedSizes;
        roots.put(0L, tree.root());
    }

    void add(Examined commit) {
        List<Entry> entries = commit.entries();
        if (!entries.isEmpty()) {
            checkShape(entries);
        }
        for (int i = 0; i < commit.hashes().size(); i++) {
            if (i < entries.size()) {
                checkLink(entries.get(i));
            }
            prev = commit.hashes().get(i);
            expected++;
            tree.add(prev, node -> {});
            if (wantedSizes.contains(tree.size())) {
                roots.put(tree.size(), tree.root());
            }
        }
    }

    /** Takes a commit's word for what comes before it, unless that was the last one added. */
    void skipTo(Examined commit) {
        commit.entries().stream()
                .findFirst()
                .filter(first -> first.position() > expected)
                .ifPresent(first -> {
                    expected = first.position();
                    prev = first.prev();
                });
    }

    private void checkLink(Entry entry) {
        if (entry.position() > expected) {
            findings.problem("entry %s is dropped or out of order: entry %s stands in its place"
                    .formatted(expected, entry.position()));
        } else if (entry.position() < expected) {
            findings.problem("entry %s is inserted or out of order: it stands where entry %s belongs"
                    .formatted(entry.position(), expected));
        } else if (!entry.prev().equals(prev)) {
            findings.problem("entry %s was edited, or the link to it was: its hash is %s, but entry %s names %s"
                    .formatted(Math.max(0, expected - 1), prev, expected, entry.prev()));
        }
        expected = entry.position();
    }

    /** A commit is one or more events and then a seal, all in one stream and from one actor at one time. */
    private void checkShape(List<Entry> entries) {
        Entry seal = entries.get(entries.size() - 1);
        if (!seal.isSeal()
                || entries.size() == 1
                || seal.revision() != 1
                || !seal.content().isEmpty()) {
            findings.problem(seal, "it ends a commit that is not events followed by a seal");
            return;
        }
        long key = Hash.of(salt + seal.stream()).prefix();
        long sequence = sequences.get(key);
        for (Entry entry : entries) {
            sequence += entry.isSeal() ? 0 : 1;
            if (entry.sequence() != sequence) {
                findings.problem(
                        entry,
                        "its sequence in %s is %s, not %s".formatted(entry.stream(), entry.sequence(), sequence));
                sequence = entry.sequence();
            }
            if (!sameCommit(entry, seal) || (entry.isSeal() && entry.position() != seal.position())) {
                findings.problem(entry, "it is not of one commit with the seal at " + seal.position());
            }
            if (entry.cause() != null && entry.cause() >= entry.position()) {
                findings.problem(entry, "its cause does not come before it");
            }
        }
        sequences.put(key, sequence);
    }

    private static boolean sameCommit(Entry entry, Entry seal) {
        return entry.stream().equals(seal.stream())
                && entry.actor().equals(seal.actor())
                && Objects.equals(entry.behalf(), seal.behalf())
                && entry.recordedAt().equals(seal.recordedAt());
    }

    long size() {
        return tree.size();
    }

    /** The root at the present size, or at one of those that were asked for. */
    Hash rootAt(long size) {
        return size == size() ? tree.root() : requireNonNull(roots.get(size));
    }
}
