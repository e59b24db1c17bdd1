package dev.sillok.server.mcp;

import dev.sillok.Sillok;
import dev.sillok.ledger.Release;
import dev.sillok.ledger.Role;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.custody.Token;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import dev.sillok.server.runs.LoadedRuns;
import dev.sillok.server.runs.RunQueue;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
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
    private final LoadedRuns loadedRuns = new LoadedRuns();
    private final RunQueue queue;
    private final McpSyncServer server;

    /** @param ended hears that the agent has closed its end */
    public McpStdio(
            Sillok sillok, Actor subject, ServerOptions options, InputStream in, OutputStream out, Runnable ended) {
        var token = new Token("stdio", subject.name(), List.of(Role.SUBJECT), Instant.EPOCH);
        this.queue = new RunQueue(sillok, options);
        Supplier<Caller> caller = () -> {
            if (!sillok.serving().stands(token)) {
                throw new Problem(403, null, subject.name() + " has been revoked");
            }
            return new Caller(sillok, token, queue, loadedRuns);
        };
        var messages = new MessageLines(in, options, () -> {
            awaitQuiet();
            ended.run();
        });
        this.server = McpServer.sync(new StdioServerTransportProvider(Fields.MCP, messages, out, options.maxBytes()))
                .serverInfo(Tools.NAME, Release.VERSION)
                .instructions(Tools.instructions())
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .validateToolInputs(false) // The tools name the field at fault themselves.
                .tools(Tools.all().stream()
                        .map(tool -> new SyncToolSpecification(
                                tool, (exchange, request) -> counted(() -> Tools.call(caller, request, options.log()))))
                        .toList())
                .build();
        sillok.serving().unfinished().stream()
                .filter(run -> run.submittedBy().equals(subject.name()))
                .forEach(run -> queue.enqueue(run.run(), run.submittedBy()));
    }

    private <T> T counted(Supplier<T> call) {
        begun.incrementAndGet();
        try {
            return call.get();
        } finally {
            answered.incrementAndGet();
        }
    }

    /** At the end of its input the SDK drops the answers that it owes, so this waits until the last is written. */
    private void awaitQuiet() {
        int before;
        do {
            before = answered.get();
            LockSupport.parkNanos(QUIET_NANOS);
        } while (begun.get() != before);
    }

    @Override
    public void close() {
        queue.close();
        server.close();
    }
}
