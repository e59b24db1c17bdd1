package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import dev.sillok.Settings;
import dev.sillok.circuit.Verdict;
import dev.sillok.input.Inputs;
import dev.sillok.ledger.Role;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.run.Submission;
import dev.sillok.server.TestServer.Reply;
import dev.sillok.server.config.ServerOptions;
import dev.sillok.server.request.Fields;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UploadTest extends Served {
    private static final String SECRET = "The vault's code is 4417.";

    @Override
    void configure(Settings settings, ServerOptions options) {
        options.maxMegabytes(1);
    }

    private Report report(Reply accepted) {
        assertThat(accepted.at("/state")).as(accepted.text()).isEqualTo("finished");
        return server.sillok().report(accepted.at("/run"));
    }

    private Report upload(Part... parts) {
        return report(server.send(form(Role.SUBJECT, "/api/runs?wait=60", parts)));
    }

    @Test
    void anUploadIsReadAsTheSameFilesOnDiskAre() throws IOException {
        Inputs read = Inputs.read(
                List.of(FIXTURES.resolve("report/sources")),
                FIXTURES.resolve("report/report.md"),
                InputStream.nullInputStream(),
                notice -> {});
        Report direct =
                server.sillok().check(new Submission(read.claims(), read.sources()).takenFrom(read.manuscript()));

        Report sent = upload(
                Part.of("report", "report/report.md"),
                Part.of("sources", "report/sources/about.md"),
                Part.of("sources", "report/sources/fares.md"));

        assertThat(sent.claims()).hasSize(8).isEqualTo(direct.claims());
    }

    @Test
    void claimsComeAsSentencesRowsOrFilesOfAnyFormat() throws IOException {
        var docx = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(docx)) {
            zip.putNextEntry(new ZipEntry("word/document.xml"));
            zip.write("""
                    <w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>
                    <w:p><w:r><w:t>The ferry sails at noon.</w:t></w:r></w:p></w:body></w:document>""".getBytes(UTF_8));
        }
        String claim = "The ferry sails at noon.";
        List<Map<String, Object>> bodies = List.of(
                Map.of("claims", List.of(Map.of("id", "a", "text", claim, "sources", List.of("notes/timetable.txt")))),
                Map.of("claims", Map.of("name", "claims.csv", "text", "id,text\r\na," + claim + "\r\n")),
                Map.of("report", claim),
                Map.of("report", "<html><body><p>" + claim + "</p></body></html>"),
                Map.of("report", Map.of("name", "보고서.docx", "base64", docx.toByteArray())));

        for (Map<String, Object> given : bodies) {
            var body = new HashMap<>(given);
            body.put("sources", List.of(Map.of("name", "notes/timetable.txt", "text", claim)));
            assertThat(report(server.post(Role.SUBJECT, "/api/runs?wait=60", JsonOutput.line(body)))
                            .claims())
                    .extracting(ClaimResult::text, ClaimResult::verdict)
                    .containsExactly(tuple(claim, Verdict.SUPPORTED));
        }
        assertThat(upload(new Part("report", "보고서.docx", docx.toByteArray()))
                        .manuscript()
                        .name())
                .isEqualTo("보고서.docx");
    }

    @Test
    void aCaseFileIsTracedAndLeavesNoPathForARecheckToFollow() throws IOException {
        Report traced = upload(Part.of("case", "demo/case.json"));

        assertThat(traced.claims()).allMatch(ClaimResult::traced).isNotEmpty();
        assertThat(server.get(Role.AUDITOR, "/api/entries?type=sources_located")
                        .json()
                        .get("entries"))
                .isEmpty();
    }

    @Test
    void aReportCannotMakeTheServerReadItsFiles() throws IOException {
        Path file = Files.writeString(folder.resolve("vault.txt"), SECRET);
        Path relative = Path.of("").toAbsolutePath().relativize(file);
        String cites = Stream.of(file, file.toUri(), relative)
                .map(place -> "The vault has a code ([note](" + place + ")).")
                .collect(joining("\n\n"));

        Report report = upload(Part.text("report", "report.md", cites));

        assertThat(report.claims()).hasSize(3).noneMatch(ClaimResult::checked);
        assertThat(report.coverage().sourcesAdmitted()).isZero();
        for (Object place : List.of(file, file.toUri(), relative)) {
            assertProblem(
                    server.post(
                            Role.SUBJECT,
                            "/api/runs",
                            JsonOutput.line(Map.of("claims", List.of(SECRET), "sources", List.of(place.toString())))),
                    400,
                    "sources");
            assertProblem(
                    server.post(
                            Role.SUBJECT,
                            "/api/runs",
                            JsonOutput.line(Map.of(
                                    "claims",
                                    List.of(Map.of("id", "a", "text", SECRET, "sources", List.of(place.toString())))))),
                    422,
                    "claims");
            assertProblem(
                    server.send(form(
                            Role.SUBJECT,
                            "/api/runs",
                            Part.text("claims", null, SECRET),
                            Part.text("sources", place.toString(), "other words"))),
                    400,
                    "sources");
        }
        assertThat(file).hasContent(SECRET);
    }

    @Test
    void aReportCannotMakeTheServerFetchAPrivateAddress() throws IOException {
        var visits = new AtomicInteger();
        HttpServer intranet = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        intranet.createContext("/", exchange -> {
            visits.incrementAndGet();
            exchange.close();
        });
        intranet.start();
        String url = "http://127.0.0.1:" + intranet.getAddress().getPort();
        try (var online = TestServer.fetching(folder.resolve("online"))) {
            String run = online.check(JsonOutput.line(Map.of(
                    "report",
                    "The vault has a code ([note](" + url + "/cited)).",
                    "sources",
                    List.of(url + "/given"))));

            assertThat(online.get(Role.SUBJECT, "/api/runs/" + run + "/report")
                            .json()
                            .get("sources"))
                    .hasSize(2)
                    .allMatch(source -> source.toString().contains("not at a public address"));
            assertThat(visits).hasValue(0);
        } finally {
            intranet.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                            | 400 | report
            []                                                            | 400 | ``
            {"claims": [                                                  | 400 | ``
            {"report": "a", "report": "b"}                                | 400 | ``
            {"report": "It sails.", "claims": ["It sails."]}              | 400 | claims
            {"report": 7}                                                 | 400 | report
            {"report": "\\ud800"}                                         | 400 | report
            {"report": {"name": "r.pdf", "base64": "*"}}                  | 400 | report
            {"report": {"name": "r.pdf", "text": "no PDF"}}               | 422 | report
            {"claims": [{"id": "a"}]}                                     | 422 | claims
            {"claims": ["It sails."], "sources": [{"id": "s"}]}           | 422 | sources
            {"claims": ["It sails."], "as_of": "soon"}                    | 400 | as_of
            {"claims": ["It sails."], "max_calls": 100000}                | 400 | max_calls
            {"claims": ["It sails."], "subject": "nobody"}                | 422 | subject
            {"claims": ["It sails."], "model": "fast"}                    | 400 | model
            {"claims": ["It sails."], "judge": "codex"}                   | 400 | judge
            {"case": {}}                                                  | 422 | case
            """)
    void aFaultNamesItsFieldAndRecordsNothing(String body, int status, String field) {
        long entries = server.sillok().audit().size();

        assertProblem(server.post(Role.OPERATOR, "/api/runs", body), status, field);
        assertThat(server.sillok().audit().size()).isEqualTo(entries);
    }

    @Test
    void aClientThatIsStillSendingAlwaysGetsItsRefusal() {
        String large = "a".repeat(1_900_000);

        for (int attempt = 0; attempt < 100; attempt++) {
            assertProblem(server.post(Role.SUBJECT, "/api/runs", large), 413, "");
        }
    }

    @Test
    void whatIsNoRequestOfTheApiGetsAProblemToo() {
        Function<String, HttpRequest.Builder> typed = type -> server.request(server.token(Role.SUBJECT), "/api/runs")
                .header("Content-Type", type)
                .POST(HttpRequest.BodyPublishers.ofString("a=b"));

        assertProblem(server.send(typed.apply("text/plain")), 415, "Content-Type");
        assertProblem(server.send(typed.apply("multipart/form-data; boundary=x")), 400, "");
        assertProblem(server.send(typed.apply("multipart/form-data")), 400, "");
        assertProblem(server.get(Role.SUBJECT, "/api/nothing"), 404, "");
        assertProblem(server.get(Role.SUBJECT, "/api/runs?limt=1"), 400, "limt");
        assertProblem(server.get(Role.SUBJECT, "/mcp"), 405, "");
        assertThat(server.get(Role.SUBJECT, "/mcp").header("Allow")).isEqualTo("POST");
    }

    @ParameterizedTest
    @CsvSource({"13, 10", "5, 33"})
    void aCaseFileCannotAskForMoreThanAFieldCan(int rounds, int documents) throws IOException {
        var traced = (ObjectNode)
                Fields.JSON.readTree(FIXTURES.resolve("demo/case.json").toFile());
        traced.putObject("config")
                .put("max_rounds", rounds)
                .put("max_documents", documents)
                .put("max_decomposition_calls", documents);

        Reply refused = server.post(Role.SUBJECT, "/api/runs", JsonOutput.line(Map.of("case", traced)));

        assertProblem(refused, 422, "case");
        assertThat(refused.text()).contains("allows 12 rounds and 32 documents");
        assertThat(server.sillok().runs()).isEmpty();
    }
}
