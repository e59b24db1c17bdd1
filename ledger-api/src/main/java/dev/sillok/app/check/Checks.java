package dev.sillok.app.check;

import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.ledger.PinningProgress;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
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
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.text.documents.Documents;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts and resumes checks. It validates first, then loads the model, and only then writes, so a refusal leaves no trace. */
public record Checks(
        PinnedLedger ledger, RunReader reader, RunWriter writer, Judges judges, Gating gating, CheckOptions options) {

    /** @param opened is given the run's id before the judge is asked anything */
    public Report check(Submission given, @Nullable String subject, Consumer<String> opened) {
        Parties parties = writer.partiesToNew(subject);
        try (Visit visit = options.visit()) {
            Plugins plugins = plugins(judges.chosen(parties.subject()), visit);
            Submission submission = new SourceFetcher(options, visit).complete(given);
            return run(submission, parties, plugins, opened);
        }
    }

    /** A new run with an earlier one's subject and judge, caused by the entry that closed it. */
    Report recheck(Submission submission, RunOpened earlier, long closed, Visit visit) {
        Parties parties = writer.partiesToNew(earlier.subject()).because(closed);
        return run(submission, parties, plugins(judges.of(earlier), visit), run -> {});
    }

    private Report run(Submission submission, Parties parties, Plugins plugins, Consumer<String> opened) {
        KnownAnswers known = known(plugins, submission.claims().stream().map(Claim::text), parties);
        ledger.found();
        String run = RunWriter.newId();
        Circuit circuit = circuit(run, plugins, parties);
        Optional<CheckGates> gates = Optional.ofNullable(options.gates());
        gates.ifPresent(thresholds -> gating.register(thresholds, parties));
        circuit.open(screened(submission), parties.subject(), parties.submitter());
        opened.accept(run);
        ledger.pin();
        var report = (Report) (options.workers() ? finishByWorkers(circuit) : finish(circuit, known, parties));
        gates.ifPresent(thresholds -> gating.recordOutcome(report, thresholds, writer.recorder(parties)));
        return report;
    }

    private RunReport finish(Circuit circuit, KnownAnswers known, Parties parties) {
        String run = circuit.stream().run();
        circuit.finish(
                known, new PinningProgress(ledger, options.progress()), () -> writer.concludeCheck(run, parties));
        return writer.issue(run, parties);
    }

    private RunReport finishByWorkers(Circuit circuit) {
        String run = circuit.stream().run();
        var handover = new WorkerHandover(ledger, options);
        handover.give(circuit);
        handover.await(run);
        ledger.pin();
        return reader.atClose(reader.history(run));
    }

    /** Takes a check that has not closed to its report. */
    public RunReport resume(String run, RunState state) {
        ledger.checkWritable();
        Parties parties = writer.partiesTo(state);
        try (Visit visit = options.visit()) {
            Plugins plugins = plugins(judges.of(state.opened()), visit);
            Circuit circuit = circuit(run, plugins, parties);
            circuit.checkCanGoOn(takePages(circuit, state, visit));
            KnownAnswers known = known(
                    plugins, state.claims().stream().map(claim -> claim.text().shown()), parties);
            return options.workers() ? finishByWorkers(circuit) : finish(circuit, known, parties);
        }
    }

    /** Queues an open check for the workers, and does not wait for them. */
    public void queue(String run, RunState state) {
        try (Visit visit = options.visit()) {
            Plugins plugins = plugins(judges.of(state.opened()), visit);
            Circuit circuit = circuit(run, plugins, writer.partiesTo(state));
            takePages(circuit, state, visit);
            new WorkerHandover(ledger, options).give(circuit);
        }
    }

    private RunState takePages(Circuit circuit, RunState state, Visit visit) {
        return circuit.takePages(state, awaited -> screened(new SourceFetcher(options, visit).fetch(awaited)));
    }

    /**
     * Gives what opens a submission as a run with some id. Its pages are fetched when the run is taken up, unless their
     * links are followed: those add sources, which a run must count when it opens.
     */
    public Consumer<String> opening(Submission given, Parties parties) {
        try (Visit visit = options.visit()) {
            Plugins plugins = plugins(judges.chosen(parties.subject()), visit);
            var fetcher = new SourceFetcher(options, visit);
            boolean later = !options.follow() && !options.fetching().isOffline();
            Submission submission = screened(later ? fetcher.follow(given) : fetcher.complete(given));
            return run ->
                    circuit(run, plugins, parties).open(submission, parties.subject(), parties.submitter(), later);
        }
    }

    /** A context is what its answer was written from, even if it reads like an error page. */
    private static Submission screened(Submission submission) {
        return submission.answers() != null ? submission : submission.with(screened(submission.sources()));
    }

    private static List<Source> screened(List<Source> sources) {
        return sources.stream()
                .map(Documents::screen)
                .map(Publishers::withDomain)
                .toList();
    }

    private Plugins plugins(Judge judge, Visit visit) {
        return options.plugins(judge, visit, options.caps());
    }

    private KnownAnswers known(Plugins plugins, Stream<String> claims, Parties parties) {
        return EarlierAnswers.of(ledger, plugins, claims, parties.subject(), options.fresh() || options.workers());
    }

    public Circuit circuit(String run, Plugins plugins, Parties parties) {
        return new Circuit(writer.stream(run), plugins, writer.signers(parties), options.clock());
    }
}
