package dev.sillok.evaluation.score;

import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.TracePlan;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.RunState;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a run said of one claim.
 *
 * @param verdict the one that was asked for: the world's for a trace, unless its case asked only about the evidence
 * @param start the source that the claim appeared in, if it was traced from one
 */
record Said(ClaimResult result, Verdict verdict, @Nullable String start) {
    /**
     * By id, in the run's order.
     *
     * @throws Refusal unless the run's ids are exactly the gold's
     */
    static Map<String, Said> of(Report report, RunState run, List<String> gold) {
        var said = new LinkedHashMap<String, Said>();
        all(report, run).forEach(one -> said.put(one.result().id(), one));
        List<String> missing = gold.stream().filter(id -> !said.containsKey(id)).toList();
        if (!missing.isEmpty()) {
            throw new Refusal("run " + report.run() + " has no claim for the gold's " + Printable.some(missing));
        }
        Set<String> known = new HashSet<>(gold);
        List<String> extra =
                said.keySet().stream().filter(id -> !known.contains(id)).toList();
        if (!extra.isEmpty()) {
            throw new Refusal("the gold has no answer for run " + report.run() + "'s " + Printable.some(extra));
        }
        return said;
    }

    private static List<Said> all(Report report, RunState run) {
        return run.claims().stream()
                .map(claim -> {
                    ClaimResult result = report.claims().get(claim.claim());
                    TracePlan tracing = claim.tracing();
                    boolean world =
                            tracing != null && tracing.goal() == Layer.WORLD && result.verdict() != Verdict.ERROR;
                    Integer start = tracing == null ? null : tracing.start();
                    return new Said(
                            result,
                            world ? result.world() : result.verdict(),
                            start == null ? null : report.sources().get(start).id());
                })
                .toList();
    }

    /** A source's id in its case file. Where cases use one id differently, the run put the case's before it. */
    String own(String source) {
        String prefix = result.id() + "/";
        return result.traced() && source.startsWith(prefix) ? source.substring(prefix.length()) : source;
    }
}
