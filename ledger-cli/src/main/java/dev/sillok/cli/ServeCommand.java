package dev.sillok.cli;

import com.google.common.net.InetAddresses;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.server.Server;
import dev.sillok.server.config.ServerOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = {"Serve the ledger as an HTTP API, MCP and a web viewer.", "Callers need only a token."},
        footer = {"", "Example: sillok serve --port 7455"})
final class ServeCommand extends Subcommand {
    /** A caller would rather have 503 than wait for the database, and the runs in hand are tried again anyway. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    @Option(names = "--host", paramLabel = "ADDRESS", description = "To listen on (default: ${DEFAULT-VALUE}).")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "0 takes any that is free (default: ${DEFAULT-VALUE}).")
    int port = ServerOptions.PORT;

    @Option(
            names = "--origin",
            paramLabel = "URL",
            description = "Where clients reach it, if by another name. May be repeated.")
    List<String> origins = new ArrayList<>();

    @Option(
            names = "--queue",
            paramLabel = "N",
            description = "Unfinished runs, past which it answers 429 (default: ${DEFAULT-VALUE}).")
    int queue = ServerOptions.QUEUE;

    @Option(names = "--max-upload", paramLabel = "MB", description = "For each request (default: ${DEFAULT-VALUE}).")
    int megabytes = ServerOptions.MEGABYTES;

    @Option(
            names = "--grace",
            paramLabel = "SECONDS",
            description = "For runs in progress to finish when it stops (default: ${DEFAULT-VALUE}).")
    int grace = ServerOptions.GRACE_SECONDS;

    @Option(
            names = "--no-token",
            description = "Print the address without a token, as for a service whose output is logged.")
    boolean noToken;

    @Option(names = "--workers", description = "Only open checks, and leave them to `sillok worker` processes.")
    boolean workers;

    @Option(names = "--follow", description = "Fetch the pages that sources link to, as check and trace do with it.")
    boolean follow;

    @Mixin
    CheckingOptions checking = new CheckingOptions();

    @Override
    void configure(Settings settings) {
        checking.configure(settings.follow(follow).workers(workers).patience(PATIENCE));
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        var options = new ServerOptions()
                .host(host)
                .port(port)
                .queue(queue)
                .maxMegabytes(megabytes)
                .graceSeconds(grace)
                .log(terminal()::say);
        origins.forEach(options::origin);
        try (Server server = Server.start(sillok, options);
                var stop = new Stop()) {
            String link = server.url() + (lendsToken() ? "/#token=" + server.lendToken() : "/");
            out.print(Map.of("url", link), link + "\n");
            out.flush();
            terminal().say("Serving " + sillok.location() + ". " + aboutTokens(sillok));
            stop.await();
        }
        return Exit.OK;
    }

    /** Output that nobody watches may go to a log, whose readers must not get the key to a server that they can reach. */
    private boolean lendsToken() {
        boolean local = origins.isEmpty()
                && (host.equals("localhost")
                        || (InetAddresses.isInetAddress(host)
                                && InetAddresses.forString(host).isLoopbackAddress()));
        return !noToken && (local || terminal().interactive());
    }

    private String aboutTokens(Sillok sillok) {
        if (!lendsToken()) {
            return "`sillok token create ACTOR` makes a token.";
        }
        String actor = sillok.serving().actor().name();
        return "That token is " + actor
                + "'s, and ends with this process; `sillok token create ACTOR` makes one that lasts.";
    }
}
