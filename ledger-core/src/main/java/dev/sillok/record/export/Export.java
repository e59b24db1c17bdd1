package dev.sillok.record.export;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.bundle.Staging;
import dev.sillok.ledger.files.Withheld;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.Streams;
import dev.sillok.record.redaction.Redactions;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a bundle. */
public final class Export {
    /**
     * @param runs how many runs' text it holds
     * @param withheld how many pieces of content it leaves out
     */
    public record Summary(long entries, long blobs, int runs, int withheld) {}

    private final Ledger ledger;
    private final @Nullable String onlyRun;
    private final Set<Hash> absent;
    private final boolean withPaths;
    private final Set<Hash> redacted;

    private final Set<Hash> written = new HashSet<>();
    private final Set<Hash> withheld = new HashSet<>();
    private final Set<Hash> redactedLater = new HashSet<>();
    private final Set<String> redactedRuns = new HashSet<>();
    private final Set<String> runs = new HashSet<>();

    /**
     * @param onlyRun the one run whose content is to go in, beside every entry of the ledger
     * @param absent content that this ledger was itself imported without
     * @param withPaths whether it is for 0.1.0, which takes no bundle that lacks the paths of the sources
     */
    public Export(Ledger ledger, @Nullable String onlyRun, Set<Hash> absent, boolean withPaths) {
        this.withPaths = withPaths;
        this.ledger = ledger;
        this.onlyRun = onlyRun;
        this.absent = absent;
        this.redacted = Redactions.in(ledger);
    }

    /** Writes the entries that the checkpoint covers, which need not be all. */
    public Summary writeTo(Path target, SignedCheckpoint checkpoint) {
        long size = checkpoint.checkpoint().size();
        findLaterRedactions(size);
        Staging.build(target, folder -> {
            copyCommits(size, folder);
            withheld.removeAll(written);
            Withheld.write(folder, withheld);
            Files.write(folder.resolve(Bundle.CHECKPOINT), checkpoint.bytes());
            Files.writeString(folder.resolve(".gitattributes"), "* -text\n"); // Or git may rewrite the line ends.
        });
        return new Summary(size, written.size(), runs.size(), withheld.size());
    }

    /** A bundle that ends before a redaction cannot show it, so it withholds all the text of the runs that this reached. */
    private void findLaterRedactions(long size) {
        redactedLater.addAll(Redactions.after(size - 1, ledger));
        if (!redactedLater.isEmpty()) {
            commits(size)
                    .flatMap(commit -> commit.entries().stream())
                    .filter(entry -> withPaths || !SourcesLocated.is(entry))
                    .filter(entry -> !Collections.disjoint(redactedLater, entry.content()))
                    .forEach(entry -> Streams.runOf(entry.stream()).ifPresent(redactedRuns::add));
        }
    }

    private Stream<Commit> commits(long size) {
        return ledger.store().commitsFrom(0).takeWhile(commit -> commit.position() < size);
    }

    private void copyCommits(long size, Path folder) throws IOException {
        Path blobs = Files.createDirectory(folder.resolve(Bundle.BLOBS));
        Iterator<Commit> commits = commits(size).iterator();
        try (var out = new BufferedOutputStream(Files.newOutputStream(folder.resolve(Bundle.ENTRIES)), 1 << 16)) {
            while (commits.hasNext()) {
                Commit commit = commits.next();
                out.write(commit.bytes());
                for (Entry entry : commit.entries()) {
                    if (withPaths || !SourcesLocated.is(entry)) {
                        copyContent(entry, blobs);
                    }
                }
            }
        }
    }

    private void copyContent(Entry entry, Path blobs) throws IOException {
        for (Hash hash : entry.content()) {
            if (redacted.contains(hash) && !redactedLater.contains(hash)) {
                continue;
            }
            Optional<String> run = Streams.runOf(entry.stream());
            boolean wanted = (onlyRun == null || run.equals(Optional.of(onlyRun)))
                    && !redactedLater.contains(hash)
                    && run.filter(redactedRuns::contains).isEmpty();
            if (wanted && (written.contains(hash) || copy(hash, entry, blobs))) {
                run.ifPresent(runs::add);
            } else {
                withheld.add(hash);
            }
        }
    }

    private boolean copy(Hash hash, Entry entry, Path blobs) throws IOException {
        Optional<byte[]> bytes = ledger.store().content(hash);
        if (bytes.isPresent()) {
            Files.write(blobs.resolve(hash.toString()), bytes.get());
            written.add(hash);
        } else if (!absent.contains(hash) && !SourcesLocated.is(entry)) {
            throw new Damage("entry " + entry.position() + " names content " + hash + ", which is missing");
        }
        return bytes.isPresent();
    }
}
