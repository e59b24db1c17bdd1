package dev.sillok.server;

import dev.sillok.Sillok;
import dev.sillok.actors.Actor;
import dev.sillok.custody.Token;
import dev.sillok.ledger.Role;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** MCP for the one agent at the other end of two pipes, who acts as a subject and has no token. */
public final class McpStdio implements AutoCloseable {
    private static final long QUIET_NANOS = 500_000_000;

    private final AtomicInteger begun = new AtomicInteger();
    private final AtomicInteger answered = new AtomicInteger();
    private final Runner runner;
    private final McpSyncServer server;

    /** @param ended hears that the agent has closed its end */
    public McpStdio(
            Sillok sillok, Actor subject, ServerOptions options, InputStream in, OutputStream out, Runnable ended) {
        var token = new Token("stdio", subject.name(), List.of(Role.SUBJECT), Instant.EPOCH);
        this.runner = new Runner(sillok, options);
        Supplier<Caller> caller = () -> new Caller(sillok, token, runner);
        this.server = McpServer.sync(new StdioServerTransportProvider(
                        McpJsonDefaults.getMapper(), watched(in, ended), out, options.maxBytes))
                .serverInfo(Tools.NAME, Tools.version())
                .instructions(Tools.instructions())
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .validateToolInputs(false) // The tools name the field at fault themselves.
                .tools(Tools.all().stream()
                        .map(tool -> new SyncToolSpecification(
                                tool, (exchange, request) -> counted(() -> Tools.call(caller, request, options.log))))
                        .toList())
                .build();
        sillok.serving().unfinished().stream()
                .filter(run -> run.submittedBy().equals(subject.name()))
                .forEach(run -> runner.enqueue(run.run(), run.submittedBy()));
    }

    private <T> T counted(Supplier<T> call) {
        begun.incrementAndGet();
        try {
            return call.get();
        } finally {
            answered.incrementAndGet();
        }
    }

    /** Until no call has begun or ended for long enough that the last answer has been written. */
    private void awaitQuiet() {
        int before;
        do {
            before = answered.get();
            LockSupport.parkNanos(QUIET_NANOS);
        } while (begun.get() != before);
    }

    /** At the end of its input the SDK drops the answers that it still owes, and tells nobody. */
    private InputStream watched(InputStream in, Runnable ended) {
        return new FilterInputStream(in) {
            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                int count = super.read(bytes, from, length);
                if (count < 0) {
                    awaitQuiet();
                    ended.run();
                }
                return count;
            }
        };
    }

    @Override
    public void close() {
        runner.close();
        server.close();
    }
}
