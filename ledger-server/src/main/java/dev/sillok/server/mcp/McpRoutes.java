package dev.sillok.server.mcp;

import com.google.common.base.Suppliers;
import dev.sillok.ledger.Release;
import dev.sillok.ledger.Role;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** MCP over streamable HTTP. It keeps no sessions: each request bears its token, and a restart loses nothing. */
public final class McpRoutes {
    public static final String PATH = "/mcp";
    private static final String CALLER = Caller.class.getName();

    private final ServerOptions options;
    private final Supplier<HttpServletStatelessServerTransport> transport = Suppliers.memoize(this::transport);

    public McpRoutes(ServerOptions options) {
        this.options = options;
    }

    public List<Route> routes() {
        return List.of(Route.post(PATH, Set.of(Role.SUBJECT), this::handle));
    }

    private HttpServletStatelessServerTransport transport() {
        var servlet = HttpServletStatelessServerTransport.builder()
                .messageEndpoint(PATH)
                .jsonMapper(Fields.MCP)
                .maxRequestSize(options.maxBytes())
                .contextExtractor(request -> McpTransportContext.create(Map.of(CALLER, request.getAttribute(CALLER))))
                .build();
        McpServer.sync(servlet)
                .serverInfo(Tools.NAME, Release.VERSION)
                .instructions(Tools.instructions())
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .immediateExecution(true)
                .validateToolInputs(false) // The tools name the field at fault themselves.
                .tools(Tools.all().stream()
                        .map(tool -> new SyncToolSpecification(
                                tool,
                                (context, request) ->
                                        Tools.call(() -> (Caller) context.get(CALLER), request, options.log())))
                        .toList())
                .build();
        return servlet;
    }

    private void handle(HttpCall call) {
        call.checkLength();
        checkVersion(call.http().header("MCP-Protocol-Version"));
        call.http().attribute(CALLER, call.caller().asSubject());
        var response = new Unrefusing(call.http().res());
        try {
            transport.get().service(call.http().req(), response);
        } catch (IOException | ServletException e) {
            throw new Problem(400, null, "the request was cut short");
        }
        if (response.refusal == 413) {
            throw call.tooLarge();
        }
        if (response.refusal != 0) {
            // A tool reports its own faults, so the SDK's 500 is for params that it could not read.
            throw new Problem(
                    400,
                    null,
                    "send one JSON-RPC request with its method's params, and accept application/json and text/event-stream");
        }
    }

    /** The SDK would answer as if it knew the revision, and a client falls back to an older one only after a 400. */
    private void checkVersion(@Nullable String asked) {
        List<String> known = transport.get().protocolVersions();
        if (asked != null && !known.contains(asked)) {
            throw new Problem(400, null, "MCP-Protocol-Version must be one of " + String.join(", ", known));
        }
    }

    /** Holds back the SDK's refusals, each of which is a stack trace. */
    private static final class Unrefusing extends HttpServletResponseWrapper {
        int refusal;

        Unrefusing(HttpServletResponse response) {
            super(response);
        }

        @Override
        public void setStatus(int status) {
            if (status >= 400) {
                refusal = status;
            } else {
                super.setStatus(status);
            }
        }

        @Override
        public void sendError(int status) {
            setStatus(status);
        }

        @Override
        public PrintWriter getWriter() throws IOException {
            return refusal == 0 ? super.getWriter() : new PrintWriter(Writer.nullWriter());
        }
    }
}
