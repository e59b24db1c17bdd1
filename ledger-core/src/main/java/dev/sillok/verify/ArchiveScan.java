package dev.sillok.verify;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.transparency.Hash;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One pass over an archive, a few megabytes at a time: what needs no order runs on all cores, and the rest in order. */
final class ArchiveScan implements Archive.Reader {
    private static final int BATCH_BYTES = 2 << 20;

    final VerifyFindings findings = new VerifyFindings();
    final ChainCheck chain;
    final AuthorityCheck authority;
    final ContentCheck content;

    private final EventTypes types;
    private final boolean gaps;
    private final List<Commit> batch = new ArrayList<>();
    private long batchBytes;

    ArchiveScan(EventTypes types, Set<Long> wantedSizes, Set<Hash> withheld) {
        this(types, wantedSizes, withheld, false);
    }

    /** For some of a ledger's commits, in order. */
    static ArchiveScan withGaps(EventTypes types) {
        return new ArchiveScan(types, Set.of(), Set.of(), true);
    }

    private ArchiveScan(EventTypes types, Set<Long> wantedSizes, Set<Hash> withheld, boolean gaps) {
        this.types = types;
        this.gaps = gaps;
        this.content = new ContentCheck(findings, withheld);
        this.chain = new ChainCheck(findings, wantedSizes);
        this.authority = new AuthorityCheck(findings, types);
    }

    @Override
    public void commit(Commit commit) {
        batch.add(commit);
        batchBytes += commit.bytes().length;
        if (batchBytes >= BATCH_BYTES) {
            drain();
        }
    }

    @Override
    public void content(Hash name, byte[] bytes, String place) {
        drain();
        content.stored(name, bytes, place);
    }

    @Override
    public void problem(String message) {
        drain();
        findings.problem(message);
    }

    @Override
    public void notice(String message) {
        findings.notice(message);
    }

    void drain() {
        if (batch.isEmpty()) {
            return;
        }
        var signatures = new ArrayList<AuthorityCheck.Signature>();
        for (Examined commit :
                batch.parallelStream().map(stored -> Examined.of(stored, types)).toList()) {
            commit.problems().forEach(findings::problem);
            if (gaps) {
                chain.skipTo(commit);
            }
            chain.add(commit);
            content.add(commit);
            authority.add(commit).ifPresent(signatures::add);
        }
        List<Optional<String>> faults =
                signatures.parallelStream().map(AuthorityCheck.Signature::fault).toList();
        for (int i = 0; i < faults.size(); i++) {
            Entry seal = signatures.get(i).seal();
            faults.get(i).ifPresent(fault -> findings.problem(seal, fault));
        }
        batch.clear();
        batchBytes = 0;
    }
}
