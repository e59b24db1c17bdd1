package dev.sillok;

import dev.sillok.app.check.CheckOptions;
import dev.sillok.app.check.Checks;
import dev.sillok.app.check.Gating;
import dev.sillok.app.check.Rechecks;
import dev.sillok.app.check.SourceFetcher;
import dev.sillok.app.coherence.CoherenceRuns;
import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.Reporting;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.app.runs.Waiving;
import dev.sillok.check.lineage.report.LineageReport;
import dev.sillok.diff.Diff;
import dev.sillok.diff.Recheck;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.input.Inputs;
import dev.sillok.input.RecordingFile;
import dev.sillok.input.fetch.Visit;
import dev.sillok.input.sources.Publishers;
import dev.sillok.record.custody.Keyring;
import dev.sillok.record.custody.Tokens;
import dev.sillok.replay.Replay;
import dev.sillok.replay.Replayer;
import dev.sillok.report.At;
import dev.sillok.report.ClaimsView;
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
import dev.sillok.run.waiver.SignedWaiver;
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
    private final Settings settings;
    private final PinnedLedger ledger;
    private final Judges judges;
    private final CurrentActor actor;
    private final RunReader reader;
    private final Waiving waiving;
    private final RunWriter writer;
    private final boolean lent;

    /** @param lender if not null, its ledger, keys and judges are shared, and stay its to close */
    Sillok(Settings settings, @Nullable Sillok lender) {
        Keyring keys = lender == null ? settings.keys() : lender.actor.keys();
        this.settings = settings;
        this.lent = lender != null;
        this.ledger = lender == null ? settings.pinnedLedger(keys) : lender.ledger;
        this.judges = lender == null ? new Judges(ledger, settings.judgeOptions()) : lender.judges;
        this.actor = new CurrentActor(ledger, keys, settings.actor, settings.home);
        this.reader = new RunReader(ledger, actor);
        this.waiving = new Waiving(ledger, actor, reader, settings.clock);
        this.writer = new RunWriter(ledger, actor, reader, settings.waiverCarrier(ledger, reader), settings.workers);
    }

    /** The same open ledger and judge for another actor, with notices of its own. It is cheap, and needs no closing. */
    public Sillok as(String actor, Consumer<String> notices) {
        var other = new Sillok(settings.as(actor, notices), this);
        ledger.get(); // Refuses at once if the ledger is missing or fails its pin.
        return other;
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
        return checks().check(submission, subject, run -> {});
    }

    /**
     * What to submit for claims that appeared on a page to be followed upstream from it. With no claims, the page is
     * fetched now, and its headline or lead is the claim.
     */
    public Submission tracing(String url, List<String> claims) {
        CheckOptions options = settings.checkOptions();
        try (Visit visit = options.visit()) {
            return new SourceFetcher(options, visit).trace(url, claims);
        }
    }

    /** The same sources, with each {@link Source#at} replaced by its page or by why not. A check does this itself. */
    public List<Source> fetch(List<Source> sources) {
        CheckOptions options = settings.checkOptions();
        try (Visit visit = options.visit()) {
            return new SourceFetcher(options, visit).fetch(sources);
        }
    }

    /** Finishes a check that was cut off. What the judge had answered is not asked again. */
    public Report resume(String run) {
        String id = id(run);
        reader.state(id).opened(); // Refuses a coherence run.
        return (Report) finish(id);
    }

    /** The same for a run of either kind. */
    public RunReport finish(String run) {
        return resumption().finish(id(run));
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
        return rechecks().recheck(run, sources, stdin);
    }

    /** What {@link #recheck(String)} would read. */
    public List<Path> sourcePaths(String run) {
        return rechecks().paths(run);
    }

    /** How a run differs from an earlier one of its kind. It writes nothing. */
    public Diff diff(String before, String after) {
        return rechecks().diff(before, after);
    }

    /** The id of the run that a prefix, or {@code latest}, now names. */
    public String id(String run) {
        return reader.id(run);
    }

    /** Every run of either kind, oldest first. */
    public List<RunSummary> runs() {
        return ledger.views().runs(reader.drafts()::seesDraftsAbout);
    }

    /** The report as a check issued it, less whatever has been redacted. */
    public Report report(String run) {
        return reportOfCheck(reader.named(run), View.ISSUED);
    }

    /** The same at another position, such as {@link At#LATEST}, which adds later responses, waivers and merges. */
    public Report report(String run, At at) {
        return reportOfCheck(reader.named(run), View.at(at));
    }

    private Report reportOfCheck(RunHistory history, View view) {
        history.state().opened(); // Refuses a coherence run.
        return (Report) new Reporting(ledger, settings.notices).project(history, view);
    }

    /** The report of a run of either kind, at any position and under any merge decisions. It writes nothing. */
    public RunReport project(String run, View view) {
        return new Reporting(ledger, settings.notices).project(reader.named(run), view);
    }

    /** Reads and verifies a run once, for whoever looks at it again and again. */
    public LoadedRun load(String run) {
        return new LoadedRun(ledger, reader, id(run));
    }

    /** A run's events, linked from each verdict to its sources. Read it before closing. */
    public EvidenceGraph graph(String run) {
        return EvidenceGraph.of(reader.named(run));
    }

    /** The replies that a language model gave to a run, for the recorded judge to use apart from this ledger. */
    public RecordingFile recording(String run) {
        RunHistory history = reader.named(run);
        return RecordingFile.of(history.run(), reader.calls(history));
    }

    /** Projects the run again, and compares the bytes with those that it issued. */
    public Replay replay(String run) {
        return Replayer.replay(ledger.get(), reader.named(run), false);
    }

    /** The same, and also runs the loop again on the recorded inputs, with no model. */
    public Replay execute(String run) {
        return Replayer.replay(ledger.get(), reader.named(run), true);
    }

    /**
     * Puts the actor's word on the record. It changes no verdict.
     *
     * @param claim the id of the claim that it is about, unless it is about the whole run
     * @return the run's id
     */
    public String respond(String run, @Nullable String claim, String text) {
        String id = id(run);
        Integer number = claim == null ? null : reader.state(id).claim(claim).claim();
        writer.record(id, new RunCommand.Respond(number, text), actor.acting());
        return id;
    }

    /**
     * Lets findings pass a gate, in this run and in later ones of the same report and evidence. It takes a reviewer.
     *
     * @param ids of findings; or of claims, each for its verdict and its findings
     * @param until the waivers' last instant, if they are to lapse
     */
    public List<Waiver> waive(String run, List<String> ids, String reason, @Nullable Instant until) {
        return waiving.waive(id(run), ids, reason, until);
    }

    /**
     * Signs waivers into a file that a later check, in any ledger, can {@linkplain Settings#waivers take in}.
     *
     * @param reviewer the name to sign under, with a key that comes from this machine's secret
     */
    public List<SignedWaiver> waiveInto(
            Path file, String reviewer, String run, List<String> ids, String reason, @Nullable Instant until) {
        return waiving.sign(id(run), ids, reason, until, reviewer, file);
    }

    /** Withdraws waivers in such a file, and gives the ids of their findings. */
    public List<String> withdrawFrom(Path file, String reviewer, String run, List<String> ids, String reason) {
        return waiving.unsign(id(run), ids, reason, reviewer, file);
    }

    /** Takes waivers back, in all of the subject's runs, and gives the ids of their findings. */
    public List<String> withdraw(String run, List<String> ids, String reason) {
        return waiving.withdraw(id(run), ids, reason);
    }

    /** Says what in a report fails a policy, under its run's waivers as they stand now. An unchecked claim fails. */
    public GateCheck.Outcome hold(RunReport report, Policy policy) {
        return hold(report, policy, waiving.standing(report));
    }

    /** The same under these waivers, less any that have lapsed. */
    public GateCheck.Outcome hold(RunReport report, Policy policy, List<Waiver> waivers) {
        return gating().hold(report, policy, waivers);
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

    /**
     * A report's claims, citations and skipped text, as a check would read them. It needs no ledger or judge, and
     * fetches nothing.
     *
     * @throws Refusal if the file cannot be read, or lists claims and is no report
     */
    public ClaimsView claims(Path report) {
        return claims(Inputs.read(List.of(), report, InputStream.nullInputStream(), settings.notices));
    }

    /** The same for a report that was read with sources, to which its citations are then linked. */
    public ClaimsView claims(Inputs read) {
        return ClaimsView.of(read.report(), read.claims(), read.sources());
    }

    /** The answers of a retrieval system, each against its own contexts. */
    public Answers answers() {
        return new Answers(checks(), waiving, settings);
    }

    /** Contradictions in prose or in structured claims, merges, and gates. */
    public Coherence coherence() {
        return new Coherence(ledger, actor, reader, writer, judges, coherenceRuns());
    }

    /** Scores against gold. */
    public Evaluation evaluation() {
        return new Evaluation(reader);
    }

    /** One model, bare against the circuit. */
    public HeadToHead headToHead() {
        return new HeadToHead(ledger, actor, reader, writer, judges, checks(), resumption(), settings.calling);
    }

    /** Reading, verifying and proving the record. */
    public Audit audit() {
        return new Audit(ledger, actor, reader, settings.notices);
    }

    /** Actors, forks, imports and redaction. */
    public Keeper keeper() {
        var tokens = new Tokens(settings.home, () -> ledger.roster().origin().name(), settings.clock);
        return new Keeper(ledger, actor, reader, tokens, settings.notices);
    }

    /** Runs that are opened now and judged later. */
    public Serving serving() {
        return new Serving(ledger, actor, reader, writer, judges, checks(), coherenceRuns(), resumption());
    }

    /** A worker's part in the runs that are queued. It loads the judge, and is the caller's to close. */
    public Working working() {
        return new Working(ledger, actor, reader, writer, judges, checks());
    }

    /** The ledger's folder, unless it is kept in a database. */
    public Optional<Path> folder() {
        return ledger.folder();
    }

    /** Where the ledger is, for showing. It holds no password. */
    public String location() {
        return ledger.site().toString();
    }

    private Gating gating() {
        return new Gating(ledger, reader, settings.clock);
    }

    private Checks checks() {
        return new Checks(ledger, reader, writer, judges, gating(), settings.checkOptions());
    }

    private Rechecks rechecks() {
        return new Rechecks(ledger, actor, reader, judges, checks(), settings.checkOptions());
    }

    private CoherenceRuns coherenceRuns() {
        int atOnce = settings.calling.concurrency();
        return new CoherenceRuns(
                ledger, reader, writer, judges, settings.caps, atOnce, settings.progress, settings.notices);
    }

    private Resumption resumption() {
        return new Resumption(ledger, reader, writer, checks(), coherenceRuns(), settings.notices);
    }

    /** Closes the ledger and Sillok's own judges. A plug-in stays its owner's to close. */
    @Override
    public void close() {
        if (!lent) {
            try (ledger) {
                judges.close();
            }
        }
    }
}
