package dev.sillok.app.runs;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.record.WaiverEvent.WaiverWithdrawn;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.views.ReadModels;
import dev.sillok.run.waiver.Waivers;
import dev.sillok.verify.TrustedCommits;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives and withdraws waivers, and copies those in force into their subject's later runs. */
public record Waiving(PinnedLedger ledger, CurrentActor actor, RunReader reader, InstantSource clock) {
    private static final int MAX_REASON = 2_000;

    public List<Waiver> waive(String run, List<String> ids, String reason, @Nullable Instant until) {
        Text why = reason(reason);
        if (until != null && until.isBefore(clock.instant())) {
            throw new Refusal("--until: " + until + " has passed");
        }
        List<FindingWaived> waived = named(run, ids).stream()
                .map(concern -> {
                    if (concern.nature() == Concern.Nature.UNCHECKED) {
                        throw new Refusal("claim %s was not checked, and no waiver passes that"
                                .formatted(concern.claims().get(0)));
                    }
                    return new FindingWaived(Text.of(concern.id()), concern.rule(), concern.world(), why, until);
                })
                .toList();
        return ledger.store().exclusively(() -> {
            ledger.record(Waivers.KIND, Streams.WAIVERS.stream(run), waived, actor.acting());
            List<Waiver> all = Waiver.of(reader.history(run));
            return all.subList(all.size() - waived.size(), all.size());
        });
    }

    /** In every run that has the waiver, so that none of them goes on passing a gate with it. */
    public List<String> withdraw(String run, List<String> ids, String reason) {
        Text why = reason(reason);
        List<String> findings = named(run, ids).stream().map(Concern::id).toList();
        String subject = reader.history(run).state().opening().subject();
        var byRun = new LinkedHashMap<String, List<WaiverWithdrawn>>();
        for (String finding : findings) {
            List<ReadModels.Waived> standing = ledger.views().waiversOf(subject, finding);
            if (standing.isEmpty()) {
                throw new Refusal(finding + " is not waived");
            }
            standing.forEach(one -> byRun.computeIfAbsent(one.run(), unused -> new ArrayList<>())
                    .add(new WaiverWithdrawn(one.waiver(), why)));
        }
        byRun.forEach((holder, events) ->
                ledger.record(Waivers.KIND, Streams.WAIVERS.stream(holder), events, actor.acting()));
        return findings;
    }

    /** The waivers of a report's run as they are now. The run is read again only if they have changed. */
    public List<Waiver> standing(RunReport report) {
        boolean later = ledger.store()
                .end(Streams.WAIVERS.stream(report.run()))
                .filter(end -> end.position() >= report.checkpoint().size())
                .isPresent();
        return later ? Waiver.of(reader.named(report.run())) : report.waivers();
    }

    /** Called before a run closes, so that its report depends on no later event. */
    void carry(String run, String subject, Acting recorder) {
        Map<List<String>, Long> standing = ledger.views().waivers(subject);
        if (!standing.isEmpty()) {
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

    private List<WaiverCarried> fitting(String run, String subject, Map<List<String>, Long> standing) {
        TrustedCommits trusted = ledger.trustedCommits(subject);
        Instant now = clock.instant();
        var carried = new ArrayList<WaiverCarried>();
        new Concerns(latest(RunHistory.read(ledger.get(), run))).all().forEachOrdered(concern -> {
            Long position = standing.get(List.of(concern.id(), concern.rule()));
            for (Fact fact : position == null ? List.<Fact>of() : trusted.commitAt(position, Role.REVIEWER)) {
                if (fact.event() instanceof FindingWaived terms
                        && terms.finding().shown().equals(concern.id())
                        && terms.rule().equals(concern.rule())
                        && (terms.until() == null || !terms.until().isBefore(now))) {
                    carried.add(Waiver.copy(new Node<>(fact.entry(), terms)));
                }
            }
        });
        return carried;
    }

    /** By a finding's id, or else by a claim's own. */
    private List<Concern> named(String run, List<String> ids) {
        RunReport report = latest(reader.named(run));
        if (!report.closed()) {
            throw new Refusal("run %s has not closed; `sillok resume %<s` finishes it".formatted(run));
        }
        var concerns = new Concerns(report);
        return ids.stream()
                .map(String::strip)
                .map(id -> concerns.all()
                        .filter(concern -> concern.id().equalsIgnoreCase(id))
                        .findFirst()
                        .or(() -> concerns.claims()
                                .filter(claim -> claim.claims().contains(id))
                                .findFirst())
                        .orElseThrow(() -> new Refusal(
                                "run %s has no finding or claim with the id %s".formatted(run, Printable.quote(id)))))
                .distinct()
                .toList();
    }

    private RunReport latest(RunHistory history) {
        return reader.latest(history).report();
    }

    private static Text reason(String reason) {
        if (reason.isBlank() || reason.length() > MAX_REASON) {
            throw new Refusal("--reason: a reason has from 1 to 2,000 characters");
        }
        return Text.of(reason.strip());
    }
}
