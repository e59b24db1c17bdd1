package dev.sillok.server.viewer;

import dev.sillok.Serving;
import dev.sillok.format.html.HtmlReport;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.actors.Actor;
import dev.sillok.report.Report;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.api.BackgroundVerifier;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import gg.jte.html.HtmlContent;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The viewer's routes. None writes to the ledger: for that, the script calls the JSON API like any other client. */
@SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
public final class Viewer {
    /** What a new run is made from. */
    enum Kind {
        REPORT,
        TRACE,
        PROSE,
        COHERENCE
    }

    private static final int RUNS_ON_A_PAGE = 30;

    private final BackgroundVerifier verifier;

    public Viewer(BackgroundVerifier verifier) {
        this.verifier = verifier;
    }

    public List<Route> routes() {
        return List.of(
                Route.open("/", call -> Shell.send(call, "index.html")),
                Route.open(
                        "/assets/{name}", call -> Shell.send(call, call.http().pathParam("name"))),
                screen("runs", Route.ANY_ROLE, this::runs).taking("before"),
                screen("new", Route.SUBMITTERS, this::submit).taking("kind"),
                screen("run", Route.ANY_ROLE, this::run)
                        .taking("run", "at", "tab", "confirm", "reject", "source", "most"),
                screen("claim", Route.ANY_ROLE, this::claim).taking("run", "at", "number"),
                screen("why", Route.ANY_ROLE, this::why).taking("run", "claim"),
                screen("trail", Route.NOT_SUBJECTS, this::trail)
                        .taking("run", "by", "type", "since", "until", "from", "before"),
                screen("verification", Route.NOT_SUBJECTS, this::verification));
    }

    private Route screen(String name, Set<Role> roles, Function<HttpCall, HtmlContent> screen) {
        return Route.get("/api/view/" + name, roles, call -> {
            var html = new StringBuilder();
            try {
                screen.apply(call).writeTo(HtmlReport.escaping(html::append));
            } catch (Damage e) {
                verifier.state(true, Duration.ZERO); // An earlier success must not go on showing.
                throw e;
            }
            Shell.send(call, Shell.HTML, html.toString());
        });
    }

    private Visit visit(HttpCall call) {
        return new Visit(call.caller().token(), Assurance.of(verifier.state(false, Duration.ZERO)));
    }

    private HtmlContent runs(HttpCall call) {
        long before = call.query().number("before", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        Serving serving = call.sillok().serving();
        List<RunSummary> found = serving.runs(call.caller().confinement(), before, RUNS_ON_A_PAGE + 1);
        List<RunRow> page = found.stream()
                .limit(RUNS_ON_A_PAGE)
                .map(run -> new RunRow(run, serving.firstClaim(run.run()).orElse(null)))
                .toList();
        Address older = found.size() > page.size()
                ? Address.RUNS.with("before", found.get(page.size() - 1).position())
                : null;
        return out -> JterunsGenerated.render(out, null, visit(call), page, before == Long.MAX_VALUE, older);
    }

    private HtmlContent submit(HttpCall call) {
        Kind kind = call.query()
                .value("kind", word -> Words.parse(Kind.class, word))
                .orElse(Kind.REPORT);
        List<String> subjects = call.caller().token().roles().contains(Role.SUBJECT)
                ? List.of()
                : call.sillok().keeper().actors().stream()
                        .filter(actor -> actor.is(Role.SUBJECT))
                        .map(Actor::name)
                        .toList();
        return out -> JtesubmitGenerated.render(out, null, visit(call), kind, subjects);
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
        String run = call.caller().run(query.required("run"));
        String claim = query.required("claim");
        int number = Problem.blaming(404, "claim", () -> call.sillok().serving().claim(run, claim)) + 1;
        return out ->
                JtewhyGenerated.render(out, null, visit(call), call.caller().why(run, claim), number);
    }

    private HtmlContent trail(HttpCall call) {
        return out -> JtetrailGenerated.render(out, null, visit(call), TrailPage.read(call));
    }

    private HtmlContent verification(HttpCall call) {
        return out -> JteverificationGenerated.render(out, null, visit(call));
    }
}
