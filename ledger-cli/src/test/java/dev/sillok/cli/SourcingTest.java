package dev.sillok.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The findings about a report's sources that take the real judge. */
class SourcingTest {
    private static final String OPENED = "The Quillhaven tram opened in 2014.";
    private static final String FARE = "A single fare on the Quillhaven tram costs 3 crowns.";
    private static final String BATTERIES = "The Quillhaven tram runs on batteries.";

    @TempDir
    Path root;

    static Stream<Arguments> reports() {
        return Stream.of(
                arguments(FARE + "[1]", List.of(OPENED, FARE), "unresolved", "misattributed 2"),
                arguments(FARE + "[1]", List.of(OPENED, BATTERIES), "unresolved", ""),
                arguments(OPENED + "[1][2]", List.of(OPENED, FARE), "supported", "idle_citation 2"),
                arguments(OPENED + "[1][2]", List.of(OPENED, "In 2014, Quillhaven opened its tram."), "supported", ""),
                arguments(
                        "The Quillhaven tram opened in 2014 and runs on batteries.[1][2]",
                        List.of(OPENED, BATTERIES),
                        "supported",
                        ""),
                arguments(
                        "The bylaw says \"visitors may ... light fires on the quay.\"[1]",
                        List.of("Bylaw 4: visitors may not light fires on the quay."),
                        "contradicted",
                        "altered_quotation 1"),
                arguments(
                        "Voss said \"the old pier is quite safe\".[1]",
                        List.of("Voss said: \"the old pier is perfectly safe\"."),
                        "partial",
                        "altered_quotation 1"),
                arguments(
                        "Kelp tea raised recall by 12%.[1]",
                        List.of("Retracted: Kelp tea and memory. Kelp tea raised recall by 12%."),
                        "supported",
                        "retracted_source 1"),
                arguments(
                        "Die Fähre ist seit dem Mai nicht in Betrieb.[1]",
                        List.of("Die Fähre ist seit dem Mai wieder in Betrieb."),
                        "unresolved",
                        "unknown_language"));
    }

    @ParameterizedTest
    @MethodSource("reports")
    void eachFaultIsAFindingOfItsOwn(String report, List<String> sources, String verdict, String finding)
            throws IOException {
        var shell = new Shell(root);
        String rows = IntStream.range(0, sources.size())
                .mapToObj(n ->
                        JsonNodeFactory.instance.objectNode().put("id", n + 1).put("text", sources.get(n)) + "\n")
                .collect(joining());

        JsonNode result = shell.pipe(
                        rows,
                        "check",
                        shell.write("report.md", report),
                        "--sources",
                        "-",
                        "--model",
                        "fast",
                        "--format",
                        "json")
                .json();

        assertThat(result.at("/claims/0/verdict").asText()).isEqualTo(verdict);
        assertThat(result.get("findings")
                        .valueStream()
                        .map(found -> found.get("rule").asText() + " "
                                + found.at("/sources/0").asText())
                        .collect(joining(", "))
                        .strip())
                .isEqualTo(finding);
        shell.ok("replay", "latest", "--execute");
    }
}
