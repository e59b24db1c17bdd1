package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Runs commands as a user would, in this process or in one of their own, with a home and a ledger of their own. */
final class Shell {
    static final Path DEMO = Path.of("../fixtures/ferry").toAbsolutePath().normalize();

    record Result(int exit, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    final Path root;
    final Map<String, String> environment;
    Consumer<Settings> setup = settings -> settings.fetching(LoopbackWeb::cutOff);

    boolean colour;

    Shell(Path root) {
        this.root = root;
        this.environment = new HashMap<>(Map.of("SILLOK_HOME", path("home"), "SILLOK_LEDGER", path("ledger")));
    }

    /** The arguments that check the demo's claims with the fast model. */
    static String[] checkingTheDemo(String format) {
        return new String[] {
            "check", DEMO + "/claims.jsonl", "--sources", DEMO + "/sources", "--model", "fast", "--format", format
        };
    }

    String path(String name) {
        return root.resolve(name).toString();
    }

    String write(String name, String text) throws IOException {
        return Files.writeString(root.resolve(name), text).toString();
    }

    Result run(String... args) {
        return pipe("", args);
    }

    Result pipe(String input, String... args) {
        return pipe(new ByteArrayInputStream(input.getBytes(UTF_8)), args);
    }

    Result pipe(InputStream in, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();

        int exit = Main.run(
                new Terminal(environment, in, out, new PrintStream(err, true, UTF_8), false, colour), setup, args);
        assertThat(err.toString(UTF_8)).doesNotContain("\tat ", "internal error");
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a command that must succeed, and gives what it printed. */
    String ok(String... args) {
        Result result = run(args);
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }

    /** A new JVM, whose working folder is the root. */
    ProcessBuilder process(List<String> jvmOptions, String... args) {
        var command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(jvmOptions);
        command.addAll(
                List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        var process = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectError(root.resolve("stderr").toFile());
        process.environment().putAll(environment);
        return process;
    }

    Result finish(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(root.resolve("stderr")));
    }
}
