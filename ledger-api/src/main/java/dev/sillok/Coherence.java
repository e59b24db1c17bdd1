package dev.sillok;

import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Delta;
import dev.sillok.coherence.Finding;
import dev.sillok.coherence.MergeStake;
import dev.sillok.coherence.Proposer;
import dev.sillok.corpus.Corpus;
import dev.sillok.corpus.CorpusPart;
import dev.sillok.corpus.Merge;
import dev.sillok.corpus.MergeCommand;
import dev.sillok.corpus.MergeEvent;
import dev.sillok.corpus.Merges;
import dev.sillok.gates.GateReport;
import dev.sillok.gates.GateResult;
import dev.sillok.gates.Grader;
import dev.sillok.graph.RunHistory;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.registration.GateEvent.GatesJudged;
import dev.sillok.registration.GateEvent.GatesRegistered;
import dev.sillok.registration.GateEvent.ThresholdChanged;
import dev.sillok.registration.GatePlan;
import dev.sillok.registration.Registry;
import dev.sillok.report.At;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Projection;
import dev.sillok.report.RunReport;
import dev.sillok.rules.Rules;
import dev.sillok.run.Circuit;
import dev.sillok.run.CorpusSubmission;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunEvent.CoherenceOpened;
import dev.sillok.run.RunState;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches structured claims for contradictions, and records the identity decisions that those hang on. */
public final class Coherence {
    private static final int PARTS_WITHOUT_PROGRESS = 50;

    private final Session session;
    private final Checks checks;

    Coherence(Session session, Checks checks) {
        this.session = session;
        this.checks = checks;
    }

    /** Records a corpus as a run, whose subject is chosen as a check's is, and issues its report. */
    public CoherenceReport scan(CorpusSubmission submission) {
        return scan(submission, null);
    }

    public CoherenceReport scan(CorpusSubmission submission, @Nullable String subject) {
        return record(submission, admit(submission, subject));
    }

    /** All that can be refused comes before anything is written. */
    private Checks.Parties admit(CorpusSubmission submission, @Nullable String subject) {
        Checks.Parties parties = checks.parties(subject);
        List<MergeEvent> merges = new Merges().decide(new MergeCommand.Propose(submission.merges()));
        Rules.checkMayMerge(session.roster(), parties.submitter().actor(), parties.subject(), merges);
        return parties;
    }

    private CoherenceReport record(CorpusSubmission submission, Checks.Parties parties) {
        session.found();
        String run = Checks.newRun();
        Acting submitter = parties.submitter();
        session.record(
                RunState.KIND,
                RunState.KIND.stream(run),
                new RunCommand.OpenCoherence(submission, parties.subject()),
                submitter);
        Acting then = submitter.because(session.ledger()
                .store()
                .end(RunState.KIND.stream(run))
                .orElseThrow()
                .position());
        Circuit.takeSnapshots(
                session.ledger(),
                session.aggregates(),
                run,
                submission.sources(),
                session::redacted,
                checks.staff(parties).recorder());
        session.record(Merges.KIND, Merges.KIND.stream(run), new MergeCommand.Propose(submission.merges()), then);
        List<Corpus> parts = submission.corpus().parts();
        Progress progress = checks.progress();
        for (int part = 0; part < parts.size(); part++) {
            session.aggregates().send(CorpusPart.KIND, CorpusPart.stream(run, part), parts.get(part), then);
            if (parts.size() > PARTS_WITHOUT_PROGRESS) {
                progress.update("Recording claims", part + 1, parts.size());
            }
        }
        return (CoherenceReport) finish(run, parties);
    }

    /** Takes a run of either kind from wherever it stands to its report. */
    RunReport resume(String run) {
        RunState state = session.ledger().load(RunState.KIND, RunState.KIND.stream(run));
        return state.opening() instanceof CoherenceOpened && !state.isClosed()
                ? finish(
                        run,
                        new Checks.Parties(session.acting(), state.opening().subject()))
                : checks.resume(run);
    }

    private RunReport finish(String run, Checks.Parties parties) {
        String stream = RunState.KIND.stream(run);
        RunState state = session.ledger().load(RunState.KIND, stream);
        if (!state.hasAllSources()
                || state.parts(run).stream()
                        .anyMatch(part -> session.ledger().store().end(part).isEmpty())) {
            throw new Refusal("run " + run + " stopped before its claims were recorded; run the command again");
        }
        Acting recorder = checks.staff(parties).recorder();
        var opened = (CoherenceOpened) state.opening();
        if (opened.propose() && recorded(run).size() == opened.merges()) {
            proposeFrom(latest(RunHistory.read(session.ledger(), run)), run, recorder);
        }
        session.record(RunState.KIND, stream, new RunCommand.Close(), recorder);
        return checks.issue(run, parties);
    }

    /** A run's merges as they now stand: the undecided first, by how many findings hang on each. */
    public List<MergeStake> merges(String run) {
        return latest(history(run)).report().coherence().merges();
    }

    /** The same in the order of their proposal, ready to be given to another run. */
    public List<Merge> recorded(String run) {
        return session.ledger()
                .load(Merges.KIND, Merges.KIND.stream(session.resolve(run)))
                .all();
    }

    /** Has the system propose merges from spelling and shared use, and gives the new ones. */
    public List<MergeStake> propose(String run) {
        RunHistory history = history(run);
        Projection before = latest(history);
        var parties =
                new Checks.Parties(session.acting(), history.state().opening().subject());
        return added(
                before, proposeFrom(before, history.run(), checks.staff(parties).recorder()));
    }

    /** Proposes one merge in the actor's own name. */
    public MergeStake propose(String run, Merge.Kind kind, String a, String b) {
        RunHistory history = history(run);
        Projection before = latest(history);
        var merge = new Merge("", kind, a.strip(), b.strip(), Merge.Status.PROPOSED);
        before.checkNew(merge);
        List<MergeStake> added =
                added(before, send(history.run(), new MergeCommand.Propose(List.of(merge)), session.acting()));
        return added.stream()
                .filter(stake -> stake.a().equals(merge.a()) && stake.b().equals(merge.b()))
                .findFirst()
                .orElseThrow();
    }

    private List<Merge> proposeFrom(Projection projection, String run, Acting recorder) {
        List<Merge> proposals = projection.proposals(projection.merges());
        if (proposals.size() == Proposer.MAX_PROPOSALS) {
            session.notice("these are the 1,000 likeliest merges; `sillok merge propose` gives the next");
        }
        return send(run, new MergeCommand.Propose(proposals), recorder);
    }

    private static List<MergeStake> added(Projection before, List<Merge> after) {
        Set<String> known = before.merges().stream().map(Merge::id).collect(toSet());
        return before.stakes(after).stream()
                .filter(stake -> !known.contains(stake.id()))
                .toList();
    }

    /**
     * Confirms or rejects merges, or makes them undecided again, in the actor's name.
     *
     * @return what that does to the run's findings
     */
    public Delta decide(String run, List<String> merges, Merge.Status decision, @Nullable String reason) {
        RunHistory history = history(run);
        Projection before = latest(history);
        return before.delta(send(history.run(), new MergeCommand.Decide(merges, decision, reason), session.acting()));
    }

    private List<Merge> send(String run, MergeCommand command, Acting acting) {
        return session.record(Merges.KIND, Merges.KIND.stream(run), command, acting)
                .all();
    }

    /** Registers the plan's thresholds, and only then runs each of its corpora and holds it to them. */
    public GateReport gates(GatePlan plan) {
        List<Checks.Parties> admitted = plan.trials().stream()
                .map(trial -> admit(trial.submission(), null))
                .toList();
        session.found();
        Ledger ledger = session.ledger();
        List<ThresholdChanged> changed =
                ledger.load(Registry.KIND, Registry.STREAM).changes(plan.thresholds());
        var registered = new GatesRegistered(
                plan.file(),
                plan.trials().stream().map(GatePlan.Trial::goldFile).toList(),
                plan.thresholds());
        long position = ledger.store().exclusively(() -> {
            session.record(Registry.KIND, Registry.STREAM, registered, session.acting());
            return ledger.store().end(Registry.STREAM).orElseThrow().position();
        });
        var graded = new ArrayList<GateReport.Graded>();
        for (GatePlan.Trial trial : plan.trials()) {
            Checks.Parties given = admitted.get(graded.size());
            var parties = new Checks.Parties(given.submitter().because(position), given.subject());
            CoherenceReport report = record(trial.submission(), parties);
            List<Finding> all = Stream.concat(
                            report.findings().stream(), report.coherence().moreFindings())
                    .toList();
            GateReport.Graded result = Grader.grade(
                    trial, plan.thresholds(), report.run(), report.shortfall().orElse(null), all);
            var judged = new GatesJudged(
                    report.run(),
                    result.gates().stream()
                            .filter(GateResult::blocks)
                            .map(GateResult::gate)
                            .toList(),
                    trial.without().stream().sorted().toList());
            session.record(
                    Registry.KIND,
                    Registry.STREAM,
                    judged,
                    checks.staff(parties).recorder().because(position));
            graded.add(result);
        }
        return new GateReport(plan.file(), position, changed, graded);
    }

    private RunHistory history(String run) {
        return session.reader().history(session.resolve(run));
    }

    private Projection latest(RunHistory history) {
        return new Projection(session.ledger(), history, At.LATEST, null);
    }
}
