package dev.sillok.coherence.scan;

import static java.util.Comparator.comparingInt;

import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** Says in a sentence or two what a conflict is. */
final class Details {
    private static final int VALUES_NAMED = 3;

    private Details() {}

    static String of(Conflict conflict, FindingRule rule, boolean certain, OptionalInt on) {
        StructuredClaim first = conflict.sides().get(0).claim();
        if (conflict.isException()) {
            StructuredClaim narrow = conflict.sides().get(1).claim();
            return "For %s, %s is an exception, within %s, to the wider %s."
                    .formatted(first.subject(), stance(narrow), narrow.scope(), stance(first));
        }
        String what = conflict.clash() == Clash.UNIQUENESS
                ? first.relation() + " as " + values(conflict.sides())
                : "%s “%s”".formatted(first.relation(), first.object());
        String verb = conflict.clash() == Clash.UNIQUENESS ? "give" : "both affirm and deny";
        String rest = (first.scope().equals(Scope.NONE) ? "" : ", within " + first.scope()) + ", "
                + when(conflict, certain, on) + ".";
        return rule == FindingRule.RECEPTION
                ? Finding.ON_THE_RECORD
                        + "sources on “%s” %s %s".formatted(first.subject(), verb, what)
                        + rest
                        + Finding.NOT_THE_SUBJECT
                : "%s’s own words %s %s".formatted(first.subject(), verb, what) + rest;
    }

    private static String stance(StructuredClaim claim) {
        String denial = claim.polarity() == StructuredClaim.Polarity.DENY ? "denial of " : "";
        return denial + claim.relation() + " “" + claim.object() + "”";
    }

    private static String values(List<Side> sides) {
        List<String> named = sides.stream()
                .limit(VALUES_NAMED)
                .map(side -> "“" + side.claim().object() + "”")
                .toList();
        return sides.size() > VALUES_NAMED
                ? String.join(", ", named) + " and " + Words.count(sides.size() - VALUES_NAMED, "other value")
                : String.join(", ", named.subList(0, named.size() - 1)) + " and " + named.get(named.size() - 1);
    }

    /** The overlap, in the bounds that were written. */
    private static String when(Conflict conflict, boolean certain, OptionalInt on) {
        String hedge = certain ? "" : "possibly ";
        if (on.isPresent()) {
            return hedge + "on " + LocalDate.ofEpochDay(on.getAsInt());
        }
        List<Period> periods =
                conflict.sides().stream().map(side -> side.claim().period()).toList();
        if (periods.stream().allMatch(Period.UNDATED::equals)) {
            return "with no period of validity";
        }
        if (!certain) {
            return "for times that may overlap";
        }
        String from = Collections.max(periods, comparingInt(Period::start)).from();
        String to = Collections.min(periods, comparingInt(Period::end)).to();
        return "at once" + (from.isEmpty() ? "" : " from " + from) + (to.isEmpty() ? "" : " until " + to);
    }
}
