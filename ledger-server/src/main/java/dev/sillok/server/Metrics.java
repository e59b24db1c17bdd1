package dev.sillok.server;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.Sillok;
import dev.sillok.ledger.Role;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.runs.RunQueue;
import io.javalin.http.Context;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;

/** Counts for Prometheus. A label is a route's pattern and never what a caller sent, so the series are few. */
final class Metrics {
    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Counter requests = Counter.builder()
            .name("sillok_http_requests")
            .help("Requests answered.")
            .labelNames("route", "status")
            .withoutExemplars()
            .register(registry);
    private final Histogram durations = Histogram.builder()
            .name("sillok_http_request_duration")
            .unit(Unit.SECONDS)
            .help("Time to answer, with any wait that was asked for.")
            .labelNames("route")
            .classicOnly()
            .withoutExemplars()
            .register(registry);

    Metrics(Sillok sillok, RunQueue queue) {
        gauge(
                "sillok_ledger_entries",
                "Entries in the ledger.",
                () -> sillok.audit().size());
        gauge("sillok_queue_runs", "Runs that are being read, queued or judged here.", queue::size);
        gauge("sillok_failed_runs", "Runs that this server gave up on.", queue::failed);
        JvmMetrics.builder().register(registry);
    }

    private void gauge(String name, String help, LongSupplier value) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .callback(gauge -> gauge.call((double) value.getAsLong()))
                .register(registry);
    }

    void count(Context request, Float millis) {
        String route = requireNonNullElse(request.attribute(HttpCall.ROUTE), "none");
        requests.labelValues(route, String.valueOf(request.statusCode())).inc();
        durations.labelValues(route).observe(millis / 1e3);
    }

    List<Route> routes() {
        return List.of(Route.get("/api/metrics", Set.of(Role.OPERATOR, Role.AUDITOR), this::scrape));
    }

    private void scrape(HttpCall call) {
        var text = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(text, registry.scrape());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        call.reply(PrometheusTextFormatWriter.CONTENT_TYPE, text.toByteArray());
    }
}
