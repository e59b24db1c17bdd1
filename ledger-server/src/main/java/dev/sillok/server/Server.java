package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Throwables;
import com.google.common.io.ByteStreams;
import com.google.common.net.HostAndPort;
import dev.sillok.Sillok;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.record.custody.Tokens;
import dev.sillok.server.api.Api;
import dev.sillok.server.api.BackgroundVerifier;
import dev.sillok.server.config.Descriptions;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.mcp.McpRoutes;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import dev.sillok.server.runs.LoadedRuns;
import dev.sillok.server.runs.RunQueue;
import dev.sillok.server.viewer.Viewer;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.jetty.server.handler.GracefulHandler;

/** The HTTP server, over a ledger that stays its caller's to close. */
public final class Server implements AutoCloseable {

    private static final String RETRY_SECONDS = "5";
    private static final int LAST_REPLIES_SECONDS = 5;

    private final GracefulHandler requests = new GracefulHandler();
    private final LoadedRuns loadedRuns = new LoadedRuns();
    private final Sillok sillok;
    private final ServerOptions options;
    private final Tokens tokens;
    private final RunQueue queue;
    private final AccessControl access;
    private final Metrics metrics;
    private final BackgroundVerifier verifier;
    private final List<Route> routes;
    private final Javalin http;

    private Server(Sillok sillok, ServerOptions options) {
        this.sillok = sillok;
        this.options = options;
        this.tokens = sillok.keeper().tokens();
        this.queue = new RunQueue(sillok, options);
        this.access = new AccessControl(sillok, tokens, options);
        this.metrics = new Metrics(sillok, queue);
        this.verifier = new BackgroundVerifier(sillok, options.log());
        JsonNode description = Descriptions.read("openapi.yaml");
        this.routes = Stream.of(
                        List.of(
                                Route.open("/health", this::health),
                                Route.open("/openapi.json", call -> call.reply(description))),
                        Api.routes(queue, verifier),
                        new Viewer(verifier).routes(),
                        metrics.routes(),
                        new McpRoutes(options).routes())
                .flatMap(List::stream)
                .toList();
        this.http = Javalin.create(this::configure);
    }

    /** Starts the ledger if there is none, listens, and takes up the runs that an earlier server left unfinished. */
    public static Server start(Sillok sillok, ServerOptions options) {
        sillok.serving().findJudge();
        sillok.serving().start();
        var server = new Server(sillok, options);
        try {
            server.http.start(options.host(), options.port());
        } catch (JavalinException e) {
            server.close();
            Throwable cause = Throwables.getRootCause(e);
            throw new Refusal(
                    "cannot listen on %s, port %s: %s"
                            .formatted(
                                    options.host(),
                                    options.port(),
                                    requireNonNullElse(cause.getMessage(), "no such address")),
                    e);
        }
        sillok.serving().unfinished().forEach(run -> server.queue.enqueue(run.run(), run.submittedBy()));
        var indexer = new Thread(server::indexLog, "sillok-index");
        indexer.setDaemon(true); // It only reads, so it need not be waited for.
        indexer.start();
        return server;
    }

    private void indexLog() {
        try {
            sillok.serving().indexLog();
        } catch (RuntimeException ignored) {
            // The ledger has been closed, or else the first page of the log meets the same fault and reports it.
        }
    }

    private void health(HttpCall call) {
        sillok.audit().size();
        call.reply(Map.of("status", "ok"));
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.modifyServletContextHandler(context -> context.setMaxFormKeys(HttpCall.MAX_PARTS));
        config.jetty.modifyServer(jetty -> {
            jetty.setErrorHandler(new MalformedRequests());
            jetty.setHandler(requests);
        });
        config.requestLogger.http(metrics::count);
        config.routes.before(this::receive);
        for (Route route : routes) {
            config.routes.addHttpHandler(route.method(), route.path(), request -> handle(route, request));
        }
        config.routes.exception(Exception.class, this::refuse);
        config.routes.exception(HttpResponseException.class, this::refuse);
    }

    private void receive(Context request) {
        request.header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header("X-Frame-Options", "DENY")
                .header("Cache-Control", "no-store");
        // Parts stay in memory, so an upload leaves nothing on the disk.
        request.attribute(
                "org.eclipse.jetty.multipartConfig",
                new jakarta.servlet.MultipartConfigElement(
                        "", options.maxBytes(), options.maxBytes(), options.maxBytes()));
        access.checkSite(request);
        access.authenticate(request);
    }

    private void handle(Route route, Context request) {
        request.attribute(HttpCall.ROUTE, route.name());
        Caller caller = route.isOpen() ? null : new Caller(sillok, access.authorize(request, route), queue, loadedRuns);
        var call = new HttpCall(request, caller, options.maxBytes());
        if (!route.isOpen()) {
            call.query().only(route.query());
        }
        route.handler().accept(call);
    }

    /** Closing on a client that is still sending loses it the reply. One that is far past the limit is not waited for. */
    private void discardBody(Context request) {
        long most = 2L * options.maxBytes();
        try {
            if (request.req().getContentLengthLong() <= most) {
                ByteStreams.exhaust(ByteStreams.limit(request.req().getInputStream(), most));
            }
        } catch (IOException ignored) {
            // It has gone, and will read no reply.
        }
    }

    private void refuse(Exception failure, Context request) {
        if (failure instanceof Damage damage) {
            verifier.suspect(damage);
        }
        Problem problem = Problem.of(failure, options.log());
        switch (problem.status()) {
            case 401 -> request.header("WWW-Authenticate", "Bearer");
            case 429, 503 -> request.header("Retry-After", RETRY_SECONDS);
            case 405 ->
                request.header(
                        "Allow",
                        ((HttpResponseException) failure)
                                .getDetails().values().stream().collect(joining(", ")));
            default -> {}
        }
        if (problem.status() == 413 || problem.status() == 429) {
            discardBody(request);
        }
        request.status(problem.status())
                .contentType(Problem.MEDIA_TYPE)
                .result(problem.json().getBytes(UTF_8));
    }

    public List<Route> routes() {
        return routes;
    }

    /** With no slash at the end. */
    public String url() {
        String host = Set.of("0.0.0.0", "::").contains(options.host()) ? "localhost" : options.host();
        return "http://" + HostAndPort.fromParts(host, http.port());
    }

    public String mcpUrl() {
        return url() + McpRoutes.PATH;
    }

    /** A token of the actor who started the server, which is stored nowhere and ends with it. It has these roles, or all. */
    public String lendToken(Role... roles) {
        return tokens.lend(sillok.serving().actor(), Set.of(roles)).secret();
    }

    /** The runs stop first, so that whoever waits for one hears how it stands. */
    @Override
    public void close() {
        queue.close();
        requests.shutdown()
                .completeOnTimeout(null, LAST_REPLIES_SECONDS, TimeUnit.SECONDS)
                .join();
        http.stop();
    }
}
