package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** What helps a person at a shell: help, examples, completion and colour. */
class HelpTest {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
    private static final String ESCAPE = "\033[";

    private Shell shell;

    @BeforeEach
    void start(@TempDir Path root) {
        shell = new Shell(root);
    }

    static Stream<String> commands() {
        CommandLine root = Main.parser(Terminal.ofProcess(), settings -> {});
        Commands.add(root, name -> true);
        return below(root).map(line -> line.getCommandSpec().qualifiedName().substring("sillok ".length()));
    }

    private static Stream<CommandLine> below(CommandLine line) {
        return line.getSubcommands().values().stream()
                .distinct()
                .flatMap(command -> Stream.concat(Stream.of(command), below(command)));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandsHelpHasAnExampleThatParses(String command) {
        String help = shell.ok(("help " + command).split(" "));
        assertThat(help).contains("Example: sillok " + command);
        String example = help.split("Example: sillok ")[1].lines().findFirst().orElseThrow();
        String[] args = WORD.matcher(example)
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .toArray(String[]::new);

        assertThat(Main.parser(Terminal.ofProcess(), settings -> {}, args)
                        .parseArgs(args)
                        .hasSubcommand())
                .isTrue();
    }

    @Test
    void theHelpListsEveryCommandWithinEightyColumns() {
        String help = shell.ok("--help");

        assertThat(commands().filter(command -> !command.contains(" ")))
                .hasSizeGreaterThan(30)
                .allSatisfy(command -> assertThat(help).contains("\n  " + command + "  "));
        assertThat(help.lines()).allMatch(line -> line.length() <= 80);
    }

    @Test
    void noCommandShowsTheHelpAndDoesNotPass() {
        assertThat(shell.run()).isEqualTo(new Shell.Result(2, shell.ok("--help"), ""));
    }

    @Test
    void aMisspeltCommandGetsASuggestion() {
        assertThat(shell.run("verfy").err()).contains("Unexpected argument: 'verfy'", "Did you mean verify?");
    }

    @ParameterizedTest
    @CsvSource({
        "cohe, coherence",
        "merge con, confirm",
        "check --sour, --sources",
        "report --format sa, sarif",
        "check --fail-on dangl, dangling_citation"
    })
    void bashCompletes(String typed, String expected) throws IOException, InterruptedException {
        shell.ok("completion", "--output", shell.path("sillok.bash"));
        var bash = new ProcessBuilder("bash", "-c", """
                        source sillok.bash
                        COMP_LINE="sillok $0" COMP_WORDS=(sillok $0)
                        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                        _complete_sillok
                        echo "${COMPREPLY[@]}"
                        """, typed)
                .directory(shell.root.toFile())
                .redirectError(shell.root.resolve("stderr").toFile());

        assertThat(shell.finish(bash).out().strip()).isEqualTo(expected);
    }

    @Test
    void colourChangesNoWordAndReachesNoFileOrOtherFormat() throws IOException {
        String plain = shell.ok("demo");
        shell.colour = true;

        String painted = shell.ok("report", "latest");
        shell.ok("report", "latest", "--output", shell.path("report.txt"));

        assertThat(painted).contains(ESCAPE + "31mCONFLICTING");
        assertThat(painted.replaceAll("\033\\[\\d+m", "")).isEqualTo(plain);
        assertThat(Files.readString(shell.root.resolve("report.txt"))).isEqualTo(plain);
        for (String format : List.of("json", "md")) {
            assertThat(shell.ok("report", "latest", "--format", format)).doesNotContain(ESCAPE);
        }
    }

    @Test
    void theLaunchersRehearsalMakesItsThreeRuns() throws IOException {
        Rehearsal.main(new String[] {shell.root.toString()});

        assertThat(shell.ok("runs").lines()).hasSize(3);
    }
}
