package dev.sillok.verify;

import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Nothing signs the list of withheld content, so it could excuse any deletion. An export withholds all of a run's texts
 * or none, which a list that drops one awkward response does not.
 */
final class WithheldCheck {
    private static final int RUNS_NAMED = 10;

    private final VerifyFindings findings;
    private final Set<Hash> withheld;
    private final Map<String, List<Hash>> given = new HashMap<>();
    private final Map<String, Long> firstWithheld = new LinkedHashMap<>();

    WithheldCheck(VerifyFindings findings, Set<Hash> withheld) {
        this.findings = findings;
        this.withheld = withheld;
    }

    void add(Examined commit) {
        for (Entry entry : withheld.isEmpty() ? List.<Entry>of() : commit.entries()) {
            Hash pack = entry.texts();
            String run = Streams.runOf(entry.stream()).orElse(null);
            if (pack == null || run == null || SourcesLocated.is(entry) || firstWithheld.containsKey(run)) {
                continue; // An imported run may gain responses, which come after what was withheld.
            }
            if (withheld.contains(pack)) {
                firstWithheld.put(run, entry.position());
            } else {
                given.computeIfAbsent(run, unused -> new ArrayList<>()).add(pack);
            }
        }
    }

    void finish(Set<Hash> redacted) {
        firstWithheld.forEach((run, position) -> {
            if (!redacted.containsAll(given.getOrDefault(run, List.of()))) {
                findings.problem("entry " + position + ": its texts are listed as withheld, but the rest of run " + run
                        + " is not");
            }
        });
        if (!firstWithheld.isEmpty()) {
            findings.notice("the text of %s is withheld: %s%s"
                    .formatted(
                            Words.count(firstWithheld.size(), "run"),
                            firstWithheld.keySet().stream().limit(RUNS_NAMED).collect(Collectors.joining(", ")),
                            firstWithheld.size() > RUNS_NAMED ? ", …" : ""));
        }
    }
}
