package dev.sillok.verify;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RedactionEvent;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.custody.Keyring;
import dev.sillok.record.redaction.Redactions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Sees that all the content that entries name is there and unchanged, or else redacted or withheld. */
final class ContentCheck {
    private static final long ACCOUNTED_FOR = Long.MAX_VALUE - 1;

    private final VerifyFindings findings;
    private final Set<Hash> withheld;
    private final WithheldCheck excuses;
    private final Redactions redactions = new Redactions();
    private final LongTable namedAt = new LongTable();
    private final byte[] salt = Keyring.randomHex(16).getBytes(US_ASCII);

    ContentCheck(VerifyFindings findings, Set<Hash> withheld) {
        this.findings = findings;
        this.withheld = withheld;
        this.excuses = new WithheldCheck(findings, withheld);
    }

    void add(Examined commit) {
        excuses.add(commit);
        for (Entry entry : commit.entries()) {
            for (Hash hash : SourcesLocated.is(entry) ? List.<Hash>of() : entry.content()) {
                if (namedAt.get(key(hash)) == LongTable.ABSENT) {
                    namedAt.put(key(hash), entry.position());
                }
            }
        }
        for (Event event : commit.events()) {
            if (event instanceof RedactionEvent redaction) {
                redactions.evolve(redaction);
            }
        }
    }

    void stored(Hash name, byte[] bytes, String place) {
        long position = namedAt.get(key(name));
        String entry = position == LongTable.ABSENT || position == ACCOUNTED_FOR ? "" : "entry " + position + ": ";
        try {
            if (redactions.holds(name) && !Arrays.equals(bytes, new byte[bytes.length])) { // All of it, or a part.

                findings.problem(entry + "content " + name + " (" + place
                        + ") was redacted, but is still here, as after a redaction that was cut short; `sillok redact "
                        + name + " --reason TEXT` finishes that");
            } else if (!redactions.holds(name)
                    && Content.checked(name, bytes, place).isEmpty()) {
                findings.problem(
                        entry + "content " + name + " (" + place + ") has been erased, and no redaction records it");
            }
        } catch (Damage e) {
            findings.problem(entry + e.getMessage());
        }
        namedAt.put(key(name), ACCOUNTED_FOR);
    }

    /** @return how many pieces are absent because they were withheld */
    long finish() {
        excuses.finish(redactions.all());
        redactions.all().forEach(this::account);
        long absent = withheld.stream().filter(this::account).count();
        namedAt.values()
                .filter(position -> position != ACCOUNTED_FOR)
                .sorted()
                .forEach(position -> findings.problem("entry " + position
                        + ": content that it names is missing, and was neither redacted nor withheld"));
        return absent;
    }

    long redacted() {
        return redactions.all().size();
    }

    private boolean account(Hash hash) {
        long position = namedAt.get(key(hash));
        namedAt.put(key(hash), ACCOUNTED_FOR);
        return position != LongTable.ABSENT && position != ACCOUNTED_FOR;
    }

    private long key(Hash hash) {
        return Hash.of(salt, hash.bytes()).prefix();
    }
}
