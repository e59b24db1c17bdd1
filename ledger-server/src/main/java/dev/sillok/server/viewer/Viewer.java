package dev.sillok.server.viewer;

import dev.sillok.audit.Why;
import dev.sillok.format.html.HtmlReport;
import dev.sillok.input.Inputs;
import dev.sillok.ledger.Role;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.api.BackgroundVerifier;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Job;
import gg.jte.html.HtmlContent;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The viewer's routes. None writes to the ledger: for that, the script calls the JSON API like any other client. */
@SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
public final class Viewer {
    private final BackgroundVerifier verifier;
    private final RunList runs = new RunList();

    public Viewer(BackgroundVerifier verifier) {
        this.verifier = verifier;
    }

    public List<Route> routes() {
        return List.of(
                Route.open("/", call -> Shell.send(call, "index.html")),
                Route.open(
                        "/assets/{name}", call -> Shell.send(call, call.http().pathParam("name"))),
                screen(
                                "runs",
                                Route.ANY_ROLE,
                                call -> out -> JterunsGenerated.render(out, null, visit(call), runs.page(call)))
                        .taking("before"),
                screen(
                                "new",
                                Route.SUBMITTERS,
                                call -> out -> JtesubmitGenerated.render(out, null, visit(call), NewCheck.of(call)))
                        .taking("kind", "again"),
                Route.post("/api/view/references", Route.SUBMITTERS, call -> send(call, references(call))),
                screen("run", Route.ANY_ROLE, this::run)
                        .taking(
                                "run", "at", "tab", "confirm", "reject", "source", "most", "from", "q", "subject",
                                "merge"),
                screen("claim", Route.ANY_ROLE, this::claim).taking("run", "at", "number"),
                screen("why", Route.ANY_ROLE, this::why).taking("run", "claim"),
                screen("trail", Route.NOT_SUBJECTS, this::trail)
                        .taking("run", "by", "type", "since", "until", "from", "before"),
                screen("verification", Route.NOT_SUBJECTS, this::verification));
    }

    private static Route screen(String name, Set<Role> roles, Function<HttpCall, HtmlContent> screen) {
        return Route.get("/api/view/" + name, roles, call -> send(call, screen.apply(call)));
    }

    private static void send(HttpCall call, HtmlContent fragment) {
        var html = new StringBuilder();
        fragment.writeTo(HtmlReport.escaping(html::append));
        Shell.send(call, Shell.HTML, html.toString());
    }

    private Visit visit(HttpCall call) {
        return new Visit(call.caller().token(), Assurance.of(verifier.state(false, Duration.ZERO)));
    }

    private static HtmlContent references(HttpCall call) {
        Inputs read = call.caller().preview(() -> call.body(Job.CHECK.fields()));
        return out -> JtereferencesGenerated.render(out, null, read);
    }

    private HtmlContent run(HttpCall call) {
        Fields query = call.query();
        RunSummary summary = call.caller().summary(query.required("run"));
        if (summary.verdicts() == null) {
            var actions = new Actions(call.caller().token(), summary, true, Address.run(summary.run()));
            return out -> JtewaitingGenerated.render(out, null, visit(call), actions);
        }
        var screen = new RunScreen(call.caller(), query, summary);
        SourceText source = query.text("source").map(screen::text).orElse(null);
        return out -> JterunGenerated.render(out, null, visit(call), screen, source);
    }

    private HtmlContent claim(HttpCall call) {
        Fields query = call.query();
        RunSummary summary = call.caller().summary(query.required("run"));
        var screen = new RunScreen(call.caller(), query, summary);
        if (!(screen.report instanceof Report check) || check.claims().isEmpty()) {
            throw new Problem(404, "run", "this run has no claim with a verdict");
        }
        return screen.parts.details(
                (int) query.number("number", 1, check.claims().size(), 1))::writeTo;
    }

    private HtmlContent why(HttpCall call) {
        Fields query = call.query();
        RunSummary summary = call.caller().summary(query.required("run"));
        Why why = call.caller().why(summary.run(), query.required("claim"));
        List<String> ids = call.caller().load(summary).report(null) instanceof Report check
                ? check.claims().stream().map(ClaimResult::id).toList()
                : List.of();
        return out -> JtewhyGenerated.render(out, null, visit(call), why, ids.indexOf(why.claim()) + 1);
    }

    private HtmlContent trail(HttpCall call) {
        return out -> JtetrailGenerated.render(out, null, visit(call), TrailPage.read(call));
    }

    private HtmlContent verification(HttpCall call) {
        return out -> JteverificationGenerated.render(out, null, visit(call));
    }
}
