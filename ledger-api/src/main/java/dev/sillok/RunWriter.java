package dev.sillok;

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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run of either kind needs to be written: its id, its parties and signers, and the issue of its report. */
record RunWriter(Session session) {
    static final int ID_BYTES = 6;

    static String newId() {
        return Keyring.randomHex(ID_BYTES);
    }

    /**
     * Refuses a run that could not be opened or closed. It adds nothing to the ledger.
     *
     * @param named the subject, or null for the usual one
     */
    Parties partiesToNew(@Nullable String named) {
        if (session.settings().workers) {
            session.workerRegistry();
        }
        // Asked once, as another process may start the ledger at any moment.
        boolean founded = session.isFounded();
        Roster roster = founded ? session.roster() : Founding.roster();
        Acting submitter =
                founded || session.settings().actor != null ? session.acting(roster) : Acting.as(Founding.OPERATOR);
        String subject = subject(roster, submitter.actor(), named);
        Authority.checkMayOpen(roster, submitter.actor(), subject);
        if (founded) {
            Signers.choose(roster, session.keys(), subject, submitter.actor());
            session.checkWritable();
        } else {
            session.site().checkFree();
        }
        return new Parties(submitter, subject);
    }

    private static String subject(Roster roster, String submitter, @Nullable String named) {
        if (named != null) {
            if (roster.find(named).filter(actor -> actor.is(Role.SUBJECT)).isEmpty()) {
                throw new Refusal(
                        "--subject: %s is not a subject on the roster; `sillok actor enrol %<s --role subject` adds one"
                                .formatted(named));
            }
            return named;
        }
        return Stream.concat(Stream.of(roster.active(submitter)), roster.actors().stream())
                .filter(actor -> actor.is(Role.SUBJECT))
                .findFirst()
                .orElseThrow(() ->
                        new Refusal("the roster has no subject; `sillok actor enrol NAME --role subject` adds one"))
                .name();
    }

    /** For the actor to go on with a run that has been opened. */
    Parties partiesTo(RunState run) {
        return new Parties(session.acting(), run.opening().subject());
    }

    Signers signers(Parties parties) {
        return Signers.choose(
                session.roster(),
                session.keys(),
                parties.subject(),
                parties.submitter().actor());
    }

    Acting recorder(Parties parties) {
        return signers(parties).recorder();
    }

    RunStream stream(String run) {
        return new RunStream(session.ledger(), session.aggregates(), run);
    }

    /** Records one command, and moves the pin past it. */
    void record(String run, RunCommand command, Acting acting) {
        session.record(RunState.KIND, Streams.RUN.stream(run), command, acting);
    }

    void carryWaivers(String run, Parties parties) {
        new Waiving(session).carry(run, parties.subject(), recorder(parties));
    }

    /**
     * Projects a closed run's report, and records its bytes. No other writer comes between the two, so no report can
     * bring redacted words back.
     */
    RunReport issue(String run, Parties parties) {
        Ledger ledger = session.ledger();
        Acting recorder = recorder(parties);
        RunReport report = ledger.store().exclusively(() -> {
            RunReport projected = session.reader().atClose(RunHistory.read(ledger, run));
            stream(run).send(new RunCommand.Issue(projected.checkpoint(), Format.renderAll(projected)), recorder);
            return projected;
        });
        session.pin();
        session.views().refresh();
        return report;
    }
}
