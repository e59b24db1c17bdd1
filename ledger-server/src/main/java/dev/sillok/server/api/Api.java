package dev.sillok.server.api;

import dev.sillok.server.http.Route;
import dev.sillok.server.runs.RunQueue;
import java.util.List;
import java.util.stream.Stream;

/** Every route under {@code /api/}. */
public final class Api {
    private Api() {}

    public static List<Route> routes(RunQueue queue, BackgroundVerifier verifier) {
        return Stream.of(
                        new RunRoutes(queue).routes(),
                        new ReportRoutes(new ReportCache()).routes(),
                        ReviewRoutes.routes(),
                        new AuditRoutes().routes(),
                        verifier.routes())
                .flatMap(List::stream)
                .toList();
    }
}
