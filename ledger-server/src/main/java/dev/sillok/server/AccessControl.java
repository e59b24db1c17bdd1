package dev.sillok.server;

import static java.util.Objects.requireNonNullElseGet;

import dev.sillok.Sillok;
import dev.sillok.ledger.Words;
import dev.sillok.record.custody.Token;
import dev.sillok.record.custody.Tokens;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.http.Route;
import dev.sillok.server.mcp.McpRoutes;
import dev.sillok.server.request.Problem;
import io.javalin.http.Context;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Checks each request's Host and Origin headers, then its bearer token and roles. */
final class AccessControl {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");
    private static final String TOKEN = Token.class.getName();
    private static final String BEARER = "bearer ";

    private final Sillok sillok;
    private final Tokens tokens;
    private final ServerOptions options;

    AccessControl(Sillok sillok, Tokens tokens, ServerOptions options) {
        this.sillok = sillok;
        this.tokens = tokens;
        this.options = options;
    }

    /** A page on another site can point its own name at this address, but cannot forge these two headers. */
    void checkSite(Context http) {
        String name = http.req().getServerName().toLowerCase(Locale.ROOT);
        if (!LOOPBACK.contains(name)
                && !name.equalsIgnoreCase(options.host())
                && !name.equals(http.req().getLocalAddr())
                && options.origins().stream().noneMatch(origin -> name.equals(origin.getHost()))) {
            throw new Problem(
                    403, "Host", "this server does not go by that name; `sillok serve --origin URL` adds one");
        }
        String origin = http.header("Origin");
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + http.header("Host"))
                && options.origins().stream().noneMatch(known -> origin.equalsIgnoreCase(known.toString()))) {
            throw new Problem(403, "Origin", "a page from another site may not call this server");
        }
    }

    /** Only from the header: a cookie would be sent for any page, and a query ends up in logs. */
    private Token token(Context http) {
        return Optional.ofNullable(http.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .flatMap(header -> tokens.find(header.substring(BEARER.length()).strip()))
                .filter(token -> sillok.serving().stands(token))
                .orElseThrow(() -> new Problem(
                        401, "Authorization", "send a valid bearer token; `sillok token create` makes one"));
    }

    /** Runs before routing, so that even an unknown path under these prefixes needs a token. */
    void authenticate(Context http) {
        if (http.path().startsWith("/api/") || http.path().startsWith(McpRoutes.PATH)) {
            http.attribute(TOKEN, token(http));
        }
    }

    Token authorize(Context http, Route route) {
        Token token = requireNonNullElseGet(http.attribute(TOKEN), () -> token(http));
        if (Collections.disjoint(token.roles(), route.roles())) {
            throw new Problem(
                    403,
                    null,
                    "this needs a token with one of these roles: " + Words.join(new TreeSet<>(route.roles())));
        }
        return token;
    }
}
