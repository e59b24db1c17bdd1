package dev.sillok.verify;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Seal;
import dev.sillok.record.actors.Roster;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides whether a new run may reuse an earlier commit, such as a judge's answer or a waiver. It checks that commit's
 * own seal and signer, which is far cheaper than verifying the run that it came from.
 */
public final class TrustedCommits {
    private final Ledger ledger;
    private final List<Fact> roster;
    private final Roster present;
    private final String subject;
    private final long imported;

    /**
     * @param subject the new run's subject, whose own commits are never reused
     * @param imported how many of the ledger's entries came from a bundle; those are never reused
     */
    public TrustedCommits(Ledger ledger, String subject, long imported) {
        PartialVerifier.check(ledger, List.of(), List.of());
        this.ledger = ledger;
        this.roster = ledger.read(Roster.STREAM);
        this.present = Roster.KIND.fold(roster);
        this.subject = subject;
        this.imported = imported;
    }

    /** The events of the commit at a position, or none if it is not trusted. Its signer must still have the role. */
    public List<Fact> commitAt(long position, Role role) {
        Commit commit = ledger.store().commitsFrom(position).findFirst().orElseThrow();
        List<Entry> entries = commit.entries();
        Entry seal = entries.get(entries.size() - 1);
        boolean trusted = position >= imported
                && !seal.actor().equals(subject)
                && present.find(seal.actor()).filter(actor -> actor.is(role)).isPresent()
                && isSealed(entries, seal);
        return trusted ? ledger.facts(commit) : List.of();
    }

    private boolean isSealed(List<Entry> entries, Entry seal) {
        Roster then = Roster.before(seal.position(), roster);
        return IntStream.range(1, entries.size())
                        .allMatch(i ->
                                entries.get(i).prev().equals(entries.get(i - 1).hash()))
                && then.find(seal.actor())
                        .filter(signer -> Seal.isSignedBy(seal, signer.key()))
                        .isPresent();
    }
}
