package dev.sillok.app.coherence;

import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.ledger.PinningProgress;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.judge.StandbyJudge;
import dev.sillok.check.llm.ModelCaller;
import dev.sillok.check.prose.ProsePart;
import dev.sillok.check.prose.ProseScan;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Judge;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusPart;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.MergeCommand;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.coherence.extraction.Harvest;
import dev.sillok.coherence.proposals.Proposer;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.WriteConflict;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.ProseEvent.ScanStarted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.Streams;
import dev.sillok.record.authority.Authority;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes coherence runs: opens one, records its claims and merges, and closes it.
 *
 * @param concurrency how many model calls an extraction makes at once, within {@code caps}
 */
public record CoherenceRuns(
        PinnedLedger ledger,
        RunReader reader,
        RunWriter writer,
        Judges judges,
        Caps caps,
        int concurrency,
        Progress listener,
        Consumer<String> notices) {
    private static final int PARTS_WITHOUT_PROGRESS = 50;

    /** Validates the submission and its parties. It writes nothing. */
    public Parties admit(CorpusSubmission submission, @Nullable String subject) {
        Parties parties = writer.partiesToNew(subject);
        List<MergeEvent> merges = new Merges().decide(new MergeCommand.Propose(submission.merges()));
        Authority.checkMayMerge(ledger.roster(), parties.submitter().actor(), parties.subject(), merges);
        return parties;
    }

    public Extracted extract(List<Source> sources, List<Relation> relations, ModelCaller caller, Parties parties) {
        String run = RunWriter.newId();
        Acting submitter = open(
                run, new CorpusSubmission(new Corpus(List.of(), List.of()), List.of(), sources, null, false), parties);
        var harvest = new Harvest(relations);
        new ExtractionRun(ledger, writer, run, writer.recorder(parties), caller, harvest, caps, concurrency)
                .read(new PinningProgress(ledger, listener));
        Corpus corpus = harvest.corpus();
        recordRows(run, corpus, submitter);
        return new Extracted(corpus, harvest.unread(), finish(run, parties));
    }

    public CoherenceReport record(CorpusSubmission submission, Parties parties) {
        String run = RunWriter.newId();
        enter(run, submission, parties);
        return finish(run, parties);
    }

    public void enter(String run, CorpusSubmission submission, Parties parties) {
        recordRows(run, submission.corpus(), open(run, submission, parties));
    }

    /** Finds the judge, so that a missing model is refused before anything is written, and gives what then opens the run. */
    public Consumer<String> opening(ProseSubmission submission, Parties parties) {
        var started = new ScanStarted(judges.ofProse("default").identity(), submission.maxPairs());
        return run -> {
            open(run, submission.asCorpus(), parties);
            ledger.record(ProsePart.KIND, Streams.PROSE.stream(run, 0), List.of(started), writer.recorder(parties));
        };
    }

    private void scan(String run, ScanStarted started, Parties parties) {
        Judge judge = judges.ofProse(
                StandbyJudge.isPinned(started.judge().model()) ? started.judge().model() : "default");
        if (!judge.identity().equals(started.judge())) {
            throw new Refusal("run %s began with the judge %s, and must end with the same; see --model"
                    .formatted(run, Printable.quote(started.judge().model())));
        }
        try {
            new ProseRun(ledger, run, writer.signers(parties), new PinningProgress(ledger, listener))
                    .scan(started, judge);
        } catch (WriteConflict e) {
            throw new CancellationException("another process is working on run " + run + ", so this one has stopped");
        }
        RunHistory history = RunHistory.read(ledger.get(), run);
        List<Merge> assumed = ProseScan.merges(history.all(ProseEvent.class).map(Node::event), merges(run));
        send(run, new MergeCommand.Propose(assumed), writer.recorder(parties));
    }

    /** Records all but the rows, and gives the submitter who is to sign those. */
    private Acting open(String run, CorpusSubmission submission, Parties parties) {
        ledger.found();
        Acting submitter = parties.submitter();
        writer.record(
                run, new RunCommand.OpenCoherence(submission.opening(parties.subject()), submission.name()), submitter);
        Acting then = submitter.because(
                ledger.store().end(Streams.RUN.stream(run)).orElseThrow().position());
        writer.stream(run)
                .sendUnlessRedacted(
                        storable -> new RunCommand.TakeSnapshots(submission.sources(), false, storable),
                        writer.recorder(parties));
        ledger.record(Merges.KIND, Streams.MERGES.stream(run), new MergeCommand.Propose(submission.merges()), then);
        return then;
    }

    private void recordRows(String run, Corpus corpus, Acting submitter) {
        List<Corpus> parts = corpus.parts();
        Progress progress = new PinningProgress(ledger, listener);
        for (int part = 0; part < parts.size(); part++) {
            ledger.aggregates().send(CorpusPart.KIND, Streams.CORPUS.stream(run, part), parts.get(part), submitter);
            if (parts.size() > PARTS_WITHOUT_PROGRESS) {
                progress.update("Recording claims", part + 1, parts.size());
            }
        }
    }

    /** Scans its prose if it has any, closes a run whose rows are all recorded, and issues its report. */
    public CoherenceReport finish(String run, Parties parties) {
        new RunHistory(run, ledger.get().read(Streams.PROSE.stream(run, 0)))
                .first(ScanStarted.class)
                .ifPresent(started -> scan(run, started.event(), parties));
        RunState state = reader.state(run);
        boolean incomplete = !state.hasAllSources()
                || state.isExtracting()
                || state.parts(run).stream()
                        .anyMatch(part -> ledger.store().end(part).isEmpty());
        if (incomplete && !state.isCancelled()) {
            notices.accept("run " + run
                    + " stopped before its claims were recorded, and is closed as it stands; run the command again");
            writer.record(run, new RunCommand.Cancel(), parties.submitter());
        }
        boolean cancelled = incomplete || state.isCancelled();
        Acting recorder = writer.recorder(parties);
        var opened = (CoherenceOpened) state.opening();
        if (opened.propose() && !cancelled && merges(run).size() == opened.merges()) {
            proposeFrom(reader.latest(RunHistory.read(ledger.get(), run)), run, recorder);
        }
        writer.carryWaivers(run, parties);
        writer.record(run, new RunCommand.Close(), recorder);
        return (CoherenceReport) writer.issue(run, parties);
    }

    public List<Merge> proposeFrom(Projection projection, String run, Acting recorder) {
        List<Merge> proposals = Proposer.propose(projection.index(), projection.merges());
        if (proposals.size() == Proposer.MAX_PROPOSALS) {
            notices.accept("these are the 1,000 likeliest merges; `sillok merge propose` gives the next");
        }
        return send(run, new MergeCommand.Propose(proposals), recorder);
    }

    public List<Merge> send(String run, MergeCommand command, Acting acting) {
        return ledger.record(Merges.KIND, Streams.MERGES.stream(run), command, acting)
                .all();
    }

    public List<Merge> merges(String run) {
        return ledger.get().load(Merges.KIND, Streams.MERGES.stream(run)).all();
    }
}
