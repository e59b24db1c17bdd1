package dev.sillok.bench.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Sillok;
import dev.sillok.server.Server;
import dev.sillok.server.config.ServerOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;

/** The server that {@link Clients} measures, in a process of its own. */
public final class Host {
    private Host() {}

    /** Prints its address and a token, and then for each line of input its heap in use after a full collection. */
    public static void main(String[] arguments) throws IOException {
        var options = new ServerOptions().port(0).log(System.err::println);
        try (Sillok sillok = Fill.open(Path.of(arguments[0]));
                Server server = Server.start(sillok, options)) {
            // Every real run has issued its report, and a copy has not.
            sillok.runs().stream().filter(run -> !run.issued()).forEach(run -> sillok.finish(run.run()));
            System.out.println(server.url() + "\n" + server.lendToken());
            var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            while (input.readLine() != null) {
                ManagementFactory.getMemoryMXBean().gc();
                System.out.println(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        }
    }
}
