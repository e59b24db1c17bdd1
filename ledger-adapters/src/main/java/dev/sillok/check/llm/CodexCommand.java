package dev.sillok.check.llm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.sillok.ledger.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How {@code codex exec} is started. */
final class CodexCommand {
    static final String REPLY = "reply.json";

    /** With either of the first two, codex would bill an API key and not use its sign-in. */
    private static final Set<String> SECRETS = Set.of(
            "OPENAI_API_KEY",
            "CODEX_API_KEY",
            "ANTHROPIC_API_KEY",
            Connection.SERVER_KEY,
            "SILLOK_KEY",
            "SILLOK_LEDGER",
            "PGPASSWORD");

    /** The newer features go off by {@code -c}, as {@code --disable} refuses a name that a release does not know. Without
     * the user's configuration, codex would not look in the keyring for its sign-in. */
    private static final String OPTIONS = """
            exec --ignore-user-config --ephemeral --skip-git-repo-check --sandbox read-only --json
            -c model_reasoning_effort="medium" -c web_search="disabled"
            -c project_doc_max_bytes=0 -c cli_auth_credentials_store="auto"
            --disable shell_tool --disable apps --disable plugins --disable multi_agent
            -c features.view_image=false -c features.goals=false -c features.image_generation=false
            -c features.browser_use=false -c features.computer_use=false -c features.hooks=false""";

    private static final int SKILL_DEPTH = 6;

    private final Connection connection;
    private final List<String> words = new ArrayList<>();

    CodexCommand(Connection connection) {
        this.connection = connection;
        words.add(program().toString());
        refuseStandingInstructions();
        words.addAll(List.of(OPTIONS.split("\\s")));
        words.addAll(List.of("-m", connection.model(), "-c", "skills.config=" + skillsOff()));
    }

    /** A relative entry of the path would run a file of the folder that is being checked. */
    private Path program() {
        return Stream.of(connection.variable("PATH").orElse("").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Path.of(folder, "codex.exe"), Path.of(folder, "codex")))
                .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new Refusal("--judge codex needs the codex program, and there is none on PATH"));
    }

    /** No option keeps these from the model, and the ledger would not show that it had read them. */
    private void refuseStandingInstructions() {
        for (String name : List.of("AGENTS.md", "AGENTS.override.md")) {
            Path file = codexHome().resolve(name);
            if (file.toFile().length() > 0) {
                throw new Refusal("codex would give the judge the instructions in " + file
                        + ". Set CODEX_HOME to a folder without that file, and run `codex login` there");
            }
        }
    }

    private Path home() {
        return Path.of(connection.variable("HOME").orElse(System.getProperty("user.home")));
    }

    private Path codexHome() {
        return connection.variable("CODEX_HOME").map(Path::of).orElse(home().resolve(".codex"));
    }

    /** Skills are instructions, and load even when the user's configuration does not. */
    private String skillsOff() {
        return Stream.of(codexHome().resolve("skills"), home().resolve(".agents/skills"))
                .filter(Files::isDirectory)
                .flatMap(folder -> skills(folder).stream())
                .map(skill -> "{path=" + new TextNode(skill.toAbsolutePath().toString()) + ",enabled=false}")
                .collect(joining(",", "[", "]"));
    }

    private static List<Path> skills(Path folder) {
        try (Stream<Path> files = Files.walk(folder, SKILL_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.endsWith("SKILL.md")).sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal("codex's skills in " + folder + " cannot be listed, so they cannot be turned off", e);
        }
    }

    /** Writes the prompt to the folder. Users' text is never an argument. */
    ProcessBuilder in(Path folder, Prompt prompt) throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));
        Path schema =
                Files.writeString(folder.resolve("schema.json"), prompt.schema().toString());
        Path input = Files.write(
                folder.resolve("prompt"), (prompt.instructions() + "\nThe input:\n" + prompt.input()).getBytes(UTF_8));
        var command = new ArrayList<>(words);
        Stream.of("-C", empty, "--output-schema", schema, "-o", folder.resolve(REPLY), "-")
                .forEach(word -> command.add(word.toString()));
        var process = new ProcessBuilder(command)
                .directory(empty.toFile())
                .redirectInput(input.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        process.environment().clear();
        process.environment().putAll(connection.environment());
        process.environment().keySet().removeAll(SECRETS);
        return process;
    }
}
