package dev.sillok.app.runs;

import static java.util.stream.Collectors.toSet;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.ledger.Words;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.WaiverEvent;
import dev.sillok.record.coherence.Merge;
import dev.sillok.replay.OldRuns;
import dev.sillok.report.At;
import dev.sillok.report.Projection;
import dev.sillok.report.RunReport;
import dev.sillok.report.View;
import dev.sillok.report.graph.RunHistory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Projects a report at its default position, and gives notice of later events that it leaves out. */
public record Reporting(PinnedLedger ledger, Consumer<String> notices) {

    public RunReport project(RunHistory history, View view) {
        At at = view.at() != null ? view.at() : usualPosition(history, view);
        var projection = OldRuns.project(ledger.get(), history, at, view.on());
        RunReport report = projection.report(view);
        if (report.edition().issued().isEmpty()) {
            Optional.ofNullable(report.edition().caveat()).ifPresent(notices);
        }
        if (view.at() == null) {
            noteLater(history, projection, report);
        }
        return report;
    }

    private At usualPosition(RunHistory history, View view) {
        long closed = history.first(RunClosed.class)
                .map(node -> node.entry().position())
                .orElse(Long.MAX_VALUE);
        if (history.before(closed).merges().all().stream()
                .map(Merge::id)
                .collect(toSet())
                .containsAll(view.named())) {
            return At.CLOSE;
        }
        if (history.merges().all().stream().map(Merge::id).collect(toSet()).containsAll(view.named())) {
            notices.accept(
                    "a merge named here was proposed after the run closed, so this stands at the latest position");
        }
        return At.LATEST;
    }

    private void noteLater(RunHistory history, Projection projection, RunReport report) {
        var later = new ArrayList<String>();
        long responses =
                history.all(ResponseGiven.class).count() - report.responses().size();
        List<Merge> merges = history.merges().all();
        if (responses > 0) {
            later.add(Words.count(responses, "response"));
        }
        long waivers = history.all(WaiverEvent.class)
                .filter(node -> node.entry().position() >= report.checkpoint().size())
                .count();
        if (waivers > 0) {
            later.add(Words.count(waivers, "waiver decision"));
        }
        if (merges.size() > projection.merges().size()) {
            later.add(Words.count(merges.size() - projection.merges().size(), "merge proposal"));
        }
        if (!later.isEmpty()) {
            notices.accept(String.join(" and ", later) + " came after the run closed; --at latest shows them");
        }
        if (merges.equals(projection.merges())) {
            return;
        }
        Delta delta = projection.delta(merges);
        if (!delta.decisions().isEmpty()) {
            notices.accept("later merge decisions change this report (%s): %s; --at latest shows them"
                    .formatted(FindingSections.decisions(delta), delta.summary()));
        }
    }
}
