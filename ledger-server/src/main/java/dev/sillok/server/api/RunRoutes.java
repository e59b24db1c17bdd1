package dev.sillok.server.api;

import dev.sillok.ledger.Role;
import dev.sillok.record.actors.Actor;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import dev.sillok.server.runs.Job;
import dev.sillok.server.runs.OneAnswer;
import dev.sillok.server.runs.RunQueue;
import dev.sillok.server.runs.RunStatus;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Submitting runs, following them, and answering them. */
final class RunRoutes {
    static final int LONGEST_WAIT = 60;
    private static final String KEY = "Idempotency-Key";

    /** @param next what to give as {@code before} for the next page */
    private record Page(List<RunStatus> runs, @Nullable Long next) {}

    private final RunQueue queue;

    RunRoutes(RunQueue queue) {
        this.queue = queue;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/me",
                        Route.ANY_ROLE,
                        call -> call.reply(call.caller().token())),
                Route.post("/api/runs", Route.SUBMITTERS, call -> submit(call, Job.CHECK))
                        .taking("wait"),
                Route.post("/api/coherence", Route.SUBMITTERS, call -> submit(call, Job.COHERENCE))
                        .taking("wait"),
                Route.post("/api/answers", Route.SUBMITTERS, call -> submit(call, Job.ANSWERS))
                        .taking("wait"),
                Route.post("/api/answer", Route.SUBMITTERS, RunRoutes::answer).taking("wait"),
                Route.get("/api/runs", Route.ANY_ROLE, this::list).taking("subject", "before", "limit"),
                Route.get("/api/runs/{run}", Route.ANY_ROLE, RunRoutes::status).taking("wait"),
                Route.post("/api/runs/{run}/cancel", Route.SUBMITTERS, RunRoutes::cancel),
                Route.post("/api/runs/{run}/responses", Set.of(Role.SUBJECT, Role.REVIEWER), RunRoutes::respond));
    }

    private static void submit(HttpCall call, Job job) {
        Duration wait = wait(call);
        Caller.Accepted accepted =
                call.caller().submit(KEY, call.http().header(KEY), () -> call.body(job.fields()), job);
        String run = accepted.status().summary().run();
        call.http().status(accepted.repeated() ? 200 : 202).header("Location", "/api/runs/" + run);
        call.reply(wait.isZero() ? accepted.status() : call.caller().status(run, wait));
    }

    private static void answer(HttpCall call) {
        Duration wait = Duration.ofSeconds(call.query().number("wait", 0, LONGEST_WAIT, LONGEST_WAIT));
        OneAnswer one = call.caller().answer(KEY, call.http().header(KEY), () -> call.body(Job.ANSWER.fields()), wait);
        call.http()
                .status(one.report() == null ? 202 : 200)
                .header("Location", "/api/runs/" + one.status().summary().run());
        call.reply(one.json(result -> result));
    }

    static Duration wait(HttpCall call) {
        return Duration.ofSeconds(call.query().number("wait", 0, LONGEST_WAIT, 0));
    }

    private void list(HttpCall call) {
        Fields query = call.query();
        int limit = (int) query.number("limit", 1, 200, 20);
        long before = query.number("before", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        String subject =
                query.value("subject", Actor::checkName).orElse(call.caller().confinement());
        if (call.caller().token().isJustASubject()
                && !call.caller().token().actor().equals(subject)) {
            throw new Problem(403, "subject", "a subject sees only its own runs");
        }
        List<RunSummary> runs = call.sillok().serving().runs(subject, before, limit + 1);
        call.reply(new Page(
                runs.stream()
                        .limit(limit)
                        .map(run -> queue.status(run.run(), () -> run, List.of()))
                        .toList(),
                runs.size() > limit ? runs.get(limit - 1).position() : null));
    }

    private static void status(HttpCall call) {
        call.reply(call.caller().status(call.http().pathParam("run"), wait(call)));
    }

    private static void cancel(HttpCall call) {
        String run = call.run();
        call.checkNoFields();
        call.reply(call.caller().cancel(run));
    }

    private static void respond(HttpCall call) {
        String run = call.caller().respond(call.run(), call.body("claim", "text"));
        call.http().status(201);
        call.reply(Map.of("run", run));
    }
}
