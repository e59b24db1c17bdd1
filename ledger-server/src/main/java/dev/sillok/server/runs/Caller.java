package dev.sillok.server.runs;

import dev.sillok.LoadedRun;
import dev.sillok.Request;
import dev.sillok.Serving;
import dev.sillok.Sillok;
import dev.sillok.audit.Why;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.gates.AnswersReport;
import dev.sillok.input.Inputs;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.custody.Token;
import dev.sillok.report.Report;
import dev.sillok.report.views.RunSummary;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An authenticated HTTP or MCP client, and what it may do with runs. A token with only the subject role sees only its own runs. */
public final class Caller {
    private static final String LATEST = "latest";
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    /** @param repeated whether an earlier request with the same key had opened the run */
    public record Accepted(RunStatus status, boolean repeated) {}

    private final List<String> notices = Collections.synchronizedList(new ArrayList<>());
    private final Token token;
    private final Sillok sillok;
    private final RunQueue queue;
    private final LoadedRuns loadedRuns;

    public Caller(Sillok server, Token token, RunQueue queue, LoadedRuns loadedRuns) {
        this.token = token;
        this.sillok = server.as(token.actor(), notices::add);
        this.queue = queue;
        this.loadedRuns = loadedRuns;
    }

    public Token token() {
        return token;
    }

    public Sillok sillok() {
        return sillok;
    }

    /** The facade's notices during this request. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The only subject whose runs it may list, or null for all. */
    public @Nullable String confinement() {
        return token.isJustASubject() ? token.actor() : null;
    }

    private boolean mayKnow(RunSummary run) {
        return !token.isJustASubject() || run.subject().equals(token.actor());
    }

    public boolean mayKnow(String run) {
        return !token.isJustASubject()
                || sillok.serving().run(run).filter(this::mayKnow).isPresent();
    }

    /** The same caller with no other role, whatever its token has. */
    public Caller asSubject() {
        return new Caller(
                sillok,
                new Token(token.id(), token.actor(), List.of(Role.SUBJECT), token.createdAt()),
                queue,
                loadedRuns);
    }

    /** The id that a name stands for. Another subject's run gets the same answer as one that does not exist. */
    public String run(String name) {
        return summary(name).run();
    }

    public RunSummary summary(String name) {
        Serving serving = sillok.serving();
        Optional<RunSummary> found = name.equals(LATEST)
                ? serving.runs(confinement(), Long.MAX_VALUE, 1).stream().findFirst()
                : serving.run(name);
        return found.filter(this::mayKnow)
                .orElseThrow(() -> new Problem(404, "run", "there is no run " + Printable.quote(name)));
    }

    /** @param run one that {@link #summary} gave */
    public LoadedRun load(RunSummary run) {
        return loadedRuns.of(this, run);
    }

    /** Leaves out the other runs that the caller may not see. */
    public Why why(String run, String claim) {
        Why why = Problem.blaming(404, "claim", () -> sillok.audit().why(run, claim));
        return new Why(
                run,
                why.claim(),
                why.account(),
                why.tree(),
                why.otherRuns().stream().filter(other -> mayKnow(other.run())).toList());
    }

    /** Answers as soon as the run is over, or when the wait is. */
    public RunStatus status(String name, Duration wait) {
        String run = name.equals(LATEST) ? run(name) : name;
        return queue.await(run, wait, () -> queue.status(run, () -> summary(run), notices()));
    }

    /** The body is read only once the queue has room for it, which bounds the memory that uploads take. */
    public Accepted submit(String keyField, @Nullable String key, Supplier<Fields> body, Job job) {
        if (key != null && !KEY.matcher(key).matches()) {
            throw new Problem(400, keyField, "expected from 1 to 255 printable ASCII characters");
        }
        try (RunQueue.Reservation reservation = queue.reserve(token.actor(), job)) {
            Fields fields = body.get();
            Request request = key == null ? Request.once(fields.digest()) : new Request(key, fields.digest());
            // Opening looks again, under the store's lock. Looking first spares a repeat the reading and fetching.
            Serving.Opened opened = sillok.serving()
                    .earlier(request)
                    .map(run -> new Serving.Opened(run, true))
                    .orElseGet(() -> open(job, fields, request));
            String run = opened.run();
            RunSummary summary = summary(run);
            if (summary.kind() != job.kind()) {
                throw new Problem(422, keyField, "this key opened run " + run + ", which is of another kind");
            }
            if (!summary.issued()) {
                reservation.take(run);
            }
            return new Accepted(status(run, Duration.ZERO), opened.repeated());
        } catch (Request.Reused e) {
            throw new Problem(422, keyField, String.valueOf(e.getMessage()));
        }
    }

    private Serving.Opened open(Job job, Fields fields, Request request) {
        var upload = new Upload(fields, notices::add);
        var answers = new AnswerUpload(fields, sillok.answers(), notices::add);
        return switch (job) {
            case CHECK -> openCheck(upload, fields, request);
            case ANSWERS -> sillok.serving().open(answers.set(), subject(upload), request);
            case ANSWER -> sillok.serving().open(answers.one(), subject(upload), request);
            case COHERENCE -> openCorpus(upload, fields.flag("strict"), request);
        };
    }

    private Serving.Opened openCheck(Upload upload, Fields fields, Request request) {
        Optional<RunSummary> earlier = earlier(fields);
        Submission read =
                upload.check(kept(fields)).after(earlier.map(RunSummary::run).orElse(null));
        String subject = subject(upload);
        return sillok.serving()
                .open(
                        fields.flag("strict") ? Usable.check(read, sillok::fetch) : read,
                        subject != null
                                ? subject
                                : earlier.map(RunSummary::subject).orElse(null),
                        request);
    }

    /** The run that a request checks again, if it does. */
    public Optional<RunSummary> earlier(Fields fields) {
        Optional<RunSummary> run = fields.text("again").map(this::summary);
        if (run.filter(found -> !found.closed() || !found.isCheck()).isPresent()) {
            throw new Problem(409, "again", "only a check that is over can be checked again");
        }
        return run;
    }

    private List<Source> kept(Fields fields) {
        Set<String> dropped = Set.copyOf(fields.texts("drop"));
        return earlier(fields).stream()
                .flatMap(run -> load(run).sources().stream())
                .filter(source -> !dropped.contains(source.id()))
                .toList();
    }

    /** How a report would be read with its sources. It takes a place in the queue, as an upload does, and records nothing. */
    public Inputs preview(Supplier<Fields> body) {
        RunQueue.Reservation place = queue.reserve(token.actor(), Job.CHECK);
        try (place) {
            Fields fields = body.get();
            return new Upload(fields, notices::add).preview(kept(fields));
        }
    }

    private Serving.Opened openCorpus(Upload upload, boolean strict, Request request) {
        if (upload.isProse()) {
            ProseSubmission prose = upload.prose();
            checkMayGive(prose.merges());
            if (strict) {
                Usable.sources(prose.sources());
            }
            return sillok.serving().open(prose, subject(upload), request);
        }
        CorpusSubmission corpus = upload.corpus();
        checkMayGive(corpus.merges());
        if (strict) {
            Usable.table(corpus);
        }
        return sillok.serving().open(corpus, subject(upload), request);
    }

    private void checkMayGive(List<Merge> merges) {
        if (!merges.isEmpty() && !token.roles().contains(Role.REVIEWER)) {
            throw new Problem(403, "merges", "only a reviewer may give merges");
        }
    }

    private @Nullable String subject(Upload upload) {
        Optional<String> named = upload.subject();
        if (named.isPresent() && token.isJustASubject() && !named.get().equals(token.actor())) {
            throw new Problem(403, "subject", "a subject submits only its own claims");
        }
        return named.orElse(null);
    }

    /** Submits one answer, and waits for its result. */
    public OneAnswer answer(String keyField, @Nullable String key, Supplier<Fields> body, Duration wait) {
        String run = submit(keyField, key, body, Job.ANSWER).status().summary().run();
        RunStatus status = status(run, wait);
        return new OneAnswer(
                status,
                status.summary().issued() ? AnswersReport.of(sillok.report(run)).orElseThrow() : null);
    }

    /** A closed run's answers under the waivers that stand now, and the run's own gate but for what the fields change. */
    public AnswersReport answers(String name, Fields gate) {
        RunSummary run = summary(name);
        if (!run.closed()) {
            throw new Problem(409, "run", "it is not over yet");
        }
        if (!(load(run).report(null) instanceof Report report) || report.answers() == null) {
            throw new Problem(422, "run", "it is not a run of answers");
        }
        return sillok.answers()
                .hold(report, AnswerUpload.gate(gate, report.answers().gate()));
    }

    /** A run that is over stays as it is. */
    public RunStatus cancel(String name) {
        RunSummary run = summary(name);

        if (!run.closed()) {
            sillok.serving().cancel(run.run());
            queue.closeNow(run.run(), run.submittedBy());
        }
        return status(run.run(), Duration.ZERO);
    }

    /** @return the run's id */
    public String respond(String name, Fields response) {
        String run = run(name);
        String claim = response.text("claim").orElse(null);
        String text = response.required("text");
        if (claim != null) {
            Problem.blaming(422, "claim", () -> sillok.serving().claim(run, claim));
        }
        return Problem.blaming(422, "text", () -> sillok.respond(run, claim, text));
    }
}
