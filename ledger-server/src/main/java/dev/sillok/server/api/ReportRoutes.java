package dev.sillok.server.api;

import dev.sillok.circuit.Verdict;
import dev.sillok.format.Format;
import dev.sillok.gates.Concern;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Words;
import dev.sillok.report.At;
import dev.sillok.report.RunReport;
import dev.sillok.report.View;
import dev.sillok.report.Waiver;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports, at any position and under any merge decisions, their gates, and the causes of a verdict. None writes anything. */
final class ReportRoutes {
    private static final String JSON = "application/json";
    private static final int CONCERNS_LISTED = 100;

    /** @param incomplete why the run cannot count as whole, which fails any gate */
    private record Gate(
            boolean passed,
            @Nullable String incomplete,
            List<Failure> failures,
            List<Waiver> waived,
            @Nullable String skipped) {}

    /** @param findings the ids of the first that made it fail */
    private record Failure(String summary, List<String> findings) {}

    private final ReportCache reports;

    ReportRoutes(ReportCache reports) {
        this.reports = reports;
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/runs/{run}/report", Route.ANY_ROLE, this::report)
                        .taking("format", "at", "confirm", "reject", "on"),
                Route.get("/api/runs/{run}/gate", Route.ANY_ROLE, ReportRoutes::gate)
                        .taking("fail_on", "fail_on_world", "fail_on_findings"),
                Route.get("/api/runs/{run}/answers", Route.ANY_ROLE, ReportRoutes::answers)
                        .taking("fail_on", "min_passed", "abstentions"),
                Route.get("/api/runs/{run}/why", Route.ANY_ROLE, ReportRoutes::why)
                        .taking("claim"));
    }

    /** From the parameters {@code at}, {@code confirm}, {@code reject} and {@code on}. */
    private static View view(Fields query) {
        At at = query.value("at", text -> At.parse(text, Times::end)).orElse(null);
        LocalDate on = query.value("on", Times::day).orElse(null);
        return Problem.blaming(
                400,
                "reject",
                () -> new View(at, Set.copyOf(query.texts("confirm")), Set.copyOf(query.texts("reject")), on));
    }

    private void report(HttpCall call) {
        Fields query = call.query();
        Format format =
                query.value("format", word -> Words.parse(Format.class, word)).orElse(Format.JSON);
        View view = view(query);
        RunSummary run = call.summary();
        Optional<byte[]> issued = run.issued() && view.equals(View.ISSUED)
                ? call.sillok().serving().issued(run, format)
                : Optional.empty();
        call.reply(
                mediaType(format),
                issued.orElseGet(() ->
                        reports.of(call, run, query, () -> format.render(project(call, run.run(), view)))));
    }

    private static RunReport project(HttpCall call, String run, View view) {
        return Problem.blaming(422, "at", () -> call.sillok().project(run, view));
    }

    private static String mediaType(Format format) {
        return switch (format) {
            case JSON -> JSON;
            case SARIF -> "application/sarif+json";
            case JUNIT -> "application/xml";
            case HTML -> "text/html; charset=utf-8";
            case CSV -> "text/csv; charset=utf-8";
            case MD -> "text/markdown; charset=utf-8";
            case TEXT -> "text/plain; charset=utf-8";
        };
    }

    /** As `report --at latest --fail-on` has it, where an exit code of 0 is a pass. */
    private static void gate(HttpCall call) {
        Fields query = call.query();
        var policy = new Policy(
                query.words("fail_on", Policy::word),
                Set.copyOf(query.words("fail_on_world", word -> Words.parse(Verdict.class, word))),
                query.flag("fail_on_findings"),
                null);
        if (!policy.isSet()) {
            throw new Problem(400, "fail_on", "say what is to fail the run, or it would always pass");
        }
        RunReport report = call.sillok().project(call.run(), View.at(At.LATEST));
        GateCheck.Outcome outcome =
                Problem.blaming(422, "fail_on", () -> call.sillok().hold(report, policy));
        call.reply(new Gate(
                outcome.passed(),
                outcome.incomplete(),
                outcome.failures().stream()
                        .map(failure -> new Failure(
                                failure.summary(),
                                failure.concerns().stream()
                                        .limit(CONCERNS_LISTED)
                                        .map(Concern::id)
                                        .toList()))
                        .toList(),
                outcome.waived(),
                outcome.skipped()));
    }

    private static void answers(HttpCall call) {
        call.reply(call.caller().answers(call.run(), call.query()));
    }

    private static void why(HttpCall call) {
        String claim = call.query().required("claim");
        call.reply(call.caller().why(call.run(), claim));
    }
}
