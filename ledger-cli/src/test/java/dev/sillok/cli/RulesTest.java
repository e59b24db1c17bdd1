package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.format.Format;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Golden;
import dev.sillok.replay.LaterRelease;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Fails when a change to reading, deciding or wording would go out under the number of the rules before it. */
class RulesTest {
    private static final String FIXTURES = "../fixtures/";
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
    private static final Pattern DENIAL = Pattern.compile("(?i)\\b(?:not|no|never)\\b");

    /** These differ from run to run, and from machine to machine. */
    private static final Set<String> UNSTABLE =
            Set.of("ledger_created", "actor_enrolled", "sources_located", "report_issued", "seal");

    private static final List<String> COMMANDS = List.of(
            "check @report/report.md --sources @report/sources",
            "check @rules/report.md --sources @rules/sources",
            "check @rules/sources/notice.html --sources @rules/report.md",
            "check @ferry/claims.jsonl --sources @ferry/sources",
            "answers @answers/ragas.jsonl",
            "check @ferry/claims.jsonl --sources @ferry/sources --max-calls 1 --as-of 2024-06-01",
            "check @beaches/pages/herald.html --sources @beaches/pages --sources @wire/sources.jsonl",
            "check @sources/change-over-time/report.md --sources @sources/change-over-time/sources",
            "check @sources/denied-list/report.md --sources @sources/denied-list/sources",
            "check @sources/numbers/report.md --sources @sources/numbers/sources",
            "check @sources/own-words/report.md --sources @sources/own-words/sources",
            "check @sources/records/report.md --sources @sources/records/sources",
            "check @sources/table-scale/report.md --sources @sources/table-scale/sources",
            "check @sources/tables/report.md --sources @sources/tables/sources",
            "check @sources/unread-dissent/report.md --sources @sources/unread-dissent/sources",
            "check @sources/unticked-checkbox/report.md --sources @sources/unticked-checkbox/sources",
            "check @sources/wrong-speaker/report.md --sources @sources/wrong-speaker/sources",
            "trace @traces/cases.json",
            "coherence @governor/claims.csv --relations @governor/relations.csv --merges @governor/merges.csv --sources @governor/sources --propose",
            "coherence @manifestos/claims.csv --relations @manifestos/relations.csv --propose",
            "coherence @rules/figures.csv --relations @rules/relations.csv",
            "coherence --sources @governor/sources --sources @manifestos/sources",
            "extract @reservoir/sources --relations @reservoir/relations.csv --recording @reservoir/recording.jsonl");

    @TempDir
    Path root;

    @Test
    void theScriptedCorpusGivesTheEventsAndReportsOfItsRules() throws IOException {
        var lines = new ArrayList<String>();
        for (String command : COMMANDS) {
            Shell shell = run(command);
            lines.add(command);
            digests(shell).forEach((what, digest) -> lines.add("  " + digest + " " + what));
        }

        Golden.check("events.txt", lines);
    }

    @Test
    void otherEventsUnderTheSameNumberAreNeitherPassedNorWritten() throws IOException {
        Path golden = root.resolve("golden.txt");
        Golden.check(golden, 7, List.of("one"), true);

        assertThatThrownBy(() -> Golden.check(golden, 7, List.of("another"), true))
                .hasMessageContaining("Raise Rules.CURRENT");
        assertThatThrownBy(() -> Golden.check(golden, 8, List.of("another"), false))
                .isInstanceOf(AssertionError.class);
        Golden.check(golden, 8, List.of("another"), true);
        assertThat(golden).hasContent("rules 8\nanother");
    }

    /** Today's reports will be those of other rules one day, and only this check will then stand behind them. */
    @ParameterizedTest
    @FieldSource("COMMANDS")
    void aLaterReleaseWillFindTodaysReportsBorneOut(String command) throws IOException {
        Shell shell = run(command);

        assertThat(LaterRelease.mismatches(Path.of(shell.path("ledger")), runOf(shell)))
                .isEmpty();
    }

    private Shell run(String command) throws IOException {
        var shell = new Shell(Files.createTempDirectory(root, "desk"));
        shell.setup = settings -> settings.judge(Judge.of("scripted", RulesTest::weigh))
                .fetching(Fetching::offline)
                .clock(InstantSource.fixed(Instant.parse("2026-01-01T00:00:00Z")));
        Shell.Result result = shell.run(command.replace("@", FIXTURES).split(" "));
        assertThat(result.exit()).as(result.err()).isIn(0, 3);
        return shell;
    }

    /** Credulous, so that the critics have work to do. */
    private static Probabilities weigh(String passage, String statement) {
        List<String> claimed = words(statement);
        double share = claimed.stream().filter(words(passage)::contains).count() / (double) claimed.size();
        if (share < 0.6) {
            return new Probabilities(0.125, 0.125, 0.75);
        }
        return DENIAL.matcher(statement).find() && !DENIAL.matcher(passage).find()
                ? new Probabilities(0.125, 0.75, 0.125)
                : new Probabilities(share, 0, 1 - share);
    }

    private static List<String> words(String text) {
        return List.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"));
    }

    private static String runOf(Shell shell) throws IOException {
        return shell.run("report", "latest", "--format", "json")
                .json()
                .get("run")
                .asText();
    }

    /** Of each type of event, and each issued format. */
    private static Map<String, String> digests(Shell shell) throws IOException {
        var texts = new TreeMap<String, String>();
        for (String line : shell.ok("log", "--format", "json").lines().toList()) {
            JsonNode entry = JSON.readTree(line);
            if (!UNSTABLE.contains(entry.get("type").asText())) {
                ((ObjectNode) entry.get("payload")).remove(List.of("rules", "release"));
                texts.merge(
                        entry.get("type").asText(), entry.get("stream") + " " + entry.get("payload"), String::concat);
            }
        }
        for (Format format : Format.issued()) {
            String report =
                    shell.run("report", "latest", "--format", Words.of(format)).out();
            texts.put(
                    "the report as " + Words.of(format),
                    report.replaceAll("(?m)^(Ledger | *\"(origin|root|rules)\": ).*", ""));
        }
        String run = runOf(shell);
        Map<String, String> plain = unsalted(shell);
        texts.replaceAll((what, text) -> Hash.of(
                        HASH.matcher(text.replace(run, "RUN").replaceAll("atoms/\\w+", "atoms"))
                                .replaceAll(hash -> plain.getOrDefault(hash.group(), hash.group())))
                .toString()
                .substring(0, 12));
        return texts;
    }

    /** Each ledger salts its documents with a first line of their own, so their names differ where their texts do not. */
    private static Map<String, String> unsalted(Shell shell) throws IOException {
        shell.ok("export", shell.path("bundle"));
        var plain = new TreeMap<String, String>();
        try (var blobs = Files.newDirectoryStream(shell.root.resolve("bundle/blobs"))) {
            for (Path blob : blobs) {
                String stored = Files.readString(blob, ISO_8859_1);
                plain.put(
                        blob.getFileName().toString(),
                        Hash.of(stored.substring(stored.indexOf('\n') + 1)).toString());
            }
        }
        return plain;
    }
}
