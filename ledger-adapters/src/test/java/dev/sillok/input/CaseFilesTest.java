package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import dev.sillok.input.files.Limits;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Imprint;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseFilesTest {
    private static final String TARGET = """
            "target": {"id": "t", "text": "It rained.", "as_of": "2026-01-03T00:00:00+02:00"}""";
    private static final String LOOP =
            """
            {%s,
             "materials": [%s,
                           %s],
             "initial_version_ids": ["a"],
             "config": {"max_rounds": 4, "max_documents": 20, "max_decomposition_calls": 9}}
            """.formatted(TARGET, material("a", "It rained."), material("b", "Gauge log: rain."));

    private static String material(String id, String content) {
        return """
                {"version_id": "%s", "url": "https://%<s.example/", "content": "%s", "issuer": "Gazette", \
                "retrieved_at": "2026-01-02T00:00:00Z", "available_at": "2026-01-01T00:00:00Z", "availability_basis": "archive"}""".formatted(id, content);
    }

    private static Submission read(String json) {
        return CaseFiles.read(Path.of("-"), new ByteArrayInputStream(json.getBytes(UTF_8)));
    }

    private static Tracing<String> tracing(Submission submission) {
        return requireNonNull(submission.claims().get(0).tracing());
    }

    @Test
    void aDoubleLoopCaseIsDeliveredOnlyItsInitialVersion() {
        Submission read = read(LOOP);

        var tracing = new Tracing<>("a", List.of(List.of("a")), List.of(), Layer.WORLD, new Budget(4, 9, 36, 600));
        assertThat(read.claims())
                .containsExactly(new Claim(
                        "t", "It rained.", Instant.parse("2026-01-02T22:00:00Z"), List.of("a", "b"), tracing));
        assertThat(read.sources().get(1))
                .isEqualTo(new Source(
                        new Imprint(
                                "b",
                                "https://b.example/",
                                null,
                                "Gazette",
                                null,
                                null,
                                Instant.parse("2026-01-01T00:00:00Z")),
                        "Gauge log: rain.",
                        null,
                        new Source.Availability(Instant.parse("2026-01-02T00:00:00Z"), "archive")));
    }

    @Test
    void roundsAreDeliveriesAndAVersionRetrievedAgainComesOnce() {
        String again = material("a", "x").replace("01-02", "02-02");
        String target = TARGET.replace(
                "}", ", \"source_version_id\": \"b\", \"assessment_mode\": \"evidence\", \"evidence_scope\": [\"a\"]}");

        Submission read = read("{%s, \"rounds\": [[%s], [], [%s, %s]]}"
                .formatted(target, material("a", "x"), again, material("b", "y")));

        assertThat(tracing(read))
                .isEqualTo(new Tracing<>(
                        "b",
                        List.of(List.of("a"), List.of(), List.of("b")),
                        List.of("a"),
                        Layer.EVIDENCE,
                        new Budget(5, 30, 120, 600)));
    }

    @Test
    void theCasesOfAPoolShareOnlyWhatTheyDescribeAlike() {
        String one = LOOP.replaceFirst("\\{", "{\"id\": \"one\", ");
        String two = one.replace("\"one\"", "\"two\"").replace("rain.", "dry.");

        Submission read = read("{\"benchmark_id\": \"p\", \"cases\": [%s, %s]}".formatted(one, two));

        assertThat(read.sources()).extracting(Source::id).containsExactly("a", "one/b", "two/b");
        assertThat(read.claims())
                .extracting(Claim::id, Claim::sources)
                .containsExactly(tuple("one", List.of("a", "one/b")), tuple("two", List.of("a", "two/b")));
        assertThatThrownBy(() -> read("{\"benchmark_id\": \"p\", \"cases\": [%s, %<s]}".formatted(one)))
                .hasMessageContainingAll("cases[1].id", "duplicate id");
    }

    @Test
    void anEarlyRiskCaseNeedsLessAndIsDeliveredEverything() {
        Submission read =
                read("""
                {"target": {"text": "It rained.", "as_of": "2026-01-03T00:00:00Z", "source_version_id": "b", "note": 1}, "materials": [%s, %s]}""".formatted(material("a", "x"), material("b", "y")).replace("retrieved_at", "seen"));

        assertThat(read.claims()).extracting(Claim::id).containsExactly("c1");
        assertThat(tracing(read).start()).isEqualTo("b");
        assertThat(tracing(read).deliveries()).containsExactly(List.of("a", "b"));
    }

    @Test
    void aNewsItemIsTracedFromItsOwnPageAndFetchedOnlyWithoutMaterials() {
        String item =
                "{\"news\": [{\"id\": \"n\", \"text\": \"Storm.\", \"url\": \"https://b.example/\"%s}], \"config\": {\"depth\": 0}}";

        Submission read = read(item.formatted(", \"claims\": [\"It rained.\", \"It blew.\"], \"materials\": [%s, %s]"
                .formatted(material("a", "x"), material("b", "y"))));

        assertThat(read.claims()).extracting(Claim::id).containsExactly("n:c1", "n:c2");
        assertThat(tracing(read))
                .isEqualTo(
                        new Tracing<>("b", List.of(List.of("b")), List.of(), Layer.WORLD, new Budget(9, 8, 32, 600)));
        assertThat(read(item.formatted("")).sources()).containsExactly(Source.at("https://b.example/"));
        assertThatThrownBy(() -> read("{\"news\": [{\"id\": \"n\", \"text\": \"Storm.\"}]}"))
                .hasMessageContainingAll("news[0]", "needs a \"url\" or");
        assertThatThrownBy(() -> read(item.formatted("").replace("0}", "4}")))
                .hasMessageContainingAll("config.depth", "0 to 3");
    }

    @Test
    void howAFileWasSavedDoesNotMatter() {
        String reordered = LOOP.replace(TARGET + ",", "").replace("9}}", "9}, " + TARGET + "}");

        assertThat(read("\uFEFF" + reordered.replace("\n", "\r\n"))).isEqualTo(read(LOOP));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "id": "t",           |                         | line 1, field "target.id": missing
            "id": "t"            | "id": 7                 | line 1, field "target.id": expected a string
            "id": "t"            | "id": "t", "mode": 1    | line 1, field "target.mode": unknown
            "id": "t"            | "id": "t", "assessment_mode": "both"       | field "target.assessment_mode": "both" is not one of
            "id": "t"            | "id": "t", "source_version_id": "z"        | field "target.source_version_id": no material
            "id": "t"            | "id": "t", "evidence_scope": ["a", "a"]    | field "target.evidence_scope[1]": duplicate id
            "id": "t"            | "id": "t", "id": "u"    | line 1: not valid JSON
            +02:00               |                         | line 1, field "target.as_of": "2026-01-03T00:00:00" is not a time with an offset
            Gauge log: rain.     |                         | line 3, field "materials[1].content": cannot be blank
            archive              |                         | line 2, field "materials[0].availability_basis": cannot be blank
            "issuer"             | "publisher"             | line 2, field "materials[0].publisher": unknown
            "version_id": "b"    | "version_id": "a"       | line 3, field "materials[1].version_id": version_id_collision
            ["a"]                | ["a", "b"]              | line 4, field "initial_version_ids": expected a list of 1, but it has 2
            ["a"]                | ["z"]                   | line 4, field "initial_version_ids[0]": no material
            initial_version_ids  | initial_version_id      | line 4, field "initial_version_id": unknown
            2026-01-03           | 2025-01-03              | excludes (version_available_after_as_of)
            "max_rounds": 4      | "max_rounds": 1001      | line 5, field "config.max_rounds": must be 1 to 1,000
            "max_rounds": 4      | "max_rounds": 4.5       | line 5, field "config.max_rounds": expected a whole number
            "max_documents": 20  | "max_documents": 0      | line 5, field "config.max_documents": must be 1 to
            "max_rounds": 4      | "reanalyze_existing_versions": "no" | expected true or false
            9}}                  | 9}} {}                  | line 5: expected one JSON object
            9}}                  | 9}                      | not valid JSON
            "target"             | "claim"                 | not a case file
            """)
    void aFaultIsRefusedByLineAndField(String good, @Nullable String bad, String message) {
        assertThatThrownBy(() -> read(LOOP.replace(good, bad == null ? "" : bad)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("standard input, line", message);
    }

    @Test
    void whatIsNoCaseAtAllIsRefused() {
        assertThatThrownBy(() -> read(" ")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> read("[]")).hasMessageContaining("expected an object, but found a list");
        assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("50 levels of nesting");
        assertThatThrownBy(() -> read("[" + "0,".repeat(Limits.ROW_TOKENS) + "0]"))
                .hasMessageContaining("over the limit");
    }

    @Test
    void aTracingCannotReachPastItsClaimsSources() {
        Submission read = read(LOOP);
        var narrowed = new Claim("t", "It rained.", null, List.of("b"), tracing(read));

        assertThatThrownBy(() -> new Submission(List.of(narrowed), read.sources()))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not among its sources");
    }

    @Test
    void theFixturesAreRead() {
        assertThat(CaseFiles.read(Path.of("../fixtures/traces/cases.json"), InputStream.nullInputStream())
                        .claims())
                .hasSize(24);
    }
}
