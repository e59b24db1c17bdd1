package dev.sillok.server.api;

import dev.sillok.Coherence;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.Waiver;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What only a reviewer decides: merges and waivers. The ledger's rules keep each reviewer out of its own case. */
final class ReviewRoutes {
    private static final Set<Role> REVIEWER = Set.of(Role.REVIEWER);

    private ReviewRoutes() {}

    static List<Route> routes() {
        return List.of(
                Route.get("/api/runs/{run}/merges", Route.ANY_ROLE, ReviewRoutes::merges),
                Route.post("/api/runs/{run}/merges", REVIEWER, ReviewRoutes::propose),
                Route.post("/api/runs/{run}/merges/confirm", REVIEWER, call -> decide(call, Merge.Status.CONFIRMED)),
                Route.post("/api/runs/{run}/merges/reject", REVIEWER, call -> decide(call, Merge.Status.REJECTED)),
                Route.post("/api/runs/{run}/merges/reopen", REVIEWER, call -> decide(call, Merge.Status.PROPOSED)),
                Route.post("/api/runs/{run}/waivers", REVIEWER, ReviewRoutes::waive),
                Route.post("/api/runs/{run}/waivers/withdraw", REVIEWER, ReviewRoutes::withdraw));
    }

    private static void merges(HttpCall call) {

        call.reply(Map.of("merges", call.sillok().coherence().merges(call.run())));
    }

    /** With no names, the system looks for merges itself. */
    private static void propose(HttpCall call) {
        String run = call.run();
        Fields body = call.body("kind", "a", "b");
        Coherence coherence = call.sillok().coherence();
        List<MergeStake> proposed;
        if (Stream.of("kind", "a", "b").allMatch(name -> body.text(name).isEmpty())) {
            proposed = coherence.propose(run);
        } else {
            Merge.Kind kind = Problem.blaming(400, "kind", () -> Words.parse(Merge.Kind.class, body.required("kind")));
            proposed = List.of(coherence.propose(run, kind, body.required("a"), body.required("b")));
        }
        call.http().status(201);
        call.reply(Map.of("merges", proposed));
    }

    private static void decide(HttpCall call, Merge.Status decision) {
        String run = call.run();
        Fields body = call.body("merges", "reason", "if_open");
        List<String> merges = body.some("merges");
        String reason = body.text("reason").isPresent() ? body.required("reason") : null;
        boolean ifOpen = body.flag("if_open");
        Coherence coherence = call.sillok().coherence();
        call.reply(Problem.blaming(422, "merges", () -> {
            try {
                return ifOpen
                        ? coherence.decideIfOpen(run, merges, decision, reason)
                        : coherence.decide(run, merges, decision, reason);
            } catch (Coherence.Overruling e) {
                throw new Problem(409, null, String.valueOf(e.getMessage()));
            }
        }));
    }

    private static void waive(HttpCall call) {
        String run = call.run();
        Fields body = call.body("ids", "reason", "until");
        List<String> ids = body.some("ids");
        String reason = body.required("reason");
        Instant until = body.value("until", Times::end).orElse(null);
        List<Waiver> waivers = Problem.blaming(422, "ids", () -> call.sillok().waive(run, ids, reason, until));
        call.http().status(201);
        call.reply(Map.of("waivers", waivers));
    }

    private static void withdraw(HttpCall call) {
        String run = call.run();
        Fields body = call.body("ids", "reason");
        List<String> ids = body.some("ids");
        String reason = body.required("reason");
        call.reply(Map.of(
                "withdrawn", Problem.blaming(422, "ids", () -> call.sillok().withdraw(run, ids, reason))));
    }
}
