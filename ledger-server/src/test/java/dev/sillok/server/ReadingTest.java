package dev.sillok.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.Audit;
import dev.sillok.LoadedRun;
import dev.sillok.Sillok;
import dev.sillok.audit.LogFilter;
import dev.sillok.circuit.Verdict;
import dev.sillok.format.Format;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.server.TestServer.Reply;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.runs.Caller;
import dev.sillok.server.runs.LoadedRuns;
import dev.sillok.server.runs.RunQueue;
import dev.sillok.verify.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ReadingTest extends Served {
    private String text(Format format, RunReport report) {
        return new String(format.render(report), UTF_8);
    }

    @Test
    void eachFormatHasTheFacadesBytes() {
        String run = server.check(TestServer.CHECK);

        for (Format format : Format.values()) {
            assertThat(server.get(Role.SUBJECT, "/api/runs/latest/report?format=" + Words.of(format))
                            .text())
                    .isEqualTo(text(format, server.sillok().report(run)));
        }
        assertThat(server.get(
                                Role.SUBJECT,
                                "/api/runs/latest/report?at=" + over(run).at("/position"))
                        .at("/closed"))
                .isEqualTo("false");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/report?at=0"), 422, "at");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/report?confirm=m9"), 422, "confirm");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/report?reject=m9"), 422, "reject");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/report?on=2020"), 422, "on");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/why?claim=c9"), 404, "claim");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/merges?at=9"), 400, "at");
    }

    @Test
    void aKeptReportGivesWayToAResponseAndToARedactionByAnotherProcess() {
        String run = server.check(TestServer.CHECK);
        Supplier<String> latest = () ->
                server.get(Role.SUBJECT, "/api/runs/latest/report?at=latest").text();
        Supplier<String> entries =
                () -> server.get(Role.SUBJECT, "/api/entries?run=latest").text();
        assertThat(latest.get()).contains("cinema").doesNotContain("Closed for repairs");
        assertThat(entries.get()).contains("cinema");

        assertThat(server.post(
                                Role.SUBJECT,
                                "/api/runs/latest/responses",
                                "{\"claim\": \"c1\", \"text\": \"Closed for repairs\"}")
                        .status())
                .isEqualTo(201);
        assertThat(latest.get()).contains("Closed for repairs");
        assertThat(entries.get()).contains("Closed for repairs");
        assertThat(server.sillok().serving().issued(server.sillok().runs().get(0), Format.MD))
                .hasValue(Format.MD.render(server.sillok().report(run)));

        server.check(TestServer.CHECK);
        try (Sillok other = server.another()) {
            other.keeper().redactClaim(run, "c2", "asked for");
        }
        assertThat(server.get(Role.SUBJECT, "/api/runs/" + run + "/report?at=latest")
                        .text())
                .doesNotContain("cinema");
        assertThat(server.get(Role.SUBJECT, "/api/entries?run=" + run).text()).doesNotContain("cinema");
        assertThat(server.get(Role.SUBJECT, "/api/runs/" + run + "/report").text())
                .contains("noon")
                .doesNotContain("cinema");
        assertThat(folder.resolve("ledger/views")).isDirectoryNotContaining("glob:**held*");
    }

    @Test
    void aWaiverLetsAGatePassUntilItIsWithdrawn() {
        server.check(TestServer.CHECK);
        Supplier<String> passed = () ->
                server.get(Role.SUBJECT, "/api/runs/latest/gate?fail_on=any").at("/passed");
        String waiver = "{\"ids\": [\"c2\"], \"reason\": \"Seen on board.\"}";
        assertThat(passed.get()).isEqualTo("false");

        assertThat(server.post(Role.REVIEWER, "/api/runs/latest/waivers", waiver)
                        .status())
                .isEqualTo(201);
        assertThat(passed.get()).isEqualTo("true");
        assertThat(server.get(Role.SUBJECT, "/api/entries?run=latest&type=finding_waived")
                        .at("/entries/0/actor"))
                .isEqualTo("reviewer");

        server.post(Role.REVIEWER, "/api/runs/latest/waivers/withdraw", waiver);
        assertThat(passed.get()).isEqualTo("false");
        assertProblem(server.post(Role.REVIEWER, "/api/runs/latest/waivers", waiver.replace("c2", "c9")), 422, "ids");
        assertProblem(
                server.post(Role.REVIEWER, "/api/runs/latest/waivers", waiver.replace("}", ", \"until\": \"2001\"}")),
                422,
                "until");
        assertProblem(
                server.post(Role.REVIEWER, "/api/runs/latest/waivers", waiver.replace("Seen", "a".repeat(2_000))),
                422,
                "reason");
        assertProblem(server.get(Role.SUBJECT, "/api/runs/latest/gate"), 400, "fail_on");
    }

    @Test
    void anAlternateWritesNothingAndAConfirmationMakesItSo() throws IOException {
        Part[] corpus = {
            Part.of("claims", "governor/claims.csv"),
            Part.of("relations", "governor/relations.csv"),
            Part.of("merges", "governor/merges.csv")
        };
        assertProblem(server.send(form(Role.SUBJECT, "/api/coherence", corpus)), 403, "merges");
        String run = server.send(form(Role.REVIEWER, "/api/coherence?wait=60", corpus))
                .at("/run");
        String merge = server.get(Role.SUBJECT, "/api/runs/latest/merges").at("/merges/0/id");
        long entries = server.sillok().audit().size();

        JsonNode alternate = server.get(Role.SUBJECT, "/api/runs/latest/report?confirm=" + merge)
                .json();
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
        Reply delta =
                server.post(Role.REVIEWER, "/api/runs/latest/merges/confirm", "{\"merges\": [\"" + merge + "\"]}");

        assertThat(delta.json()).isEqualTo(alternate.get("delta"));
        assertThat(server.get(Role.SUBJECT, "/api/runs/latest/report?at=latest")
                        .json()
                        .get("findings"))
                .isEqualTo(alternate.get("findings"));
        assertThat(server.post(Role.REVIEWER, "/api/runs/latest/merges/reject", "{\"merges\": [\"" + merge + "\"]}")
                        .at("/decisions/0/status"))
                .isEqualTo("rejected");
        assertThat(server.post(
                                Role.REVIEWER,
                                "/api/runs/latest/merges",
                                "{\"kind\": \"relation\", \"a\": \"holds_office\", \"b\": \"date_of_birth\"}")
                        .at("/merges/0/status"))
                .isEqualTo("proposed");
        assertSound(run);
    }

    @Test
    void pagesOfEntriesAreTheLogUnderEveryFilter() {
        String run = server.check(TestServer.CHECK);
        Instant between =
                server.sillok().audit().log(LogFilter.ALL).toList().get(30).recordedAt();
        server.check(claims(3));
        Map<String, LogFilter> filters = Map.of(
                "",
                LogFilter.ALL,
                "&run=" + run,
                LogFilter.ALL.withRun(run),
                "&by=critic",
                new LogFilter(null, "critic", Set.of(), null, null),
                "&type=seal,run_closed&by=recorder",
                new LogFilter(null, "recorder", Set.of("seal", "run_closed"), null, null),
                "&since=" + between,
                new LogFilter(null, null, Set.of(), between, null),
                "&until=" + between,
                new LogFilter(null, null, Set.of(), null, between));

        filters.forEach((query, filter) -> {
            var paged = new ArrayList<String>();
            for (String from = "0"; !from.equals("null"); ) {
                Reply page = server.get(Role.AUDITOR, "/api/entries?limit=7&from=" + from + query);
                page.json()
                        .get("entries")
                        .forEach(entry -> paged.add(entry.get("hash").asText()));
                from = page.at("/next");
            }
            assertThat(paged)
                    .as(query)
                    .isNotEmpty()
                    .isEqualTo(server.sillok()
                            .audit()
                            .log(filter)
                            .map(line -> line.hash().toString())
                            .toList());
        });
        assertProblem(server.get(Role.AUDITOR, "/api/entries?by=critik"), 400, "by");
        assertProblem(server.get(Role.AUDITOR, "/api/entries?type=verdict"), 400, "type");
    }

    @Test
    void proofsVerifyWithoutTheLedger() {
        Reply kept = server.get(Role.SUBJECT, "/api/checkpoint");
        String position = over(server.check(TestServer.CHECK)).at("/position");
        VerifierKey key = VerifierKey.parse(kept.at("/key"));
        String included = server.get(Role.SUBJECT, "/api/proofs/" + position + "?format=text")
                .text();
        String grown = server.post(Role.SUBJECT, "/api/proofs", JsonOutput.line(Map.of("since", kept.at("/note"))))
                .at("/proof");

        assertThat(Audit.verifyProof(included.getBytes(UTF_8), new Trust(null, key, List.of()))
                        .ok())
                .isTrue();
        assertThat(Audit.verifyProof(
                                grown.getBytes(UTF_8),
                                new Trust(
                                        SignedCheckpoint.parse(kept.at("/note").getBytes(UTF_8)), key, List.of()))
                        .ok())
                .isTrue();
        assertProblem(server.get(Role.AUDITOR, "/api/proofs/999999"), 404, "position");
        assertProblem(server.post(Role.AUDITOR, "/api/proofs", "{\"since\": \"no checkpoint\"}"), 400, "since");
        assertProblem(
                server.post(
                        Role.AUDITOR,
                        "/api/proofs",
                        JsonOutput.line(Map.of("position", Long.parseLong(position), "checkpoint", kept.at("/note")))),
                422,
                "checkpoint");
    }

    @Test
    void aNewVerificationFindsWhatWasDamagedSinceTheLast() throws IOException {
        server.check(TestServer.CHECK);
        assertThat(server.get(Role.AUDITOR, "/api/verification?wait=60").at("/result/ok"))
                .isEqualTo("true");

        Path pack = folder.resolve("ledger/content.pack");
        Files.writeString(
                pack, Files.readString(pack, ISO_8859_1).replace("takes an hour", "takes one day"), ISO_8859_1);

        assertThat(server.post(Role.AUDITOR, "/api/verification?wait=60", "").at("/result/ok"))
                .isEqualTo("false");
    }

    @Test
    void metricsCountRequestsByRouteAndNotByWhatWasSent() {
        server.get(Role.SUBJECT, "/api/runs/unheard-of");

        await().untilAsserted(() -> assertThat(
                        server.get(Role.OPERATOR, "/api/metrics").text())
                .contains(
                        "sillok_http_requests_total{route=\"GET /api/runs/{run}\",status=\"404\"} 1",
                        "sillok_queue_runs 0",
                        "jvm_memory_used_bytes")
                .doesNotContain("unheard-of"));
    }

    @Test
    void aGateOnTheWorldListsItsClaimsUnderTheirWorldVerdict() {
        Report report = server.sillok().report(server.check(TestServer.CHECK));

        GateCheck.Outcome outcome =
                server.sillok().hold(report, new Policy(List.of(), Set.of(Verdict.UNRESOLVED), false, null));

        assertThat(report.claims().get(0).verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(outcome.failures().get(0).concerns().get(0).line()).startsWith("c1: world unresolved ");
    }

    @Test
    void aClosedRunIsReadOnceForAllUntilItChanges() {
        String run = server.check(TestServer.CHECK);
        var loadedRuns = new LoadedRuns();
        try (var runner = new RunQueue(server.sillok(), new ServerOptions())) {
            Function<Role, LoadedRun> read = role -> {
                var caller = new Caller(
                        server.sillok(),
                        server.sillok()
                                .keeper()
                                .tokens()
                                .find(server.token(role))
                                .orElseThrow(),
                        runner,
                        loadedRuns);
                return caller.load(caller.summary(run));
            };

            assertThat(read.apply(Role.AUDITOR)).isSameAs(read.apply(Role.SUBJECT));
            server.post(Role.SUBJECT, "/api/runs/latest/responses", "{\"text\": \"Seen on board.\"}");
            assertThat(read.apply(Role.AUDITOR).report(null).responses()).hasSize(1);
        }
    }
}
