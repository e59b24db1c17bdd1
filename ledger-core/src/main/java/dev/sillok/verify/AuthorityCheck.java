package dev.sillok.verify;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Seal;
import dev.sillok.ledger.Words;
import dev.sillok.record.RosterEvent.LedgerAdopted;
import dev.sillok.record.RosterEvent.LedgerForked;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.authority.Authority;
import dev.sillok.record.authority.RunStanding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Holds history to the same {@link Authority} as an append, so that a well-signed commit that breaks them is caught. */
final class AuthorityCheck {
    /** A seal, and its signer as the roster then had it. Checking it needs nothing else, so any core can. */
    record Signature(Entry seal, Actor signer) {
        Optional<String> fault() {
            if (Seal.isSignedBy(seal, signer.key())) {
                return Optional.empty();
            }
            return Optional.of(
                    signer.formerKeys().stream().anyMatch(key -> Seal.isSignedBy(seal, key))
                            ? "it is signed with a key that " + signer.name() + " had revoked by rotation"
                            : "it is not signed by " + signer.name() + "'s key");
        }
    }

    private final VerifyFindings findings;
    private final Authority rules;
    private final Map<String, RunStanding> runs = new HashMap<>();
    private Roster roster = new Roster();

    AuthorityCheck(VerifyFindings findings, EventTypes types) {
        this.findings = findings;
        this.rules = new Authority(types);
    }

    Optional<Signature> add(Examined commit) {
        if (!commit.problems().isEmpty() || commit.events().isEmpty()) {
            return Optional.empty();
        }
        Entry first = commit.entries().get(0);
        Entry seal = commit.entries().get(commit.entries().size() - 1);
        Optional<String> run = Streams.runOf(seal.stream());
        try {
            var acting = new Acting(seal.actor(), seal.behalf(), null);
            Authority.Ruling ruling =
                    rules.judge(roster, run.map(runs::get).orElse(null), seal.stream(), commit.events(), acting);
            roster = ruling.roster();
            run.ifPresent(id -> runs.put(id, requireNonNull(ruling.run())));
            noteForks(commit.events(), first.position());
            return Optional.of(new Signature(seal, ruling.signer()));
        } catch (Refusal e) {
            findings.problem(first, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void noteForks(List<Event> events, long position) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof LedgerForked fork) {
                findings.notice("forked at entry %s as %s%s".formatted(position + i, fork.origin(), left(fork)));
            } else if (events.get(i) instanceof LedgerAdopted adopted) {
                findings.notice(
                        "taken over at entry %s as %s, with none of the earlier keys; they vouch for nothing after it"
                                .formatted(position + i, adopted.origin()));
            }
        }
    }

    private static String left(LedgerForked fork) {
        return fork.left().stream()
                .map(left -> ", leaving " + left.origin() + " at " + Words.count(left.size(), "entry"))
                .collect(Collectors.joining());
    }

    Roster roster() {
        return roster;
    }
}
