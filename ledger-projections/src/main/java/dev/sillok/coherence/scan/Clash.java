package dev.sillok.coherence.scan;

import dev.sillok.findings.FindingRule;
import dev.sillok.record.coherence.StructuredClaim;

/** The two ways in which claims about one subject, relation and time conflict. */
enum Clash {
    /** Both are affirmed, the relation is functional, and their objects differ. */
    UNIQUENESS,
    /** One affirms what the other denies, or would if undecided merges made their objects one. */
    POLARITY;

    World.Stretch object(Side side) {
        return this == UNIQUENESS ? side.object : side.widest;
    }

    boolean admits(Side side) {
        return this == POLARITY || !side.first.denied();
    }

    /** Of two sides that it admits. */
    boolean between(Side one, Side other) {
        boolean agree = object(one).meets(object(other));
        return this == UNIQUENESS ? !agree : agree && one.first.denied() != other.first.denied();
    }

    /** A clash in what others say about a subject is the record's fault, and not the subject's. */
    FindingRule rule(StructuredClaim.Voice role) {
        if (role == StructuredClaim.Voice.ADDRESSEE) {
            return FindingRule.RECEPTION;
        }
        return this == UNIQUENESS ? FindingRule.UNIQUENESS : FindingRule.POLARITY;
    }
}
