package dev.sillok;

import static java.util.stream.Collectors.toSet;

import dev.sillok.check.llm.ModelCaller;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusPart;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.MergeCommand;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.extraction.Harvest;
import dev.sillok.coherence.proposals.Proposer;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.gates.trials.GateReport;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Refusal;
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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches structured claims for contradictions, and records the identity decisions that those hang on. */
public final class Coherence {
    private static final int PARTS_WITHOUT_PROGRESS = 50;

    private final Session session;
    private final Judges judges;
    private final RunReader reader;
    private final RunWriter writer;

    Coherence(Session session, Judges judges) {
        this.session = session;
        this.judges = judges;
        this.reader = session.reader();
        this.writer = session.writer();
    }

    /** Records a corpus as a run, whose subject is chosen as a check's is, and issues its report. */
    public CoherenceReport scan(CorpusSubmission submission) {
        return scan(submission, null);
    }

    /** The same for a subject on the roster, or with null the usual one. */
    public CoherenceReport scan(CorpusSubmission submission, @Nullable String subject) {
        return record(submission, admit(submission, subject));
    }

    /** All that can be refused comes before anything is written. */
    Parties admit(CorpusSubmission submission, @Nullable String subject) {
        Parties parties = writer.partiesToNew(subject);
        List<MergeEvent> merges = new Merges().decide(new MergeCommand.Propose(submission.merges()));
        Authority.checkMayMerge(session.roster(), parties.submitter().actor(), parties.subject(), merges);
        return parties;
    }

    /**
     * Has the settings' language model find the claims in the sources, and records them as a run like any other.
     *
     * @param relations labels for the model to use where they fit
     */
    public Extracted extract(List<Source> sources, List<Relation> relations, @Nullable String subject) {
        return extract(sources, relations, judges.caller(), writer.partiesToNew(subject));
    }

    Extracted extract(List<Source> sources, List<Relation> relations, ModelCaller caller, Parties parties) {
        String run = RunWriter.newId();
        Acting submitter = open(
                run, new CorpusSubmission(new Corpus(List.of(), List.of()), List.of(), sources, null, false), parties);
        var harvest = new Harvest(relations);
        new ExtractionRun(session, run, writer.recorder(parties), caller, harvest).read(new PinningProgress(session));
        Corpus corpus = harvest.corpus();
        recordRows(run, corpus, submitter);
        return new Extracted(corpus, harvest.unread(), finish(run, parties));
    }

    CoherenceReport record(CorpusSubmission submission, Parties parties) {
        String run = RunWriter.newId();
        enter(run, submission, parties);
        return finish(run, parties);
    }

    void enter(String run, CorpusSubmission submission, Parties parties) {
        recordRows(run, submission.corpus(), open(run, submission, parties));
    }

    /** Records all but the rows, and gives the submitter who is to sign those. */
    private Acting open(String run, CorpusSubmission submission, Parties parties) {
        session.found();
        Acting submitter = parties.submitter();
        writer.record(run, new RunCommand.OpenCoherence(submission.opening(parties.subject())), submitter);
        Acting then = submitter.because(session.ledger()
                .store()
                .end(Streams.RUN.stream(run))
                .orElseThrow()
                .position());
        writer.stream(run)
                .sendUnlessRedacted(
                        redacted -> new RunCommand.TakeSnapshots(submission.sources(), redacted),
                        writer.recorder(parties));
        session.record(Merges.KIND, Streams.MERGES.stream(run), new MergeCommand.Propose(submission.merges()), then);
        return then;
    }

    private void recordRows(String run, Corpus corpus, Acting submitter) {
        List<Corpus> parts = corpus.parts();
        Progress progress = new PinningProgress(session);
        for (int part = 0; part < parts.size(); part++) {
            session.aggregates().send(CorpusPart.KIND, Streams.CORPUS.stream(run, part), parts.get(part), submitter);
            if (parts.size() > PARTS_WITHOUT_PROGRESS) {
                progress.update("Recording claims", part + 1, parts.size());
            }
        }
    }

    /** Closes a run whose rows are all recorded, and issues its report. */
    CoherenceReport finish(String run, Parties parties) {
        RunState state = reader.state(run);
        boolean incomplete = !state.hasAllSources()
                || state.isExtracting()
                || state.parts(run).stream()
                        .anyMatch(part -> session.ledger().store().end(part).isEmpty());
        if (incomplete && !state.isCancelled()) {
            throw new Refusal("run " + run + " stopped before its claims were recorded; run the command again");
        }
        Acting recorder = writer.recorder(parties);
        var opened = (CoherenceOpened) state.opening();
        if (opened.propose() && !state.isCancelled() && recorded(run).size() == opened.merges()) {
            proposeFrom(reader.latest(RunHistory.read(session.ledger(), run)), run, recorder);
        }
        writer.carryWaivers(run, parties);
        writer.record(run, new RunCommand.Close(), recorder);
        return (CoherenceReport) writer.issue(run, parties);
    }

    /** A run's merges as they now stand: the undecided first, by how many findings hang on each. */
    public List<MergeStake> merges(String run) {
        return reader.latest(reader.named(run)).report().coherence().merges();
    }

    /** The same in the order of their proposal, ready to be given to another run. */
    public List<Merge> recorded(String run) {
        return session.ledger()
                .load(Merges.KIND, Streams.MERGES.stream(reader.id(run)))
                .all();
    }

    /** Has the system propose merges from spelling and shared use, and gives the new ones. */
    public List<MergeStake> propose(String run) {
        RunHistory history = reader.named(run);
        Projection before = reader.latest(history);
        Parties parties = writer.partiesTo(history.state());
        return added(before, proposeFrom(before, history.run(), writer.recorder(parties)));
    }

    /** Proposes one merge in the actor's own name. */
    public MergeStake propose(String run, Merge.Kind kind, String a, String b) {
        RunHistory history = reader.named(run);
        Projection before = reader.latest(history);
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
        List<Merge> proposals = Proposer.propose(projection.index(), projection.merges());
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
        RunHistory history = reader.named(run);
        Projection before = reader.latest(history);
        return before.delta(send(history.run(), new MergeCommand.Decide(merges, decision, reason), session.acting()));
    }

    private List<Merge> send(String run, MergeCommand command, Acting acting) {
        return session.record(Merges.KIND, Streams.MERGES.stream(run), command, acting)
                .all();
    }

    /** Registers the plan's thresholds, and only then runs each of its corpora and holds it to them. */
    public GateReport gates(GatePlan plan) {
        return new GateTrials(session, this, plan).judge();
    }
}
