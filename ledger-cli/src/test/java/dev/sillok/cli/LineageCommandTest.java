package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineageCommandTest {
    private static final String WIRE =
            Shell.DEMO.resolveSibling("wire/sources.jsonl").toString();

    private final Shell shell;

    LineageCommandTest(@TempDir Path root) {
        shell = new Shell(root);
    }

    @Test
    void tenReprintsAreOneOriginAndAnIndependentReportIsAnother() throws IOException {
        JsonNode report = shell.run("lineage", WIRE, "--format", "json").json();
        assertThat(report.at("/origins")).map(JsonNode::size).containsExactly(11, 1, 2);
        assertThat(report.at("/origins"))
                .map(group -> group.get(0).asText())
                .containsExactly("northline", "radio", "blog");
        assertThat(report.at("/findings"))
                .hasToString("[{\"kind\":\"circular_citation\",\"sources\":[\"blog\",\"forum\"]}]");
        assertThat(shell.root).isEmptyDirectory();
    }

    @Test
    void theTextSaysWhyEachSourceIsInItsGroup() {
        assertThat(shell.ok("lineage", WIRE))
                .startsWith("14 sources, 3 origins")
                .contains("cites northline: “Source: https://northline.example/skerrow-wall”")
                .contains("reworks northline, by its wording")
                .contains("Cited, but not in hand\n  Tide Office, by radio");
    }

    @Test
    void aStatedLinkIsShownBeforeSharedWording() {
        String shown = shell.pipe("""
                {"id": "post", "url": "https://post.example/a", "text": "14% of pupils in Ardmoor skip breakfast every day."}
                {"id": "digest", "text": "14% of pupils in Ardmoor skip breakfast every day."}
                {"id": "blog", "url": "https://blog.example/b", "text": "14% of pupils in Ardmoor [skip](https://post.example/a) breakfast every day."}
                {"id": "feed", "text": "14% of pupils in Ardmoor [skip](https://blog.example/b) breakfast every day."}
                """, "lineage", "-").out();

        assertThat(shown).contains("cites post", "cites blog").containsOnlyOnce("by its wording");
    }

    @Test
    void aCutoffLeavesOutLaterAndUndatedSources() throws IOException {
        String undated = shell.write("note.txt", "Undated.");
        JsonNode report = shell.run("lineage", WIRE, undated, "--as-of", "2024-11-06T09:30:00Z", "--format", "json")
                .json();
        assertThat(report.at("/left_out").findValuesAsText("source")).containsExactly("forum", "note.txt");
        assertThat(report.at("/edges").findValuesAsText("status")).containsOnlyOnce("excluded");
        assertThat(report.at("/findings")).isEmpty();
        assertThat(shell.run("lineage", WIRE, "--as-of", "2020").exit()).isEqualTo(3);
    }

    @Test
    void anUpstreamThatIsNotInHandStillJoinsThoseWhoRestOnIt() throws IOException {
        assertThat(origins("""
                {"id": "a", "text": "It rose. Source: https://port.example/log"}
                {"id": "b", "text": "High water came. Source: http://www.port.example/log/"}
                {"id": "c", "text": "The gauge is described at https://port.example/log"}
                {"id": "d", "text": "VELL (AP) - Storm damage keeps the Orrin ferry in dock."}
                {"id": "e", "text": "No ferry sails to Orrin after the storm, The Associated Press reported."}
                {"id": "f", "text": "VELL (AP) - The library has bought nine hundred atlases."}
                {"id": "g", "text": "Orrin has lost its ferry to a storm."}
                """)).isEqualTo("[[a,b],[c],[d,e],[f],[g]]");
    }

    @Test
    void aDatelineAndANameInCommonAreNoStoryInCommon() throws IOException {
        assertThat(origins("""
                {"id": "a", "text": "PORT VELL (Northline) - Fares rose, according to the Vell Tide Office."}
                {"id": "b", "text": "PORT VELL (Northline) - Seals returned, according to the Vell Tide Office."}
                """)).isEqualTo("[[a],[b]]");
    }

    @Test
    void aDomainGroupsAndAnOutletDoesNot() throws IOException {
        assertThat(origins("""
                {"id": "a", "text": "One.", "url": "https://news.vell.co.uk/1"}
                {"id": "b", "text": "Two.", "url": "https://sport.vell.co.uk/2", "publisher": {"name": "Vell"}}
                {"id": "c", "text": "Three.", "url": "https://orrin.co.uk/3", "outlet": "Courier"}
                {"id": "d", "text": "Four.", "outlet": "Courier"}
                """)).isEqualTo("[[a,b],[c],[d]]");
    }

    @Test
    void anOutletIsReadUnderEachOfItsNames() throws IOException {
        for (String key : List.of("outlet", "publisher", "issuer")) {
            String row = shell.write("a.jsonl", "{\"id\": \"a\", \"text\": \"One.\", \"" + key + "\": \"Courier\"}");
            String page = shell.write("b.md", "---\n" + key + ": Herald\n---\nTwo.");
            assertThat(shell.ok("lineage", row, page)).contains("a (Courier)", "b.md (Herald)");
        }
    }

    @Test
    void aSourceCannotSteerTheTerminalAndAnUnreadableOneIsNamed() throws IOException {
        Path folder = Files.createDirectory(shell.root.resolve("sources"));
        Files.writeString(folder.resolve("a.txt"), "It reportedly \u001b[2J rose.");
        Files.write(folder.resolve("b.txt"), new byte[] {-1, -2, -3});
        assertThat(shell.ok("lineage", folder.toString()))
                .doesNotContain("\u001b")
                .contains("reportedly", "b.txt: not read");
    }

    private String origins(String sources) throws IOException {
        return shell.pipe(sources, "lineage", "-", "--format", "json")
                .json()
                .at("/origins")
                .toString()
                .replace("\"", "");
    }
}
