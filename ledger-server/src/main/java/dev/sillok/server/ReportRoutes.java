package dev.sillok.server;

import dev.sillok.format.Format;
import dev.sillok.input.Times;
import dev.sillok.ledger.Words;
import dev.sillok.report.At;
import dev.sillok.report.View;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;

/** Reports, at any position and under any merge decisions, and the causes of a verdict. None writes anything. */
public final class ReportRoutes {
    ReportRoutes() {}

    List<Route> routes() {
        return List.of(Route.get("/api/runs/{run}/report", Route.ANY_ROLE, this::report));
    }

    /** From the parameters {@code at}, {@code confirm}, {@code reject} and {@code on}. */
    public static View view(Fields query) {
        At at = query.value("at", text -> At.parse(text, Times::end)).orElse(null);
        LocalDate on = query.value("on", Upload::day).orElse(null);
        return Problem.blaming(
                400,
                "reject",
                () -> new View(at, Set.copyOf(query.texts("confirm")), Set.copyOf(query.texts("reject")), on));
    }

    private void report(Call call) {
        Fields query = call.query("format", "at", "confirm", "reject", "on");
        Format format =
                query.value("format", word -> Words.parse(Format.class, word)).orElse(Format.JSON);
        call.reply(mediaType(format), format.render(call.sillok().project(call.run(), view(query))));
    }

    private static String mediaType(Format format) {
        return switch (format) {
            case JSON -> "application/json";
            case SARIF -> "application/sarif+json";
            case JUNIT -> "application/xml";
            case HTML -> "text/html; charset=utf-8";
            case MD -> "text/markdown; charset=utf-8";
            case TEXT -> "text/plain; charset=utf-8";
        };
    }
}
