package dev.sillok.server;

import com.google.common.base.Suppliers;
import dev.sillok.ledger.Role;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** MCP over streamable HTTP. It keeps no sessions: each request bears its token, and a restart loses nothing. */
final class McpRoutes {
    static final String PATH = "/mcp";
    private static final String CALLER = Caller.class.getName();

    private final ServerOptions options;
    private final Supplier<HttpServletStatelessServerTransport> transport = Suppliers.memoize(this::transport);

    McpRoutes(ServerOptions options) {
        this.options = options;
    }

    List<Route> routes() {
        return List.of(Route.post(PATH, Set.of(Role.SUBJECT), this::handle));
    }

    private HttpServletStatelessServerTransport transport() {
        var servlet = HttpServletStatelessServerTransport.builder()
                .messageEndpoint(PATH)
                .maxRequestSize(options.maxBytes)
                .contextExtractor(request -> McpTransportContext.create(Map.of(CALLER, request.getAttribute(CALLER))))
                .build();
        McpServer.sync(servlet)
                .serverInfo(Tools.NAME, Tools.version())
                .instructions(Tools.instructions())
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .immediateExecution(true)
                .validateToolInputs(false) // The tools name the field at fault themselves.
                .tools(Tools.all().stream()
                        .map(tool -> new SyncToolSpecification(
                                tool,
                                (context, request) ->
                                        Tools.call(() -> (Caller) context.get(CALLER), request, options.log)))
                        .toList())
                .build();
        return servlet;
    }

    private void handle(Call call) {
        call.checkLength();
        call.http().attribute(CALLER, call.caller().asSubject());
        try {
            transport.get().service(call.http().req(), call.http().res());
        } catch (IOException | ServletException e) {
            throw new Problem(400, null, "the request was cut short");
        }
    }
}
