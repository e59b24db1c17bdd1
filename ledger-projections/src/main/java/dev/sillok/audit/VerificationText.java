package dev.sillok.audit;

import dev.sillok.ledger.Words;
import dev.sillok.report.output.Escapes;
import dev.sillok.verify.Verification;
import java.util.ArrayList;

/** A verification for a person to read. */
public final class VerificationText {
    private VerificationText() {}

    public static String of(Verification result) {
        var lines = new ArrayList<String>();
        String entries = Words.count(result.entries(), "entry");
        lines.add(result.ok() ? "OK: " + entries + "." : "FAILED, with " + entries + " read.");
        result.problems().forEach(problem -> lines.add("problem: " + problem));
        result.notices().forEach(notice -> lines.add("note: " + notice));
        if (result.redacted() + result.withheld() > 0) {
            lines.add("content: %s redacted, %s withheld"
                    .formatted(Words.count(result.redacted(), "blob"), result.withheld()));
        }
        if (result.key() != null) {
            lines.add("key: " + result.key());
        }
        lines.add("completeness is " + result.completeness());
        return Escapes.lines(lines.stream());
    }
}
