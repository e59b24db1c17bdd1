package dev.sillok;

import static java.util.stream.Collectors.toSet;

import dev.sillok.app.coherence.CoherenceRuns;
import dev.sillok.app.coherence.Extracted;
import dev.sillok.app.coherence.GateTrials;
import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.MergeCommand;
import dev.sillok.coherence.Merges;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.MergeDecision;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.gates.trials.GateReport;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.Streams;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches prose or structured claims for contradictions, and records the identity decisions that those hang on. */
public final class Coherence {
    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final RunReader reader;
    private final RunWriter writer;
    private final Judges judges;
    private final CoherenceRuns runs;

    Coherence(
            PinnedLedger ledger,
            CurrentActor actor,
            RunReader reader,
            RunWriter writer,
            Judges judges,
            CoherenceRuns runs) {
        this.ledger = ledger;
        this.actor = actor;
        this.reader = reader;
        this.writer = writer;
        this.judges = judges;
        this.runs = runs;
    }

    /** Records a corpus as a run, whose subject is chosen as a check's is, and issues its report. */
    public CoherenceReport scan(CorpusSubmission submission) {
        return scan(submission, null);
    }

    /** The same for a subject on the roster, or with null the usual one. */
    public CoherenceReport scan(CorpusSubmission submission, @Nullable String subject) {
        return runs.record(submission, runs.admit(submission, subject));
    }

    /** The same for texts, whose sentences the local judge compares. */
    public CoherenceReport scan(ProseSubmission submission) {
        return scan(submission, null);
    }

    public CoherenceReport scan(ProseSubmission submission, @Nullable String subject) {
        Parties parties = runs.admit(submission.asCorpus(), subject);
        String run = RunWriter.newId();
        runs.opening(submission, parties).accept(run);
        return runs.finish(run, parties);
    }

    /**
     * Has the settings' language model find the claims in the sources, and records them as a run like any other.
     *
     * @param relations labels for the model to use where they fit
     */
    public Extracted extract(List<Source> sources, List<Relation> relations, @Nullable String subject) {
        Parties parties = writer.partiesToNew(subject);
        return runs.extract(sources, relations, judges.caller(parties.subject()), parties);
    }

    /** A run's merges as they now stand: the undecided first, by how many findings hang on each. */
    public List<MergeStake> merges(String run) {
        return reader.latest(reader.named(run)).report().coherence().merges();
    }

    /** The same in the order of their proposal, ready to be given to another run. */
    public List<Merge> recorded(String run) {
        return runs.merges(reader.id(run));
    }

    /** Has the system propose merges from spelling and shared use, and gives the new ones. */
    public List<MergeStake> propose(String run) {
        RunHistory history = reader.named(run);
        Projection before = reader.latest(history);
        Parties parties = writer.partiesTo(history.state());
        return added(before, runs.proposeFrom(before, history.run(), writer.recorder(parties)));
    }

    /** Proposes one merge in the actor's own name. */
    public MergeStake propose(String run, Merge.Kind kind, String a, String b) {
        RunHistory history = reader.named(run);
        Projection before = reader.latest(history);
        var merge = new Merge("", kind, a.strip(), b.strip(), Merge.Status.PROPOSED);
        before.checkNew(merge);
        List<MergeStake> added =
                added(before, runs.send(history.run(), new MergeCommand.Propose(List.of(merge)), actor.acting()));
        return added.stream()
                .filter(stake -> stake.a().equals(merge.a()) && stake.b().equals(merge.b()))
                .findFirst()
                .orElseThrow();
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
        return before.delta(
                runs.send(history.run(), new MergeCommand.Decide(merges, decision, reason), actor.acting()));
    }

    /**
     * The same without reading the run's rows, so it takes no longer for a large run, and cannot tell what changes.
     *
     * @return the merges that stood otherwise before
     */
    public List<Merge> record(String run, List<String> merges, Merge.Status decision, @Nullable String reason) {
        String id = reader.drafts().visible(reader.id(run));
        Set<Merge> before = Set.copyOf(
                Merges.KIND.fold(reader.signed(Streams.MERGES.stream(id))).all());
        return runs.send(id, new MergeCommand.Decide(merges, decision, reason), actor.acting()).stream()
                .filter(merge -> merges.contains(merge.id()) && !before.contains(merge))
                .toList();
    }

    /** How many structured claims a run's table has. */
    public int rows(String run) {
        RunState state = reader.state(reader.id(run));
        return state.parts(run).isEmpty() ? 0 : state.rows().claims();
    }

    /**
     * As {@link #decide}, unless that would undo another's decision.
     *
     * @throws Overruling if it would; nothing is recorded
     */
    public Delta decideIfOpen(String run, List<String> merges, Merge.Status decision, @Nullable String reason) {
        String id = reader.id(run);
        return ledger.store().exclusively(() -> {
            Map<String, MergeDecision> standing = MergeDecision.in(ledger.get().read(Streams.MERGES.stream(id)));
            for (String merge : merges) {
                MergeDecision last = standing.get(merge);
                if (last != null
                        && last.status() != decision
                        && !last.actor().equals(actor.acting().actor())) {
                    throw new Overruling(merge + " was " + FindingSections.told(last));
                }
            }
            return decide(id, merges, decision, reason);
        });
    }

    /** A decision would replace another actor's. The message says whose, when and why. */
    public static final class Overruling extends Refusal {
        Overruling(String message) {
            super(message);
        }
    }

    /** Registers the plan's thresholds, and only then runs each of its corpora and holds it to them. */
    public GateReport gates(GatePlan plan) {
        return new GateTrials(ledger, actor, writer, runs, plan).judge();
    }
}
