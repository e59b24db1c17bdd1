package dev.sillok;

import com.google.common.collect.Lists;
import dev.sillok.app.check.Checks;
import dev.sillok.app.check.WorkerHandover;
import dev.sillok.app.coherence.CoherenceRuns;
import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.Parties;
import dev.sillok.app.runs.RunReader;
import dev.sillok.app.runs.RunWriter;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.format.Format;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.actors.Roster;
import dev.sillok.record.custody.Token;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.views.RunSummary;
import dev.sillok.run.RunCommand;
import dev.sillok.run.RunState;
import dev.sillok.run.Submission;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a long-running process needs: runs that are opened now and judged later, and lists that come in pages. */
public final class Serving {
    /** @param repeated whether an earlier request with the same key had opened the run */
    public record Opened(String run, boolean repeated) {}

    private static final String ISSUED = "report_issued";

    private final PinnedLedger ledger;
    private final CurrentActor actor;
    private final RunReader reader;
    private final RunWriter writer;
    private final Judges judges;
    private final Checks checks;
    private final CoherenceRuns coherence;
    private final Resumption resumption;

    Serving(
            PinnedLedger ledger,
            CurrentActor actor,
            RunReader reader,
            RunWriter writer,
            Judges judges,
            Checks checks,
            CoherenceRuns coherence,
            Resumption resumption) {
        this.ledger = ledger;
        this.actor = actor;
        this.reader = reader;
        this.writer = writer;
        this.judges = judges;
        this.checks = checks;
        this.coherence = coherence;
        this.resumption = resumption;
    }

    /** Finds the judge, and fetches its model if need be, so that what would refuse every check is refused now. */
    public void findJudge() {
        judges.chosen();
    }

    /** Starts the ledger unless it has been started, and builds the read models that are then kept at hand. */
    public void start() {
        writer.partiesToNew(null);
        ledger.found();
        ledger.keepCache();
        ledger.views().refresh();
    }

    /** Reads every entry once, which the first filtered page of the log would otherwise wait for. */
    public void indexLog() {
        ledger.logIndex().catchUp();
    }

    /** The subject of a run that the actor would open without naming one. */
    public Actor subject() {
        return ledger.roster().actor(writer.partiesToNew(null).subject());
    }

    /**
     * The bytes that a run issued, which cost one signature to trust where a projection costs one for each commit. There
     * are none if it has issued nothing in this format, if a redaction has reached it since, or if its recorder is in doubt.
     */
    public Optional<byte[]> issued(RunSummary run, Format format) {
        Store store = ledger.store();

        return Lists.reverse(store.commits(Streams.RUN.stream(run.run()))).stream()
                .filter(commit -> commit.entries().get(0).type().equals(ISSUED))
                .limit(1)
                .filter(commit -> IssuedReport.isIntact(
                        ledger.get(), commit.entries().get(0), () -> RunHistory.read(ledger.get(), run.run())))
                .flatMap(commit ->
                        ledger.trustedCommits(run.subject()).commitAt(commit.position(), Role.RECORDER).stream())
                .flatMap(fact -> fact.event() instanceof ReportIssued issue
                        ? Stream.ofNullable(issue.formats().get(Words.of(format)))
                        : Stream.empty())
                .flatMap(content -> content.plain().stream())
                .findFirst();
    }

    /** Grows whenever a closed run's report may have changed. */
    public long revision(String run) {
        long revision = LoadedRun.revision(ledger.store(), run);
        ledger.awaitErasure();
        return revision;
    }

    /** The actor that these settings name or imply. */
    public Actor actor() {
        Roster roster = ledger.roster();
        return roster.active(actor.acting(roster).actor());
    }

    /**
     * The run that the actor has already opened with this request.
     *
     * @throws Request.Reused if it was opened with the same key and another digest
     */
    public Optional<String> earlier(Request request) {
        // A run that is being opened has no request on record yet, so one that is there is looked at under the lock.
        return state(idOf(request, 0))
                .flatMap(unused -> ledger.store()
                        .exclusively(() -> Optional.of(place(request))
                                .filter(run -> state(run).isPresent())));
    }

    /** The id that a request has, or will have. A run that a crash cut off while it was being opened is passed over. */
    private String place(Request request) {
        for (int attempt = 0; ; attempt++) {
            String run = idOf(request, attempt);
            Optional<RunState> found = state(run);
            Optional<String> digest = found.flatMap(RunState::request);
            if (digest.filter(sent -> !sent.equals(request.digest().toString())).isPresent()) {
                throw new Request.Reused(run);
            }
            if (found.isEmpty() || digest.isPresent()) {
                return run;
            }
        }
    }

    private Optional<RunState> state(String run) {
        return Optional.of(run).filter(reader::exists).map(reader::state);
    }

    /** Records a check's claims and sources, unless that has been done. It judges nothing. */
    public Opened open(Submission submission, @Nullable String subject, Request request) {
        Parties parties = writer.partiesToNew(subject);
        Consumer<String> opening = checks.opening(submission, parties);
        return once(request, parties, opening);
    }

    /** The same for a corpus, which it does not yet search. */
    public Opened open(CorpusSubmission submission, @Nullable String subject, Request request) {
        Parties parties = coherence.admit(submission, subject);
        return once(request, parties, run -> coherence.enter(run, submission, parties));
    }

    /** The same for prose. */
    public Opened open(ProseSubmission submission, @Nullable String subject, Request request) {
        Parties parties = coherence.admit(submission.asCorpus(), subject);
        return once(request, parties, coherence.opening(submission, parties));
    }

    /** Under the store's lock, so that of two requests with one key, in any processes, only one opens a run. */
    private Opened once(Request request, Parties parties, Consumer<String> opening) {
        return ledger.store()
                .exclusively(() -> earlier(request)
                        .map(run -> new Opened(run, true))
                        .orElseGet(() -> {
                            String run = place(request);
                            opening.accept(run);
                            writer.record(run, new RunCommand.Request(request.digest()), parties.submitter());
                            return new Opened(run, false);
                        }));
    }

    private String idOf(Request request, int attempt) {
        Roster roster = ledger.roster();
        return Hash.of(String.join(
                        "\n",
                        roster.origin().name(),
                        actor.acting(roster).actor(),
                        String.valueOf(attempt),
                        request.key()))
                .toString()
                .substring(0, 2 * RunWriter.ID_BYTES);
    }

    /**
     * Takes a run to its report with this process's own judge: no run makes it load another.
     *
     * @throws CancellationException if another process has it, as the workers do once they have been given it
     */
    public void finish(String run) {
        RunState state = state(run).orElseThrow();
        if (!state.isClosed() && !state.isCancelled() && state.opening() instanceof RunOpened opened) {
            state.checkCurrentRules(run);
            if (!opened.judge().equals(judges.chosen().identity())) {
                throw new Refusal("run %s began with another judge; `sillok resume %<s` finishes it".formatted(run));
            }
            if (checks.options().workers()) {
                if (!new WorkerHandover(ledger, checks.options()).isQueued(run)) {
                    checks.queue(run, state);
                }
                throw new CancellationException("run " + run + " is with the workers");
            }
        }
        resumption.finish(run);
    }

    /**
     * Records that an open run is to close as it stands, which whoever is working on it will see. A run of other rules is
     * closed at once, as no process of this release can be working on it.
     */
    public void cancel(String run) {
        writer.record(run, new RunCommand.Cancel(), actor.acting());
        RunState state = reader.state(run);
        if (state.isCancelled() && !state.isIssued() && !state.opening().hasCurrentRules()) {
            resumption.finish(run);
        }
    }

    /**
     * The actor with this name.
     *
     * @throws Refusal unless it is on the roster
     */
    public Actor actor(String name) {
        return ledger.roster().actor(name);
    }

    /** Whether a token's actor is still on the roster. */
    public boolean stands(Token token) {
        return ledger.roster()
                .find(token.actor())
                .filter(holder -> !holder.revoked())
                .isPresent();
    }

    /**
     * A claim's number in its run.
     *
     * @throws Refusal unless the run has a claim with this id
     */
    public int claim(String run, String id) {
        return state(run).orElseThrow().claim(id).claim();
    }

    /** The name of a run's file and its first claim, as far as it has those. */
    public List<String> caption(String run) {
        ledger.awaitErasure();
        return ledger.views().caption(run);
    }

    /** The run with exactly this id, if there is one. */
    public Optional<RunSummary> run(String id) {
        return ledger.views().run(id, reader.drafts()::seesDraftsAbout);
    }

    /**
     * Newest first.
     *
     * @param subject whose runs, if not everyone's
     * @param before a position that they were opened before
     */
    public List<RunSummary> runs(@Nullable String subject, long before, int limit) {
        return ledger.views().runs(subject, before, limit, reader.drafts()::seesDraftsAbout);
    }

    /** The runs that {@link #open} began and that have no report yet, oldest first. */
    public List<RunSummary> unfinished() {
        return ledger.views().unfinished();
    }
}
