package dev.sillok.app.coherence;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.ledger.PinningProgress;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.check.llm.ModelCaller;
import dev.sillok.circuit.Caps;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusPart;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.MergeCommand;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.extraction.Harvest;
import dev.sillok.coherence.proposals.Proposer;
import dev.sillok.ledger.Acting;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.Streams;
import dev.sillok.record.authority.Authority;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Progress;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import java.util.List;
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
                        storable -> new RunCommand.TakeSnapshots(submission.sources(), storable),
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

    /** Closes a run whose rows are all recorded, and issues its report. */
    public CoherenceReport finish(String run, Parties parties) {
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
