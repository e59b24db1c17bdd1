package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.ledger.Role;
import dev.sillok.record.actors.Actor;
import dev.sillok.server.Server;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.mcp.McpStdio;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mcp",
        description = {"Let an agent check its own claims, over MCP.", "The agent is the subject of its checks."},
        footer = {"", "Example: sillok mcp --ledger /path/to/ledger"})
final class McpCommand extends Subcommand {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Serve streamable HTTP on loopback, in place of standard input and output.")
    @Nullable
    Integer port;

    @Mixin
    CheckingOptions checking = new CheckingOptions();

    @Override
    void configure(Settings settings) {
        checking.configure(settings);
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        var options = new ServerOptions().log(terminal()::say);
        Optional.ofNullable(port).ifPresent(options::port);
        sillok.serving().start();
        Actor subject = sillok.serving().subject();
        if (port == null) {
            // A client kills a server that is slow to leave, so a check is handed back at once.
            options.graceSeconds(0);
            var stop = new Stop();
            var mcp = new McpStdio(
                    sillok, subject, options, terminal().in(), terminal().out(), stop::ask);
            try (stop;
                    mcp) {
                terminal().say("Checking into %s, as %s.".formatted(sillok.location(), subject.name()));
                stop.await();
            }
            return Exit.OK;
        }
        try (Server server = Server.start(sillok.as(subject.name(), this::note), options);
                var stop = new Stop()) {
            String token = server.lendToken(Role.SUBJECT);
            out.print(
                    new TreeMap<>(Map.of("url", server.mcpUrl(), "token", token)),
                    server.mcpUrl() + "\nAuthorization: Bearer " + token + "\n");
            out.flush();
            terminal().say("That token ends with this process; `sillok token create ACTOR` makes one that lasts.");
            stop.await();
        }
        return Exit.OK;
    }
}
