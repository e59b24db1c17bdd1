package dev.sillok;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusPart;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.Format;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.Schema;
import dev.sillok.record.Streams;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.custody.Keyring;
import dev.sillok.replay.Replay;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.View;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A recorder can issue any bytes, and any run can claim other rules. Neither may hide what the events say. */
class IssuedReportTest extends Desk {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String REPORT = "47f862cc03a7";
    private static final String RIVALS = "dc35be234e07";
    private static final String GOVERNOR = "77ebe97c372a";
    private static final String FIGURES = "62bd9bbec719";

    static Stream<Arguments> forgeries() {
        return Stream.of(
                arguments(
                        "a verdict",
                        REPORT,
                        json(report -> at(report, "/claims/1").put("verdict", "supported")),
                        "\"supported\" at /claims/1/verdict"),
                arguments(
                        "a world verdict",
                        RIVALS,
                        json(report -> at(report, "/claims/0").put("world", "supported")),
                        "/claims/0/world"),
                arguments(
                        "a quote",
                        REPORT,
                        json(report -> at(report, "/claims/1/evidence/0").put("quote", "It has 21 stops.")),
                        "/claims/1/evidence/0/quote"),
                arguments(
                        "a quote left out",
                        RIVALS,
                        json(report -> report.withArray("/claims/0/evidence").remove(1)),
                        "1 at /claims/0/evidence"),
                arguments(
                        "a claim left out",
                        REPORT,
                        json(report -> report.withArray("/claims").remove(7)),
                        "7 at /claims"),
                arguments(
                        "the counts",
                        REPORT,
                        json(report -> at(report, "/coverage/verdicts").put("contradicted", 0)),
                        "/coverage/verdicts"),
                arguments(
                        "a citation's fault left out",
                        REPORT,
                        json(report -> report.withArray("/findings").remove(0)),
                        "lacks a finding that the events give: misattributed"),
                arguments(
                        "a citation's fault renamed",
                        REPORT,
                        json(report -> at(report, "/findings/0").put("rule", "uncited")),
                        "events do not give: uncited"),
                arguments(
                        "rival figures left out",
                        RIVALS,
                        json(report -> report.withArray("/findings").removeAll()),
                        "lacks a finding"),
                arguments(
                        "rival years left out",
                        FIGURES,
                        json(report -> report.withArray("/findings").remove(2)),
                        "lacks a finding"),
                arguments(
                        "a contradiction left out",
                        GOVERNOR,
                        json(report -> report.withArray("/findings").removeAll()),
                        "lacks a finding"));
    }

    static Stream<Arguments> moreForgeries() {
        return Stream.of(
                arguments(
                        "a contradiction made conditional",
                        RIVALS,
                        json(report -> report.withArray("/findings/0/requires")
                                .addArray()
                                .add("m1")),
                        "lacks a finding"),
                arguments(
                        "a finding's quote",
                        RIVALS,
                        json(report ->
                                at(report, "/findings/0/statements/1/claims/0").put("quote", "It carries 24.")),
                        "events do not give"),
                arguments(
                        "a finding's row",
                        FIGURES,
                        json(report -> at(report, "/findings/0/statements/0").put("object", "9 million")),
                        "events do not give"),
                arguments(
                        "a verdict in the text",
                        REPORT,
                        replacing("text", "CONTRADICTED  c2", "SUPPORTED     c2"),
                        "text does not give claim \"c2\""),
                arguments(
                        "a verdict in the Markdown",
                        REPORT,
                        replacing("md", "c2: contradicted", "c2: supported"),
                        "md does not give claim \"c2\""),
                arguments(
                        "a claim left out of the text",
                        REPORT,
                        replacing("text", "[51d9912fbe34]", ""),
                        "text lacks claim \"c2\""),
                arguments(
                        "a quote in the text",
                        REPORT,
                        replacing("text", "has 18 stops", "has 21 stops"),
                        "text does not give claim \"c2\""),
                arguments(
                        "a quote added to the Markdown",
                        REPORT,
                        replacing("md", "## Claims", "## Claims\n\n> All is well."),
                        "md quotes words"),
                arguments(
                        "the counts in the text",
                        REPORT,
                        replacing("text", "2 contradicted", "0 contradicted"),
                        "does not count 2 contradicted"),
                arguments(
                        "a finding left out of the text",
                        RIVALS,
                        replacing("text", "fbee0b913855c", ""),
                        "text lacks the finding"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"forgeries", "moreForgeries"})
    void anIssuedReportThatDisagreesWithItsEventsDiffers(
            String what, String run, Consumer<Map<String, String>> forgery, String finding) throws IOException {
        reissue(run, forgery);

        for (Replay replay : List.of(with(sillok -> sillok.replay(run)), with(sillok -> sillok.execute(run)))) {
            assertThat(replay.outcome()).isEqualTo(Replay.Outcome.DIFFERS);
            assertThat(replay.findings()).anyMatch(line -> line.contains(finding));
            assertThat(replay.report().edition().issued())
                    .as("the bytes that it prints are not the forged ones")
                    .isEmpty();
        }
    }

    @Test
    void whatAnOldRunMadeOfFiguresComesFromItsReportAndNotFromTodaysCode() throws IOException {
        reissue(RIVALS, json(report -> {
            report.withArray("/claims/0/provenance/trail/0/figures").removeAll().add("eighteen cars");
            at(report, "/claims/0/provenance/values/0").put("value", "a dozen and a half");
            at(report, "/findings/0").put("severity", "normal");
        }));

        Report report = with(sillok -> sillok.report(RIVALS));

        assertThat(report.claims().get(0).provenance().trail().get(0).figures()).containsExactly("eighteen cars");
        assertThat(report.claims().get(0).provenance().values().get(0).value()).isEqualTo("a dozen and a half");
        assertThat(report.findings().get(0).severity()).isEqualTo(Finding.Severity.NORMAL);
        assertThat(report.edition().caveat()).isNull();
    }

    @Test
    void aFindingThatAnotherReadingOfFiguresCouldExplainIsNamedAndIsNoFault() throws IOException {
        String id = "f81f5fc17542b"; // 2,400,000 against 3.1 million
        reissue(
                FIGURES,
                json(report -> report.withArray("/findings")
                        .removeIf(finding -> finding.get("id").asText().equals(id))));

        Replay replay = with(sillok -> sillok.replay(FIGURES));

        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(replay.findings()).last().asString().contains("as today's rules read figures", "[[a], [c]]");
        assertThat(replay.report().findings())
                .extracting(Finding::id)
                .hasSize(3)
                .doesNotContain(id);
    }

    @Test
    void aRunThatRecordedItsValuesGetsNoSuchAllowanceWhateverRulesItNames() {
        var claims = List.of(
                new StructuredClaim("a", "Quillhaven", "population", "2,400,000", Period.UNDATED, ""),
                new StructuredClaim("b", "Quillhaven", "population", "3.1 million", Period.UNDATED, ""));
        var corpus = new Corpus(claims, List.of(new Relation("population", Relation.Cardinality.FUNCTIONAL)));
        check(STORY);
        append("operator", "run/false", new CoherenceOpened("subject", 2, 0, 2, 0, 0, null, false, 1, "0.1.0"));
        for (int part = 0; part < 2; part++) {
            append(
                    "operator",
                    "corpus/false/" + part,
                    new CorpusPart().decide(corpus.parts().get(part)).toArray(Event[]::new));
        }
        append("recorder", "run/false", new RunClosed());
        RunReport honest = with(sillok -> sillok.project("false", View.ISSUED));
        Map<String, String> formats = texts(Format.renderAll(honest));
        json(report -> report.withArray("/findings").removeAll()).accept(formats);
        append("recorder", "run/false", new ReportIssued(honest.checkpoint(), contents(formats), 1, "0.1.0"));

        assertThat(honest.findings()).hasSize(1);
        assertThat(with(sillok -> sillok.replay("false")).outcome()).isEqualTo(Replay.Outcome.DIFFERS);
    }

    @Test
    void aReportThatIsNoJsonIsDamage() throws IOException {
        reissue(RIVALS, replacing("json", "\"claims\"", ""));

        assertThatThrownBy(() -> with(sillok -> sillok.replay(RIVALS)))
                .isInstanceOf(Damage.class)
                .hasMessageContaining("JSON cannot be read");
    }

    @Test
    void aRedactionStopsOnlyItsOwnRunsBytesFromBeingServed() {
        String kept = check(new Submission(List.of(ARCHES), List.of(BRIDGE))).run();
        String redacted = check(new Submission(List.of(POND), List.of(MILL))).run();
        with(sillok -> sillok.keeper().redactSource(redacted, MILL.id(), "Asked for."));

        Function<String, Optional<byte[]>> served = run ->
                with(sillok -> sillok.serving().issued(sillok.serving().run(run).orElseThrow(), Format.JSON));
        assertThat(served.apply(kept)).isPresent();
        assertThat(served.apply(redacted)).isEmpty();
    }

    /** Makes a ledger of the frozen one's commits up to a run's close, and has its recorder issue other bytes. */
    private void reissue(String run, Consumer<Map<String, String>> change) throws IOException {
        ReportIssued honest;
        Map<String, String> formats;
        try (FileStore frozen = FileStore.open(
                        new Folder(copy(Path.of("../fixtures/rules-1/ledger"), root.resolve("frozen"))));
                FileStore cut = FileStore.open(new Folder(ledger()).create())) {
            var old = new Ledger(
                    frozen,
                    Schema.TYPES,
                    new AuthorityGate(Schema.TYPES, new Keyring(home(), "")),
                    InstantSource.system());
            honest = (ReportIssued)
                    old.lastCommit(Streams.RUN.stream(run)).get(0).event();
            formats = texts(honest.formats());
            frozen.commitsFrom(0)
                    .takeWhile(commit -> commit.position() < honest.checkpoint().size())
                    .forEach(commit -> cut.exclusively(() -> {
                        cut.append(
                                commit.sealed(),
                                commit.entries().stream()
                                        .flatMap(entry -> entry.content().stream())
                                        .distinct()
                                        .collect(toMap(
                                                hash -> hash,
                                                hash -> frozen.content(hash).orElseThrow())));
                        return true;
                    }));
        }
        Files.writeString(
                Files.createDirectories(home().resolve("keys")).resolve("founding"),
                "the fictional secret of the rules 1 fixture");
        change.accept(formats);
        append(
                "recorder",
                Streams.RUN.stream(run),
                new ReportIssued(honest.checkpoint(), contents(formats), 1, "0.1.0"));
    }

    private static Map<String, String> texts(Map<String, Content> formats) {
        return formats.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, format -> format.getValue().text()));
    }

    private static Map<String, Content> contents(Map<String, String> formats) {
        return formats.entrySet().stream().collect(toMap(Map.Entry::getKey, format -> Content.of(format.getValue())));
    }

    private static Consumer<Map<String, String>> replacing(String format, String honest, String forged) {
        return formats -> {
            assertThat(formats.get(format)).contains(honest);
            formats.put(format, formats.get(format).replace(honest, forged));
        };
    }

    private static Consumer<Map<String, String>> json(Consumer<ObjectNode> change) {
        return formats -> {
            try {
                var report = (ObjectNode) JSON.readTree(formats.get("json"));
                change.accept(report);
                formats.put("json", report.toString());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private static ObjectNode at(ObjectNode report, String pointer) {
        return (ObjectNode) report.at(pointer);
    }
}
