package dev.sillok.replay;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.sillok.format.Format;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.Opening;
import dev.sillok.record.RedactionEvent.ContentRedacted;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.report.At;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.Projection;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Projects a run again from its events, and compares that with the report that it issued. */
public final class Replayer {
    private static final int DIFF_LINES = 40;

    private Replayer() {}

    /** @param execute whether also to run the loop again, on the recorded inputs */
    public static Replay replay(Ledger ledger, RunHistory history, boolean execute) {
        Projection projection = OldRuns.fromEvents(ledger, history);
        RunReport report = projection.report();
        RunHistory closed = history.before(report.checkpoint().size());
        List<String> missing = missing(
                ledger,
                Stream.concat(
                        closed.facts().stream(),
                        closed.rows(ledger, report.checkpoint().size())));
        if (!missing.isEmpty()) {
            return new Replay(Replay.Outcome.INCOMPLETE, report, missing);
        }
        boolean current = history.opening().hasCurrentRules();
        var differences = new ArrayList<String>();
        if (execute && current) {
            Execution.firstDifference(ledger, closed, projection).ifPresent(differences::add);
        }
        if (execute) {
            Borrowings.firstDifference(ledger, closed).ifPresent(differences::add);
        }
        Optional<ReportIssued> issued = history.first(ReportIssued.class).map(Node::event);
        if (issued.filter(event -> !event.checkpoint().equals(report.checkpoint()))
                .isPresent()) {
            differences.add("the report was issued under a checkpoint that is not the ledger's at the run's close");
        }
        if (current) {
            issued.ifPresent(event -> differences.addAll(compare(event, report)));
        }
        if (!differences.isEmpty()) {
            return new Replay(Replay.Outcome.DIFFERS, report, differences);
        }
        if (issued.isEmpty()) {
            return new Replay(
                    Replay.Outcome.INCOMPLETE,
                    report,
                    List.of("the run issued no report to compare with; `sillok resume` finishes it"));
        }
        return current ? identical(report, execute) : ofOtherRules(ledger, history, projection, report, execute);
    }

    private static Replay identical(RunReport report, boolean executed) {
        String again = report instanceof Report check
                ? ", and the loop made the same decisions for "
                        + Words.count(check.claims().size(), "claim")
                : ", and its rows and proposals give the same events again";
        return new Replay(
                Replay.Outcome.IDENTICAL,
                report,
                List.of("the report has the bytes that run " + report.run() + " issued" + (executed ? again : "")));
    }

    /** Today's code cannot give its bytes again, so it checks what they say, and gives them only if the events bear that out. */
    private static Replay ofOtherRules(
            Ledger ledger, RunHistory history, Projection projection, RunReport projected, boolean execute) {
        Optional<IssuedReport> issued = IssuedReport.of(ledger, history);
        if (issued.isEmpty()) {
            return new Replay(
                    Replay.Outcome.INCOMPLETE,
                    projected,
                    List.of("the report that the run issued is redacted or withheld"));
        }
        var check = new IssuedCheck(issued.get(), projection, projected, OldRuns.recordsItsDerivations(history));
        if (!check.mismatches().isEmpty()) {
            return new Replay(Replay.Outcome.DIFFERS, projected, check.mismatches());
        }
        Opening opening = history.opening();
        var findings = new ArrayList<String>();
        findings.add(
                "run %s %s. These are the bytes that it issued, and its events bear out their verdicts, quotes and findings"
                        .formatted(history.run(), opening.otherRules()));
        findings.addAll(check.doubts());
        if (execute) {
            findings.add(
                    "only Sillok %s can execute it; `sillok export DIR --until %s` writes a bundle for that release"
                            .formatted(Printable.quote(opening.release()), history.run()));
        }
        return new Replay(
                execute ? Replay.Outcome.INCOMPLETE : Replay.Outcome.IDENTICAL,
                OldRuns.project(ledger, history, At.CLOSE, null).report(),
                findings);
    }

    private static List<String> missing(Ledger ledger, Stream<Fact> facts) {
        var redactedBy = new HashMap<Hash, Entry>();
        for (Fact fact : ledger.read(Redactions.STREAM)) {
            ((ContentRedacted) fact.event()).content().forEach(hash -> redactedBy.put(hash, fact.entry()));
        }
        var seen = new HashSet<Hash>();
        var missing = new ArrayList<String>();
        facts.filter(fact -> !(fact.event() instanceof SourcesLocated)).forEachOrdered(fact -> {
            for (Hash hash : fact.entry().content()) {
                if (seen.add(hash) && ledger.store().content(hash).isEmpty()) {
                    Entry by = redactedBy.get(hash);
                    missing.add("entry %s (%s) lacks content %s: %s"
                            .formatted(
                                    fact.entry().position(),
                                    fact.entry().type(),
                                    hash,
                                    by == null
                                            ? "withheld or lost (`sillok verify` tells which)"
                                            : "redacted by " + by.actor() + " at entry " + by.position()));
                }
            }
        });
        return missing;
    }

    private static List<String> compare(ReportIssued issued, RunReport report) {
        var differences = new ArrayList<String>();

        for (Format format : Format.issued()) {
            Content then = issued.formats().get(Words.of(format));
            Content now = Content.of(format.render(report));
            if (then != null && !then.digest().equals(now.hash())) {
                differences.add("the %s report is projected as %s, and was issued as %s%s"
                        .formatted(
                                Words.of(format),
                                now.hash(),
                                then.digest(),
                                then.find().map(text -> diff(text, now.text())).orElse("")));
            }
        }
        if (Format.issued().stream().map(Words::of).noneMatch(issued.formats()::containsKey)) {
            differences.add("the run issued no report in a format that this release writes");
        }
        return differences;
    }

    private static String diff(String issued, String projected) {
        List<String> before = issued.lines().toList();
        return UnifiedDiffUtils.generateUnifiedDiff(
                        "issued",
                        "projected",
                        before,
                        DiffUtils.diff(before, projected.lines().toList()),
                        1)
                .stream()
                .limit(DIFF_LINES)
                .map(line -> "\n" + line)
                .collect(Collectors.joining());
    }
}
