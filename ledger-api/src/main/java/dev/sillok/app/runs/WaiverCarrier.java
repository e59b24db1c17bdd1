package dev.sillok.app.runs;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.Scopes;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.Scope;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.waiver.Reviewers;
import dev.sillok.run.waiver.SignedWaiver;
import dev.sillok.run.waiver.Waivers;
import dev.sillok.verify.TrustedCommits;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Copies into a run the waivers that fit it, from its subject's earlier runs and from a file.
 *
 * @param offered the file's, of which only those count that the reviewers vouch for
 */
public record WaiverCarrier(
        PinnedLedger ledger,
        RunReader reader,
        List<SignedWaiver> offered,
        Reviewers reviewers,
        InstantSource clock,
        Consumer<String> notices) {

    /** Called before a run closes, so that its report depends on no later event. */
    void carry(String run, String subject, Acting recorder) {
        Map<List<String>, Long> standing = ledger.views().waivers(subject);
        if (!standing.isEmpty() || !offered.isEmpty()) {
            // Under the store's lock, so that no redaction comes between looking and copying.
            ledger.store()
                    .exclusively(() -> ledger.aggregates()
                            .send(
                                    Waivers.KIND,
                                    Streams.WAIVERS.stream(run),
                                    fitting(run, subject, standing),
                                    recorder));
        }
    }

    private List<WaiverEvent> fitting(String run, String subject, Map<List<String>, Long> standing) {
        RunReport report = reader.latest(RunHistory.read(ledger.get(), run)).report();
        var scopes = new Scopes(report);
        TrustedCommits trusted = ledger.trustedCommits(subject);
        Map<List<String>, SignedWaiver> signed = vouchedFor(scopes.report(), subject);
        var copies = new ArrayList<WaiverEvent>();
        new Concerns(report).all().forEachOrdered(concern -> {
            Scope scope = scopes.of(concern);
            List<String> key = List.of(
                    concern.id(),
                    concern.rule(),
                    scopes.report(),
                    scope.evidence().value());
            Long position = standing.get(key);
            for (Fact fact : position == null ? List.<Fact>of() : trusted.commitAt(position, Role.REVIEWER)) {
                if (fact.event() instanceof FindingWaived terms && fits(terms, concern, scope)) {
                    copies.add(Waiver.copy(new Node<>(fact.entry(), terms)));
                }
            }
            SignedWaiver line = signed.get(key);
            if (line != null && fits(line.event().terms(), concern, scope)) {
                signed.remove(key);
                copies.add(line.event());
            }
        });
        leftOut(signed.size(), "lapsed, or the claim, its verdict or its evidence has changed");
        return copies;
    }

    /** The latest for each finding and its evidence. */
    private Map<List<String>, SignedWaiver> vouchedFor(String report, String subject) {
        List<SignedWaiver> own = offered.stream()
                .filter(waiver -> waiver.report().equals(report))
                .sorted(Comparator.comparing(SignedWaiver::waivedAt))
                .toList();
        List<SignedWaiver> vouched = own.stream()
                .filter(waiver ->
                        reviewers.vouchFor(waiver) && !waiver.reviewer().equals(subject))
                .toList();
        leftOut(own.size() - vouched.size(), "not signed by a reviewer in " + Reviewers.VARIABLE);
        var latest = new HashMap<List<String>, SignedWaiver>();
        vouched.forEach(
                waiver -> latest.put(List.of(waiver.finding(), waiver.rule(), report, waiver.evidence()), waiver));
        latest.values().removeIf(SignedWaiver::isWithdrawal);
        return latest;
    }

    private boolean fits(FindingWaived terms, Concern concern, Scope scope) {
        return terms.finding().shown().equals(concern.id())
                && terms.rule().equals(concern.rule())
                && scope.equals(terms.scope())
                && (terms.until() == null || !terms.until().isBefore(clock.instant()));
    }

    private void leftOut(int count, String why) {
        if (count > 0) {
            notices.accept("left out " + Words.count(count, "waiver") + " of the file: " + why);
        }
    }
}
