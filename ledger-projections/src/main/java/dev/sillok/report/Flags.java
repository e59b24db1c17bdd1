package dev.sillok.report;

import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.manuscript.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the findings of one report. An id comes from the rule and the wording, so it outlives edits elsewhere. */
final class Flags {
    private static final int ID_DIGITS = 12;

    private final Map<String, Integer> repeats = new HashMap<>();

    private final String within;

    Flags() {
        this("");
    }

    /** @param within what sets these findings apart from others of the same wording, such as an answer's question */
    Flags(String within) {
        this.within = within;
    }

    /** @param wording the words that the finding is about, and never where they stand */
    Flag flag(
            FindingRule rule,
            String wording,
            List<String> claims,
            List<String> sources,
            @Nullable Place place,
            String detail) {
        return new Flag(id(rule.label(), wording), rule.label(), claims, sources, place, detail);
    }

    String id(String rule, String wording) {
        String hash = Hash.of(within + rule + " " + wording).toString().substring(0, ID_DIGITS);
        int count = repeats.merge(hash, 1, Integer::sum);
        return count == 1 ? hash : hash + "-" + count;
    }
}
