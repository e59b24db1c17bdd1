package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a ledger or a bundle must not give away, or lose, by default. All the texts are fictional. */
class LeaksTest {
    private static final String NOTE = "The patient in bed 7 has measles.";

    @TempDir
    Path root;

    private Shell shell;

    @BeforeEach
    void open() throws IOException {
        shell = new Shell(root);
        shell.setup = shell.setup.andThen(
                settings -> settings.judge(Judge.of("credulous", (passage, claim) -> new Probabilities(1, 0, 0))));
        Files.createDirectory(root.resolve("sources"));
        shell.write("sources/note.txt", NOTE);
        shell.write("sources/ward.txt", "The ward has twelve beds.");
    }

    private JsonNode check() throws IOException {
        return shell.run(
                        "check",
                        "--claim",
                        "The ward has twelve beds.",
                        "--sources",
                        shell.path("sources"),
                        "--format",
                        "json")
                .json();
    }

    private List<Path> holding(String folder, String words) throws IOException {
        try (Stream<Path> paths = Files.walk(root.resolve(folder))) {
            var found = new ArrayList<Path>();
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, ISO_8859_1).contains(words)) {
                    found.add(file);
                }
            }
            return found;
        }
    }

    @Test
    void aRedactedSourceCannotBeConfirmedByItsHashAndStillDoesNotComeBack() throws IOException {
        String guess = Hash.of(NOTE).toString();
        assertThat(check().at("/sources/0/content").asText()).isEqualTo(guess);
        shell.ok("redact", guess, "--reason", "a private matter");

        assertThat(check().at("/sources/0/state").asText()).isEqualTo("redacted");
        shell.ok("export", shell.path("bundle"));
        for (String folder : List.of("ledger", "bundle")) {
            assertThat(holding(folder, guess)).isEmpty();
            assertThat(holding(folder, "measles")).isEmpty();
        }
    }

    @Test
    void aSourceIsStoredOnceAndRedactedUnderEverySalt() throws IOException {
        shell.environment.put("SILLOK_KEY", "the first fictional secret of this test");
        check();
        check();
        assertThat(Files.readString(root.resolve("ledger/content.pack"), ISO_8859_1))
                .containsOnlyOnce("\n" + NOTE + "\n");

        shell.environment.merge("SILLOK_KEY", "the second fictional secret of this test,", (was, added) -> added + was);
        check();
        shell.ok("redact", "--source", "note.txt", "--reason", "a private matter");

        assertThat(holding("ledger", "measles")).isEmpty();
    }

    @Test
    void aBundleHasNoPathOfThisMachineAndStillExecutes() throws IOException {
        String report = shell.write("report.md", "The ward has twelve beds.");
        String namesake = shell.write("ward.txt", "The ward is warm.");
        shell.ok("check", report, "--sources", shell.path("sources/ward.txt"), "--sources", namesake);
        shell.ok(
                "answers",
                shell.write(
                        "rows.jsonl",
                        "{\"question\": \"Beds?\", \"contexts\": [\"It has 12 beds.\"], \"answer\": \"It has 12 beds.\"}"));
        check();
        shell.ok("export", shell.path("bundle"));

        assertThat(holding("bundle", root.toString())).isEmpty();
        assertThat(shell.ok("verify", shell.path("bundle"))).doesNotContain("withheld");
        shell.ok("replay", "latest", "--execute", "--ledger", shell.path("bundle"));

        shell.ok("redact", "--containing", root.toString(), "--reason", "a user's name");
        shell.ok("replay", "latest", "--execute");
    }

    @Test
    void redactingOneRowLeavesTheOthers() throws IOException {
        String rows = IntStream.range(0, 50)
                .mapToObj(n -> "r%s,Ferry %<s,captain,Keeper %<s Quill,2020,2021,log\n".formatted(n))
                .collect(Collectors.joining("", "id,subject,relation,object,valid_from,valid_to,source\n", ""));
        shell.ok("coherence", shell.write("table.csv", rows));

        shell.ok("redact", "--containing", "Keeper 7 Quill", "--reason", "a private matter");

        JsonNode coverage =
                shell.run("report", "latest", "--format", "json").json().get("coverage");
        assertThat(List.of(
                        coverage.get("claims").asInt(), coverage.get("removed").asInt()))
                .containsExactly(49, 1);
    }

    @Test
    void whatAKilledImportLeftGoesWithTheNextImportOrRedaction() throws IOException {
        check();
        shell.ok("export", shell.path("bundle"));
        for (String ledger : List.of("ledger", "copy")) {
            Files.writeString(
                    Files.createDirectories(root.resolve(ledger + ".sillok-draft/folder"))
                            .resolve("content.pack"),
                    NOTE);
        }

        shell.ok("import", shell.path("bundle"), "--ledger", shell.path("copy"));
        shell.ok("redact", "--containing", "measles", "--reason", "a private matter");

        assertThat(root).isDirectoryNotContaining("glob:**.sillok-draft");
    }

    @Test
    void aBundleOutlivesACloneWithAutocrlfOrSaysWhatHappenedToIt() throws IOException, InterruptedException {
        check();
        shell.ok("export", shell.path("bundle"));
        git("init", "-q", "bundle");
        git("-C", "bundle", "add", ".");
        git("-C", "bundle", "commit", "-qm", "Add the bundle");
        git("clone", "-q", "bundle", "kept");
        git("-C", "bundle", "rm", "-q", ".gitattributes");
        git("-C", "bundle", "commit", "-qm", "Drop the attributes");
        git("clone", "-q", "bundle", "changed");

        shell.ok("verify", shell.path("kept"));
        Shell.Result changed = shell.run("verify", shell.path("changed"));
        assertThat(changed.exit()).isEqualTo(2);
        assertThat(changed.err()).contains("autocrlf");
    }

    private void git(String... arguments) throws IOException, InterruptedException {
        Stream<String> options = Stream.of("core.autocrlf=true", "user.name=Ada", "user.email=ada@mill.example")
                .flatMap(option -> Stream.of("-c", option));
        var git = new ProcessBuilder(Stream.of(Stream.of("git"), options, Stream.of(arguments))
                        .flatMap(words -> words)
                        .toList())
                .directory(root.toFile())
                .redirectErrorStream(true);
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        Process run = git.start();
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(output).isZero();
    }

    @Test
    void aPackThatIsHalfSyncedTakesNoCommit() throws IOException {
        check();
        long logged = Files.size(root.resolve("ledger/entries.log"));
        try (var pack = new RandomAccessFile(shell.path("ledger/content.pack"), "rw")) {
            pack.setLength(pack.length() / 2);
        }
        String table = "id,subject,relation,object,valid_from,valid_to,source\na,Heron,cars,24,2020,2021,log\n";

        assertThat(shell.pipe(table, "coherence", "-").err()).contains("content.pack has been cut");
        assertThat(root.resolve("ledger/entries.log")).hasSize(logged);
    }
}
