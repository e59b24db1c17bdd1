package dev.sillok.server.http;

import dev.sillok.ledger.Role;
import io.javalin.http.HandlerType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One method and path, with the roles that may call it. The server checks the token before the handler runs. Each route
 * under {@code /api/} is also described in {@code openapi.yaml}.
 *
 * @param path with parameters in braces, such as {@code /api/runs/{run}}
 * @param roles any one of them is enough; none, if the route is open
 * @param query the parameters that it takes. Any other is refused, as a misspelt one must not pass for its default.
 */
public record Route(HandlerType method, String path, Set<Role> roles, List<String> query, Consumer<HttpCall> handler) {
    public static final Set<Role> ANY_ROLE = Set.of(Role.values());
    public static final Set<Role> NOT_SUBJECTS = Set.copyOf(EnumSet.complementOf(EnumSet.of(Role.SUBJECT)));
    public static final Set<Role> SUBMITTERS = Set.of(Role.OPERATOR, Role.REVIEWER, Role.SUBJECT);
    public static final Set<Role> VERIFIERS = Set.of(Role.OPERATOR, Role.REVIEWER, Role.AUDITOR);

    public Route {
        if (roles.isEmpty() && path.startsWith("/api/")) {
            throw new IllegalArgumentException(path + " is under /api/, and must name its roles");
        }
    }

    /** For what holds no ledger data. Its query is not looked at: that of the viewer's shell is for the script. */
    public static Route open(String path, Consumer<HttpCall> handler) {
        return get(path, Set.of(), handler);
    }

    public static Route get(String path, Set<Role> roles, Consumer<HttpCall> handler) {
        return new Route(HandlerType.GET, path, roles, List.of(), handler);
    }

    public static Route post(String path, Set<Role> roles, Consumer<HttpCall> handler) {
        return new Route(HandlerType.POST, path, roles, List.of(), handler);
    }

    public Route taking(String... parameters) {
        return new Route(method, path, roles, List.of(parameters), handler);
    }

    public boolean isOpen() {
        return roles.isEmpty();
    }

    /** Such as {@code GET /api/runs/{run}}. */
    public String name() {
        return method.name() + " " + path;
    }
}
