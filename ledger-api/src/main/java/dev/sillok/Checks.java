package dev.sillok;

import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.check.runner.Circuit;
import dev.sillok.check.runner.Plugins;
import dev.sillok.circuit.Judge;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.input.fetch.Visit;
import dev.sillok.input.sources.Publishers;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.run.Claim;
import dev.sillok.run.RunState;
import dev.sillok.run.Submission;
import dev.sillok.text.documents.Documents;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts and resumes checks. All that can be refused comes before the model is loaded, and that before any writing. */
final class Checks {
    private final Session session;
    private final Settings settings;
    private final RunWriter writer;
    private final Judges judges;

    Checks(Session session, Judges judges) {
        this.session = session;
        this.settings = session.settings();
        this.writer = session.writer();
        this.judges = judges;
    }

    /** @param opened is given the run's id before the judge is asked anything */
    Report check(Submission given, @Nullable String subject, Consumer<String> opened) {
        Parties parties = writer.partiesToNew(subject);
        try (Visit visit = settings.visit()) {
            Plugins plugins = plugins(judges.chosen(), visit);
            Submission submission = new SourceFetcher(settings, visit).complete(given);
            return run(submission, parties, plugins, opened);
        }
    }

    /** A new run with an earlier one's subject and judge, caused by the entry that closed it. */
    Report recheck(Submission submission, RunOpened earlier, long closed, Visit visit) {
        Parties parties = writer.partiesToNew(earlier.subject()).because(closed);
        return run(submission, parties, plugins(judges.of(earlier.judge()), visit), run -> {});
    }

    private Report run(Submission submission, Parties parties, Plugins plugins, Consumer<String> opened) {
        KnownAnswers known = known(plugins, submission.claims().stream().map(Claim::text), parties);
        session.found();
        String run = RunWriter.newId();
        Circuit circuit = circuit(run, plugins, parties);
        Optional<CheckGates> gates = Optional.ofNullable(settings.gates);
        gates.ifPresent(thresholds -> new Gating(session).register(thresholds, parties));
        circuit.open(screened(submission), parties.subject(), parties.submitter());
        opened.accept(run);
        session.pin();
        var report = (Report) (settings.workers ? finishByWorkers(circuit) : finish(circuit, known, parties));
        gates.ifPresent(thresholds -> new Gating(session).recordOutcome(report, thresholds, writer.recorder(parties)));
        return report;
    }

    private RunReport finish(Circuit circuit, KnownAnswers known, Parties parties) {
        String run = circuit.stream().run();
        circuit.finish(known, new PinningProgress(session), () -> writer.carryWaivers(run, parties));
        return writer.issue(run, parties);
    }

    private RunReport finishByWorkers(Circuit circuit) {
        String run = circuit.stream().run();
        var handover = new WorkerHandover(session);
        handover.give(circuit);
        handover.await(run);
        session.pin();
        return session.reader().atClose(session.reader().history(run));
    }

    /** Takes a check that has not closed to its report. */
    RunReport resume(String run, RunState state) {
        session.checkWritable();
        Parties parties = writer.partiesTo(state);
        try (Visit visit = settings.visit()) {
            Plugins plugins = plugins(judges.of(state.opened().judge()), visit);
            Circuit circuit = circuit(run, plugins, parties);
            circuit.checkCanGoOn(state);
            KnownAnswers known = known(
                    plugins, state.claims().stream().map(claim -> claim.text().shown()), parties);
            return settings.workers ? finishByWorkers(circuit) : finish(circuit, known, parties);
        }
    }

    /** Queues an open check for the workers, and does not wait for them. */
    void queue(String run, RunState state) {
        try (Visit visit = settings.visit()) {
            Plugins plugins = plugins(judges.of(state.opened().judge()), visit);
            new WorkerHandover(session).give(circuit(run, plugins, writer.partiesTo(state)));
        }
    }

    /** Fetches a submission's pages, and gives what then opens it as a run with some id. */
    Consumer<String> opening(Submission given, Parties parties) {
        try (Visit visit = settings.visit()) {
            Plugins plugins = plugins(judges.chosen(), visit);
            Submission submission = screened(new SourceFetcher(settings, visit).complete(given));
            return run -> circuit(run, plugins, parties).open(submission, parties.subject(), parties.submitter());
        }
    }

    private static Submission screened(Submission submission) {
        return submission.with(submission.sources().stream()
                .map(Documents::screen)
                .map(Publishers::withDomain)
                .toList());
    }

    private Plugins plugins(Judge judge, Visit visit) {
        return settings.plugins(judge, visit, settings.caps);
    }

    private KnownAnswers known(Plugins plugins, Stream<String> claims, Parties parties) {
        return EarlierAnswers.of(
                session, plugins, claims, parties.subject(), settings.calling.fresh || settings.workers);
    }

    Circuit circuit(String run, Plugins plugins, Parties parties) {
        return new Circuit(writer.stream(run), plugins, writer.signers(parties), settings.clock);
    }
}
