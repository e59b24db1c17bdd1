package dev.sillok.app.check;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GateRegistry;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.GateEvent.GatesJudged;
import dev.sillok.record.GateEvent.GatesRegistered;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Applies a gate policy to a report, and records a check's thresholds before the check runs. */
public record Gating(PinnedLedger ledger, RunReader reader, InstantSource clock) {

    /** Thresholds that are already in force are not recorded again, and so need no reviewer. */
    void register(CheckGates gates, Parties parties) {
        if (stood(gates, Long.MAX_VALUE)) {
            return;
        }
        if (parties.submitter().actor().equals(parties.subject())) {
            throw new Refusal(parties.subject() + " is the subject of this run, and may not set its thresholds");
        }
        var registered = new GatesRegistered(gates.file(), List.of(), Gate.words(gates.thresholds()));
        ledger.record(
                GateRegistry.KIND,
                GateRegistry.STREAM,
                registered,
                Acting.as(parties.submitter().actor()));
    }

    void recordOutcome(Report report, CheckGates gates, Acting recorder) {
        List<Gate> failed =
                hold(report, new Policy(List.of(), Set.of(), false, gates), report.waivers()).failures().stream()
                        .map(GateCheck.Failure::gate)
                        .toList();
        ledger.record(
                GateRegistry.KIND,
                GateRegistry.STREAM,
                new GatesJudged(report.run(), Gate.words(failed), List.of()),
                recorder);
    }

    public GateCheck.Outcome hold(RunReport report, Policy policy, List<Waiver> waivers) {
        if (report instanceof CoherenceReport) {
            policy.checkFitsCoherence();
        }
        Optional.ofNullable(policy.gates()).ifPresent(gates -> checkRegistered(gates, report.run()));
        return GateCheck.of(new Concerns(report, waivers, clock.instant()), policy);
    }

    /** A threshold that is chosen once the result is known measures nothing. */
    private void checkRegistered(CheckGates gates, String run) {
        if (!stood(gates, reader.opening(run).position())) {
            throw new Refusal("--gates: these thresholds did not stand when run %s was opened; check again with them"
                    .formatted(run));
        }
    }

    /** Whether this file was the last to set a check's thresholds before a position. */
    private boolean stood(CheckGates gates, long position) {
        return ledger.get().read(GateRegistry.STREAM).stream()
                .takeWhile(fact -> fact.entry().position() < position)
                .flatMap(fact ->
                        fact.event() instanceof GatesRegistered registered ? Stream.of(registered) : Stream.empty())
                .filter(registered -> registered.thresholds().containsKey(Gate.SUPPORTED.word()))
                .reduce((earlier, later) -> later)
                .filter(last -> last.file().equals(gates.file()))
                .isPresent();
    }
}
