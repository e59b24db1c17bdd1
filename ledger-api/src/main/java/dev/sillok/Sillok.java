package dev.sillok;

import dev.sillok.check.lineage.report.LineageReport;
import dev.sillok.diff.Diff;
import dev.sillok.diff.Recheck;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.input.Inputs;
import dev.sillok.input.RecordingFile;
import dev.sillok.input.fetch.Visit;
import dev.sillok.input.sources.Publishers;
import dev.sillok.replay.Replay;
import dev.sillok.replay.Replayer;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.SourceView;
import dev.sillok.report.View;
import dev.sillok.report.Waiver;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.views.RunSummary;
import dev.sillok.run.RunCommand;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks claims into a ledger, and reads them back. {@link Settings} opens one with other than the defaults.
 *
 * <pre>{@code
 * try (Sillok sillok = Sillok.open(Path.of(".sillok"))) {
 *     Report report = sillok.check(new Submission(claims, sources));
 * }
 * }</pre>
 *
 * <p>A run is named by its id, a unique prefix of it, or {@code latest}. Bad input is a {@link Refusal}, and leaves the
 * ledger as it was. A ledger that is not what was written is a {@link Damage}. One instance is safe for use by several
 * threads, and beside other processes.
 */
public final class Sillok implements AutoCloseable {
    private final Session session;
    private final Judges judges;
    private final Settings settings;
    private final boolean lent;

    Sillok(Settings settings) {
        this.settings = settings;
        this.session = new Session(settings);
        this.judges = new Judges(session);
        this.lent = false;
    }

    private Sillok(Settings settings, Sillok lender) {
        this.settings = settings;
        this.session = new Session(settings, lender.session);
        this.judges = lender.judges;
        this.lent = true;
    }

    /** The same open ledger and judge for another actor, with notices of its own. It is cheap, and needs no closing. */
    public Sillok as(String actor, Consumer<String> notices) {
        return new Sillok(settings.as(actor, notices), this);
    }

    /** Opens the ledger in this folder with the default {@link Settings}. The first check creates it. */
    public static Sillok open(Path ledger) {
        return new Settings().ledger(ledger).open();
    }

    /**
     * Checks claims against sources, records every step, and gives the report that the run issued. The claims' subject
     * is the actor, if it has that role, or else the ledger's first subject.
     *
     * <p>A claim that could not be checked does not make this throw: see {@link Report#shortfall} and {@link #hold}.
     *
     * @throws Refusal if the actor may not submit, or the judge cannot be had; nothing is recorded
     */
    public Report check(Submission submission) {
        return check(submission, null);
    }

    /** The same for the claims of a subject on the roster, or with null the usual one. */
    public Report check(Submission submission, @Nullable String subject) {
        return new Checks(session, judges).check(submission, subject, run -> {});
    }

    /**
     * What to submit for claims that appeared on a page to be followed upstream from it. With no claims, the page is
     * fetched now, and its headline or lead is the claim.
     */
    public Submission tracing(String url, List<String> claims) {
        try (Visit visit = settings.visit()) {
            return new SourceFetcher(settings, visit).trace(url, claims);
        }
    }

    /** The same sources, with each {@link Source#at} replaced by its page or by why not. A check does this itself. */
    public List<Source> fetch(List<Source> sources) {
        try (Visit visit = settings.visit()) {
            return new SourceFetcher(settings, visit).fetch(sources);
        }
    }

    /** Finishes a check that was cut off. What the judge had answered is not asked again. */
    public Report resume(String run) {
        String id = id(run);
        session.reader().state(id).opened(); // Refuses a coherence run.
        return (Report) finish(id);
    }

    /** The same for a run of either kind. */
    public RunReport finish(String run) {
        return Resumption.finish(session, judges, id(run));
    }

    /**
     * Reads a check's sources again from where it found them. If any has changed, this lists the verdicts that it
     * touches in every run, and checks the claims again as a new run. Otherwise it records nothing, and needs no judge.
     */
    public Recheck recheck(String run) {
        return recheck(run, List.of(), InputStream.nullInputStream());
    }

    /** The same with these files and folders, if any are given, in place of those on record; {@code -} is stdin. */
    public Recheck recheck(String run, List<Path> sources, InputStream stdin) {
        return new Rechecks(session, judges).recheck(run, sources, stdin);
    }

    /** What {@link #recheck(String)} would read. */
    public List<Path> sourcePaths(String run) {
        return new Rechecks(session, judges).paths(run);
    }

    /** How a run differs from an earlier one of its kind. It writes nothing. */
    public Diff diff(String before, String after) {
        return new Rechecks(session, judges).diff(before, after);
    }

    /** The id of the run that a prefix, or {@code latest}, now names. */
    public String id(String run) {
        return session.reader().id(run);
    }

    /** Every run of either kind, oldest first. */
    public List<RunSummary> runs() {
        return session.views().runs(session.drafts()::seesDraftsAbout);
    }

    /** The report as a check issued it, less whatever has been redacted. */
    public Report report(String run) {
        return reportOfCheck(history(run), View.ISSUED);
    }

    /** The same at another position, such as {@link At#LATEST}, which adds later responses, waivers and merges. */
    public Report report(String run, At at) {
        return reportOfCheck(history(run), View.at(at));
    }

    private Report reportOfCheck(RunHistory history, View view) {
        history.state().opened(); // Refuses a coherence run.
        return (Report) new Reporting(session).project(history, view);
    }

    /** The report of a run of either kind, at any position and under any merge decisions. It writes nothing. */
    public RunReport project(String run, View view) {
        return new Reporting(session).project(history(run), view);
    }

    /** Reads and verifies a run once, for whoever looks at it again and again. */
    public LoadedRun load(String run) {
        return new LoadedRun(session, id(run));
    }

    /** A run's events, linked from each verdict to its sources. Read it before closing. */
    public EvidenceGraph graph(String run) {
        return EvidenceGraph.of(history(run));
    }

    /** The replies that a language model gave to a run, for the recorded judge to use apart from this ledger. */
    public RecordingFile recording(String run) {
        RunHistory history = history(run);
        return RecordingFile.of(history.run(), session.reader().calls(history));
    }

    /** Projects the run again, and compares the bytes with those that it issued. */
    public Replay replay(String run) {
        return Replayer.replay(session.ledger(), history(run), false);
    }

    /** The same, and also runs the loop again on the recorded inputs, with no model. */
    public Replay execute(String run) {
        return Replayer.replay(session.ledger(), history(run), true);
    }

    /**
     * Puts the actor's word on the record. It changes no verdict.
     *
     * @param claim the id of the claim that it is about, unless it is about the whole run
     * @return the run's id
     */
    public String respond(String run, @Nullable String claim, String text) {
        String id = id(run);
        Integer number =
                claim == null ? null : session.reader().state(id).claim(claim).claim();
        session.writer().record(id, new RunCommand.Respond(number, text), session.acting());
        return id;
    }

    /**
     * Lets findings pass a gate, in this run and wherever its subject's later runs have them. It takes a reviewer.
     *
     * @param ids of findings, or of claims for their verdicts
     * @param until the waivers' last instant, if they are to lapse
     */
    public List<Waiver> waive(String run, List<String> ids, String reason, @Nullable Instant until) {
        return new Waiving(session).waive(id(run), ids, reason, until);
    }

    /** Takes waivers back, in all of the subject's runs, and gives the ids of their findings. */
    public List<String> withdraw(String run, List<String> ids, String reason) {
        return new Waiving(session).withdraw(id(run), ids, reason);
    }

    /** Says what in a report fails a policy, under its run's waivers as they stand now. An unchecked claim fails. */
    public GateCheck.Outcome hold(RunReport report, Policy policy) {
        return hold(report, policy, new Waiving(session).standing(report));
    }

    /** The same under these waivers, less any that have lapsed. */
    public GateCheck.Outcome hold(RunReport report, Policy policy, List<Waiver> waivers) {
        return new Gating(session).hold(report, policy, waivers);
    }

    /**
     * Which of these sources share an origin. It neither reads nor writes the ledger.
     *
     * @param asOf leaves out the sources that are undated or later
     */
    public LineageReport lineage(List<Source> sources, @Nullable Instant asOf) {
        return LineageReport.of(
                fetch(sources).stream().map(Publishers::withDomain).toList(), asOf);
    }

    /**
     * One file as a check would read it. It records nothing.
     *
     * @throws Refusal if there is no such file, or it lists sources and is not one
     */
    public SourceView read(Path file) {
        return SourceView.of(Inputs.source(file));
    }

    /** Contradictions in structured claims, merges, and gates. */
    public Coherence coherence() {
        return new Coherence(session, judges);
    }

    /** Scores against gold. */
    public Evaluation evaluation() {
        return new Evaluation(session);
    }

    /** One model, bare against the circuit. */
    public HeadToHead headToHead() {
        return new HeadToHead(session, judges);
    }

    /** Reading, verifying and proving the record. */
    public Audit audit() {
        return new Audit(session);
    }

    /** Actors, forks, imports and redaction. */
    public Keeper keeper() {
        return new Keeper(session);
    }

    /** Runs that are opened now and judged later. */
    public Serving serving() {
        return new Serving(session, judges);
    }

    /** A worker's part in the runs that are queued. It loads the judge, and is the caller's to close. */
    public Working working() {
        return new Working(session, judges);
    }

    /** The ledger's folder, unless it is kept in a database. */
    public Optional<Path> folder() {
        return session.folder();
    }

    /** Where the ledger is, for showing. It holds no password. */
    public String location() {
        return session.site().toString();
    }

    private RunHistory history(String run) {
        return session.reader().named(run);
    }

    /** Closes the ledger and Sillok's own judges. A plug-in stays its owner's to close. */
    @Override
    public void close() {
        if (!lent) {
            try (session) {
                judges.close();
            }
        }
    }
}
