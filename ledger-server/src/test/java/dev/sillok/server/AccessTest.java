package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.server.TestServer.Reply;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.http.Route;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest extends Served {
    @Override
    void configure(Settings settings, ServerOptions options) {
        options.origin("https://sillok.example");
    }

    /** The roles of each operation, as the description has them. */
    private Map<String, Set<Role>> described() {
        var described = new TreeMap<String, Set<Role>>();
        for (var path : server.send(server.request(null, "/openapi.json"))
                .json()
                .get("paths")
                .properties()) {
            path.getValue()
                    .forEachEntry((method, operation) -> described.put(
                            method.toUpperCase(Locale.ROOT) + " " + path.getKey(),
                            operation
                                    .path("x-roles")
                                    .valueStream()
                                    .map(role -> Words.parse(Role.class, role.asText()))
                                    .collect(toSet())));
        }
        return described;
    }

    @Test
    void theDescriptionHasEveryRouteWithItsRolesAndNoOther() {
        Map<String, Set<Role>> routes = server.server().routes().stream()
                .filter(route -> !route.roles().isEmpty()
                        || Set.of("/health", "/openapi.json").contains(route.path()))
                .collect(toMap(Route::name, Route::roles));

        assertThat(described()).isEqualTo(routes);
    }

    @Test
    void everyRouteAdmitsItsRolesAndNoOtherAndNobodyWithoutAToken() {
        String run = server.check(TestServer.CHECK);
        String position = over(run).at("/position");
        long entries = server.sillok().audit().size();
        described().forEach((name, roles) -> {
            String path = name.split(" ")[1]
                    .replace("{run}", run)
                    .replace("{position}", position)
                    .replaceAll("\\{\\w+}", "0");
            Function<@Nullable String, Reply> call = token ->
                    server.send(server.request(token, path.equals("/api/entries") ? path + "?run=" + run : path)
                            .header("Content-Type", "application/json")
                            .method(
                                    name.split(" ")[0],
                                    name.startsWith("GET")
                                            ? HttpRequest.BodyPublishers.noBody()
                                            : HttpRequest.BodyPublishers.ofString("{}")));
            assertThat(call.apply(null).status()).as(name).isEqualTo(roles.isEmpty() ? 200 : 401);
            for (Role role : Role.values()) {
                int status = call.apply(server.token(role)).status();
                if (roles.isEmpty() || roles.contains(role)) {
                    assertThat(status)
                            .as("%s as %s", name, role)
                            .isLessThan(500)
                            .isNotIn(401, 403);
                } else {
                    assertThat(status).as("%s as %s", name, role).isEqualTo(403);
                }
            }
        });
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
        assertThat(server.send(server.request(null, "/api/runs").method("HEAD", HttpRequest.BodyPublishers.noBody()))
                        .status())
                .isEqualTo(401);
    }

    @Test
    void aTokenIsKeptOnlyAsAHashAndEndsWithItsRevocationOrItsActors() throws IOException {
        String token = server.enrol("agent");
        String forged = token.substring(0, token.length() - 64) + "0".repeat(64);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(new String(Files.readAllBytes(file), UTF_8))
                        .doesNotContain(token.substring(token.length() - 64));
            }
        }
        assertThat(server.send(server.request(token, "/api/me")).at("/actor")).isEqualTo("agent");
        assertProblem(server.send(server.request(forged, "/api/me")), 401, "Authorization");

        try (Sillok other = server.another()) {
            other.keeper().revoke("agent", "retired");
            other.keeper().tokens().revoke(server.get(Role.AUDITOR, "/api/me").at("/id"));
        }
        assertProblem(server.send(server.request(token, "/api/me")), 401, "Authorization");
        assertThat(server.get(Role.AUDITOR, "/api/me").header("WWW-Authenticate"))
                .isEqualTo("Bearer");
    }

    @Test
    void aTokenHasNoRoleThatItsActorLacksAndALentOneEndsWithTheServer() {
        assertThatThrownBy(() -> server.sillok().keeper().issueToken("subject", Set.of(Role.REVIEWER)))
                .isInstanceOf(Refusal.class);
        String lent = server.server().lendToken();
        assertThat(server.send(server.request(lent, "/api/me")).at("/actor")).isEqualTo("operator");

        server.restart();
        assertThat(server.send(server.request(lent, "/api/me")).status()).isEqualTo(401);
    }

    @Test
    void aSubjectLearnsNothingOfAnothersRuns() {
        String own = server.check(TestServer.CHECK);
        Reply others = server.post(server.enrol("rival"), "/api/runs?wait=60", TestServer.CHECK);
        String run = others.at("/run");

        server.server().routes().stream()
                .filter(route -> route.path().contains("{run}") && route.roles().contains(Role.SUBJECT))
                .forEach(route -> {
                    String path = route.path().replace("{run}", run).replaceAll("\\{\\w+}", "0")
                            + (route.path().endsWith("why")
                                    ? "?claim=c1"
                                    : route.path().endsWith("gate") ? "?fail_on=any" : "");
                    assertProblem(
                            route.name().startsWith("GET")
                                    ? server.get(Role.SUBJECT, path)
                                    : server.post(Role.SUBJECT, path, "{}"),
                            404,
                            "run");
                });
        assertThat(server.get(Role.SUBJECT, "/api/runs").json().findValuesAsText("run"))
                .containsExactly(own);
        assertThat(server.get(Role.SUBJECT, "/api/runs/latest").at("/run")).isEqualTo(own);
        assertThat(server.get(Role.SUBJECT, "/api/runs/latest/why?claim=c1").text())
                .doesNotContain(run);
        assertThat(server.get(Role.AUDITOR, "/api/runs/" + own + "/why?claim=c1")
                        .text())
                .contains(run);
        assertProblem(server.get(Role.SUBJECT, "/api/runs?subject=rival"), 403, "subject");
        assertProblem(server.get(Role.SUBJECT, "/api/entries"), 403, "run");
        assertProblem(server.get(Role.SUBJECT, "/api/entries?run=" + run), 404, "run");
        assertProblem(server.get(Role.SUBJECT, "/api/proofs/" + others.at("/position")), 403, "position");
        assertProblem(
                server.post(Role.SUBJECT, "/api/runs", "{\"claims\": [\"It sails.\"], \"subject\": \"rival\"}"),
                403,
                "subject");
    }

    @Test
    void aSubjectSeesNoDraftUntilItsRunCloses() {
        String run = holdRun(TestServer.CHECK);
        String path = "/api/runs/" + run;
        String draft =
                server.get(Role.AUDITOR, "/api/entries?type=claim_frozen").at("/entries/0/position");

        assertThat(server.get(Role.AUDITOR, path + "/report").status()).isEqualTo(200);
        for (String hidden : List.of(
                path + "/report",
                path + "/report?at=latest",
                path + "/why?claim=c1",
                path + "/merges",
                path + "/gate?fail_on=any",
                "/api/proofs/" + draft)) {
            assertProblem(server.get(Role.SUBJECT, hidden), 403, "");
        }
        assertThat(server.get(Role.SUBJECT, path).json().get("verdicts").isNull())
                .isTrue();
        assertThat(server.get(Role.SUBJECT, "/api/entries?run=" + run).text())
                .contains("run_opened")
                .doesNotContain("claim_frozen");

        server.judge.release();
        assertThat(over(run).at("/verdicts/supported")).isEqualTo("1");
        assertThat(server.get(Role.SUBJECT, "/api/entries?run=" + run).text()).contains("claim_frozen");
    }

    @Test
    void aReviewerWaivesNothingInItsOwnCase() {
        server.sillok().keeper().enrol("both", Set.of(Role.SUBJECT, Role.REVIEWER), null);
        String token = server.sillok().keeper().issueToken("both", Set.of()).secret();
        server.post(token, "/api/runs?wait=60", TestServer.CHECK);

        assertProblem(
                server.post(token, "/api/runs/latest/waivers", "{\"ids\": [\"c2\"], \"reason\": \"Trust me.\"}"),
                403,
                "");
    }

    @ParameterizedTest
    @CsvSource({
        "https://elsewhere.example,403",
        "null,403",
        "http://127.0.0.1:1,403",
        "https://sillok.example.elsewhere.example,403",
        "https://sillok.example,200",
        "own,200"
    })
    void aPageFromAnotherSiteIsRefusedEvenWithAToken(String origin, int status) {
        for (String path : List.of("/health", "/api/me")) {
            assertThat(server.send(server.request(server.token(Role.OPERATOR), path)
                                    .header("Origin", origin.replace("own", server.url())))
                            .status())
                    .isEqualTo(status);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "elsewhere.example,403",
        "localhost.elsewhere.example,403",
        "192.0.2.1,403",
        "localhost:80,200",
        "sillok.example,200",
        "a b,400"
    })
    void onlyTheServersOwnNamesPassAsHost(String host, int status) throws IOException {
        URI url = URI.create(server.url());
        try (var socket = new Socket(url.getHost(), url.getPort())) {
            socket.getOutputStream()
                    .write(("GET /health HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains(status == 200 ? "application/json" : "application/problem+json");
        }
    }

    @Test
    void aForkEndsTheTokensOfAServerThatIsRunning() {
        try (Sillok other = server.another()) {
            other.keeper().fork("restored");
            String fresh = other.keeper().issueToken("subject", Set.of()).secret();

            assertProblem(server.get(Role.SUBJECT, "/api/me"), 401, "Authorization");
            assertThat(server.send(server.request(fresh, "/api/me")).at("/actor"))
                    .isEqualTo("subject");
        }
    }

    @Test
    void aLentTokenCanHaveFewerRolesThanItsActor() {
        String lent = server.server().lendToken(Role.REVIEWER);

        assertThat(server.send(server.request(lent, "/api/metrics")).status()).isEqualTo(403);
    }

    @Test
    void everyRouteRefusesAParameterThatItDoesNotTake() {
        String run = server.check(TestServer.CHECK);
        long entries = server.sillok().audit().size();

        server.server().routes().stream().filter(route -> !route.isOpen()).forEach(route -> {
            Role role = Collections.min(route.roles());
            String path = route.path().replace("{run}", run).replace("{position}", "0") + "?wiat=1";
            assertProblem(
                    route.name().startsWith("GET")
                            ? server.get(role, path)
                            : server.post(role, path, "{\"text\": \"Seen.\"}"),
                    400,
                    "wiat");
        });
        for (String path : List.of("/api/verification", "/api/runs/latest/cancel")) {
            assertProblem(server.post(Role.OPERATOR, path, "{\"wait\": 1}"), 400, "wait");
        }
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
    }
}
