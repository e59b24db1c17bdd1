package dev.sillok;

import dev.sillok.actors.Roster;
import dev.sillok.cases.KnownAnswers;
import dev.sillok.circuit.Judge;
import dev.sillok.custody.Founding;
import dev.sillok.custody.Keyring;
import dev.sillok.documents.Documents;
import dev.sillok.fetch.Visit;
import dev.sillok.format.Format;
import dev.sillok.graph.RunHistory;
import dev.sillok.input.Publishers;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.registration.CheckGates;
import dev.sillok.report.At;
import dev.sillok.report.Projection;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.rules.Rules;
import dev.sillok.run.Claim;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunEvent.RunOpened;
import dev.sillok.run.RunState;
import dev.sillok.run.Submission;
import dev.sillok.runner.Circuit;
import dev.sillok.runner.Plugins;
import dev.sillok.runner.Signers;
import dev.sillok.transparency.Printable;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts and resumes runs, and issues their reports. */
final class Checks implements AutoCloseable {
    private static final int RUN_ID_BYTES = 6;
    private static final long PIN_EVERY_NANOS = 1_000_000_000;

    private final Session session;
    private final Settings settings;
    private final Judges judges;
    private final Gating gating;
    private final Waiving waiving;

    Checks(Session session, Settings settings, Judges judges) {
        this.session = session;
        this.settings = settings;
        this.judges = judges;
        this.gating = new Gating(session, settings.clock);
        this.waiving = new Waiving(session, settings.clock);
    }

    /** Who submits a run, and whose case it is. */
    record Parties(Acting submitter, String subject) {}

    /** Refuses a run that could not be opened or closed. It adds nothing to the ledger. */
    Parties parties(@Nullable String named) {
        if (settings.workers) {
            session.crew();
        }
        Roster roster = session.roster();
        Acting submitter = session.isFounded() || session.namedActor() != null
                ? session.acting(roster)
                : Acting.as(Founding.OPERATOR);
        String subject = subject(roster, submitter.actor(), named);
        Rules.checkMayOpen(roster, submitter.actor(), subject);
        if (session.isFounded()) {
            Signers.choose(roster, session.keys(), subject, submitter.actor());
            session.checkWritable();
        } else {
            session.site().checkFree();
        }
        return new Parties(submitter, subject);
    }

    /** All that can be refused comes before the model is loaded, and the model before anything is written. */
    Report check(Submission submission, @Nullable String named) {
        return check(submission, named, run -> {});
    }

    /** @param opened is given the run's id before the judge is asked anything */
    Report check(Submission submission, @Nullable String named, Consumer<String> opened) {
        Parties parties = parties(named);
        try (Visit visit = visit()) {
            Plugins plugins = plugins(judges.chosen(), visit);
            return check(new SourceFetcher(settings, visit).complete(submission), parties, plugins, opened);
        }
    }

    Visit visit() {
        return new Visit(settings.fetching, settings.clock, session::notice);
    }

    /** A new run with an earlier one's subject and judge, caused by the entry that closed it. */
    Report recheck(Submission submission, RunOpened earlier, long closed, Visit visit) {
        Parties parties = parties(earlier.subject());
        return check(
                submission,
                new Parties(parties.submitter().because(closed), parties.subject()),
                plugins(judges.of(earlier.judge()), visit),
                run -> {});
    }

    /** A judge may read a folder, download a model or send the sources away. Nobody else's run chooses that. */
    void checkMayFollow(Judge.Identity judge) {
        boolean usual =
                judge.kind().equals("local") && Set.of("default", "fast").contains(judge.model());
        if (!usual && settings.model == null && settings.judge == null) {
            throw new Refusal(
                    "someone else chose this run's judge, %s with the model %s; to use it, name it with --model"
                            .formatted(Printable.quote(judge.kind()), Printable.quote(judge.model())));
        }
    }

    private Report check(Submission submission, Parties parties, Plugins plugins, Consumer<String> opened) {
        KnownAnswers knownAnswers =
                knownAnswers(plugins, submission.claims().stream().map(Claim::text), parties);
        session.found();
        String run = newRun();
        Circuit circuit = circuit(plugins, knownAnswers, parties);

        CheckGates gates = settings.gates;
        Optional.ofNullable(gates).ifPresent(thresholds -> gating.register(thresholds, parties));
        circuit.open(run, screened(submission), parties.subject(), parties.submitter());
        opened.accept(run);
        session.pin();
        var report = (Report) finish(circuit, run, parties, settings.workers);
        Optional.ofNullable(gates)
                .ifPresent(thresholds -> gating.recordOutcome(
                        report, thresholds, signers(parties).recorder()));
        return report;
    }

    /** Fetches a submission's pages, and gives what then opens it as a run with some id. */
    Consumer<String> opening(Submission given, Parties parties) {
        try (Visit visit = visit()) {
            Plugins plugins = plugins(judges.chosen(), visit);
            Submission submission = screened(new SourceFetcher(settings, visit).complete(given));
            Circuit circuit = circuit(plugins, new KnownAnswers(plugins.judge(), KnownAnswers.Earlier.NONE), parties);
            return run -> circuit.open(run, submission, parties.subject(), parties.submitter());
        }
    }

    private static Submission screened(Submission submission) {
        return submission.with(submission.sources().stream()
                .map(Documents::screen)
                .map(Publishers::withDomain)
                .toList());
    }

    Judges judges() {
        return judges;
    }

    static String newRun() {
        return Keyring.randomHex(RUN_ID_BYTES);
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

    RunReport resume(String run) {
        RunState state = session.ledger().load(RunState.KIND, RunState.KIND.stream(run));
        if (state.isIssued()) {
            session.notice("run " + run + " had already finished");
            return atClose(session.history(run));
        }
        session.checkWritable();
        var parties = new Parties(session.acting(), state.opening().subject());
        if (!state.isClosed()) {
            try (Visit visit = visit()) {
                Plugins plugins = plugins(judges.of(state.opened().judge()), visit);
                Stream<String> claims =
                        state.claims().stream().map(claim -> claim.text().shown());
                Circuit circuit = circuit(plugins, knownAnswers(plugins, claims, parties), parties);
                // A cancelled run needs no judge, and so no worker.
                return finish(circuit, run, parties, settings.workers && !state.isCancelled());
            }
        }
        return issue(run, parties);
    }

    WorkerHandover handover() {
        return new WorkerHandover(session, settings, this);
    }

    private RunReport finish(Circuit circuit, String run, Parties parties, boolean byWorkers) {
        if (byWorkers) {
            WorkerHandover handover = handover();
            handover.give(circuit, run);
            handover.await(run, progress());
            session.pin();
            return atClose(session.history(run));
        }
        circuit.finish(run, progress(), () -> carryWaivers(run, parties));
        return issue(run, parties);
    }

    void carryWaivers(String run, Parties parties) {
        waiving.carry(run, parties.subject(), signers(parties).recorder());
    }

    Gating gating() {
        return gating;
    }

    Waiving waiving() {
        return waiving;
    }

    RunReport atClose(RunHistory history) {
        return new Projection(session.ledger(), history, At.CLOSE, null).report();
    }

    /** No other writer comes between projecting and storing, so no report can bring redacted words back. */
    RunReport issue(String run, Parties parties) {
        Ledger ledger = session.ledger();
        Acting recorder = signers(parties).recorder();
        RunReport report = ledger.store().exclusively(() -> {
            RunReport projected = atClose(RunHistory.read(ledger, run));
            var issue = new RunCommand.Issue(projected.checkpoint(), Format.renderAll(projected));
            session.aggregates().send(RunState.KIND, RunState.KIND.stream(run), issue, recorder);
            return projected;
        });
        session.pin();
        session.views().refresh();
        return report;
    }

    /** Keeps the pin close behind a long run, so that its drafts cannot be cut off unseen after a kill. */
    Progress progress() {
        return pinning(settings.progress);
    }

    Progress pinning(Progress listener) {
        var due = new AtomicLong(System.nanoTime() + PIN_EVERY_NANOS);
        return (what, done, total) -> {
            long was = due.get();
            if (System.nanoTime() - was > 0 && due.compareAndSet(was, System.nanoTime() + PIN_EVERY_NANOS)) {
                session.pin();
            }
            listener.update(what, done, total);
        };
    }

    private KnownAnswers knownAnswers(Plugins plugins, Stream<String> claims, Parties parties) {
        return EarlierAnswers.of(
                session, plugins.judge(), claims, parties.subject(), settings.calling.fresh || settings.workers);
    }

    Circuit circuit(Plugins plugins, KnownAnswers knownAnswers, Parties parties) {
        return new Circuit(new Circuit.Parts(
                session.ledger(),
                session.aggregates(),
                plugins,
                knownAnswers,
                signers(parties),
                settings.clock,
                session::redacted));
    }

    Signers signers(Parties parties) {
        return Signers.choose(
                session.roster(),
                session.keys(),
                parties.subject(),
                parties.submitter().actor());
    }

    private Plugins plugins(Judge judge, Visit visit) {
        return settings.plugins(judge, visit, settings.caps);
    }

    @Override
    public void close() {
        judges.close();
    }
}
