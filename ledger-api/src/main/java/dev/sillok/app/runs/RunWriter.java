package dev.sillok.app.runs;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.Drafting;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.check.prose.ProsePart;
import dev.sillok.check.prose.SelfCheck;
import dev.sillok.check.runner.RunStream;
import dev.sillok.check.runner.Signers;
import dev.sillok.format.Format;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.authority.Authority;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Keyring;
import dev.sillok.report.RunReport;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that checks and coherence runs share: choosing the subject and signers, recording commands, issuing the report.
 *
 * @param workers whether checks are queued for workers, which needs a database */
public record RunWriter(
        PinnedLedger ledger, CurrentActor actor, RunReader reader, WaiverCarrier waivers, boolean workers) {
    public static final int ID_BYTES = 6;

    public static String newId() {
        return Keyring.randomHex(ID_BYTES);
    }

    /**
     * Refuses a run that could not be opened or closed. It adds nothing to the ledger.
     *
     * @param named the subject, or null for the usual one
     */
    public Parties partiesToNew(@Nullable String named) {
        if (workers) {
            ledger.workerRegistry();
        }
        // Asked once, as another process may start the ledger at any moment.
        boolean founded = ledger.isFounded();
        Roster roster = founded ? ledger.roster() : Founding.roster();
        Acting submitter = founded || actor.name() != null ? actor.acting(roster) : Acting.as(Founding.OPERATOR);
        String subject = subject(roster, submitter.actor(), named);
        Authority.checkMayOpen(roster, submitter.actor(), subject);
        if (founded) {
            Signers.choose(roster, actor.keys(), subject, submitter.actor());
            ledger.checkWritable();
        } else {
            ledger.site().checkFree();
        }
        return new Parties(submitter, subject);
    }

    private static String subject(Roster roster, String submitter, @Nullable String named) {
        if (named != null) {
            if (roster.find(named).filter(one -> one.is(Role.SUBJECT)).isEmpty()) {
                throw new Refusal(
                        "--subject: %s is not a subject on the roster; `sillok actor enrol %<s --role subject` adds one"
                                .formatted(named));
            }
            return named;
        }
        return Stream.concat(Stream.of(roster.active(submitter)), roster.actors().stream())
                .filter(one -> one.is(Role.SUBJECT))
                .findFirst()
                .orElseThrow(() ->
                        new Refusal("the roster has no subject; `sillok actor enrol NAME --role subject` adds one"))
                .name();
    }

    /** For the actor to go on with a run that has been opened. */
    public Parties partiesTo(RunState run) {
        return new Parties(actor.acting(), run.opening().subject());
    }

    public Signers signers(Parties parties) {
        return Signers.choose(
                ledger.roster(),
                actor.keys(),
                parties.subject(),
                parties.submitter().actor());
    }

    public Acting recorder(Parties parties) {
        return signers(parties).recorder();
    }

    public RunStream stream(String run) {
        return new RunStream(ledger.get(), ledger.aggregates(), run);
    }

    /** Records one command, and moves the pin past it. */
    public void record(String run, RunCommand command, Acting acting) {
        ledger.record(RunState.KIND, Streams.RUN.stream(run), command, acting);
    }

    /** Records what a check's report is to rest on beside its verdicts: where it contradicts itself, and its waivers. */
    public void concludeCheck(String run, Parties parties) {
        RunState state = reader.state(run);
        if (state.isOfAReport() && !state.isCancelled()) {
            List<String> claims =
                    state.claims().stream().map(claim -> claim.text().shown()).toList();
            ledger.aggregates()
                    .send(
                            ProsePart.KIND,
                            Streams.PROSE.stream(run, 0),
                            SelfCheck.rulings(claims),
                            signers(parties).critic());
        }
        carryWaivers(run, parties);
    }

    public void carryWaivers(String run, Parties parties) {
        waivers.carry(run, parties.subject(), recorder(parties));
    }

    /** Projects a closed run's report, and records its bytes. */
    public RunReport issue(String run, Parties parties) {
        record Draft(RunReport report, RunCommand.Issue issue) {}
        Ledger open = ledger.get();
        Acting recorder = recorder(parties);
        Draft issued = Drafting.record(
                open.store(),
                () -> {
                    RunReport report = reader.atClose(RunHistory.read(open, run));
                    return new Draft(report, new RunCommand.Issue(report.checkpoint(), Format.renderAll(report)));
                },
                draft -> stream(run).send(draft.issue(), recorder));
        ledger.pin();
        ledger.views().refresh();
        return issued.report();
    }
}
