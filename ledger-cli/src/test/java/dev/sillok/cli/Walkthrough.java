package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.check.llm.LoopbackModel;
import dev.sillok.ledger.postgres.ScratchServer;
import dev.sillok.ledger.witness.LoopbackWitness;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Follows a page of the manual as its reader would, in a folder that holds the fixtures.
 *
 * <p>Each line of an {@code sh} block that runs {@code sillok} must exit 0, or as its comment {@code # exit N} says. A {@code
 * text} block straight after it is a part of what those lines print, with {@code …} for whatever is left out. {@code sillok}
 * runs in this process, which is quick, and every outside address leads to a stand-in on loopback.
 */
final class Walkthrough implements AutoCloseable {

    private static final Pattern ASSIGNMENT = Pattern.compile("(?:export )?([A-Z_]+)=(?:\\$\\((.*)\\)|(\\S+))");
    private static final Pattern EXIT = Pattern.compile("# exit (\\d)");
    private static final Set<String> BEFORE_A_NEW_PATH = Set.of("--output", "--ledger", "export");

    private static final String SERVER = "http://127.0.0.1:7455";
    private static final String DATABASE = "jdbc:postgresql://localhost/sillok?user=sillok";
    private static final String WITNESS = "https://witness.example";
    private static final Pattern SITE = Pattern.compile("https://(\\w+\\.example/)");

    private final Shell shell;
    private final LoopbackWeb web = new LoopbackWeb();
    private final LoopbackModel model =
            new LoopbackModel().always(request -> LoopbackModel.judges(request, (statement, passage) -> "neutral"));
    private final List<Runnable> stops = new ArrayList<>(List.of(web::close, model::close));
    private String server = "";

    private Walkthrough(Shell shell) throws IOException, InterruptedException {
        this.shell = shell;
        shell.environment.putAll(model.environment());
        shell.environment.put("HOME", shell.root.toString());
        shell.setup = settings -> settings.fetching(web::allow);
        sh("cp -R '%s/fixtures' '%<s/gates.json' .".formatted(ManualPage.PROJECT), "", shell);
        try (Stream<Path> pages = Files.list(shell.root.resolve("fixtures/beaches/pages"))) {
            for (Path page : pages.toList()) {
                web.serve(
                        page.getFileName().toString().replace(".html", ".example/beaches"),
                        LoopbackWeb.html(onLoopback(Files.readString(page))));
            }
        }
    }

    /** A block with no {@code sillok} in it builds or measures, unless it talks to the server. */
    static boolean runs(ManualPage.Block block) {
        return block.language().equals("sh")
                && block.lines().stream().anyMatch(line -> line.matches("(\\w+=\\$\\()?((\\./)?sillok|curl) .*"));
    }

    static void follow(ManualPage page, Shell shell) throws IOException, InterruptedException {
        try (var walkthrough = new Walkthrough(shell)) {
            walkthrough.follow(page);
        }
    }

    private void follow(ManualPage page) throws IOException, InterruptedException {
        var printed = new StringBuilder();
        for (ManualPage.Block block : page.blocks) {
            if (block.language().equals("text") && !printed.isEmpty()) {
                assertShows(printed.toString().replace(wayTo(shell), "").replace(shell.root + "/", ""), block);
            }
            printed.setLength(0);
            for (String line : runs(block) ? block.lines() : List.<String>of()) {
                Shell.Result result = run(withStandIns(line));
                Matcher exit = EXIT.matcher(line);
                assertThat(result.exit())
                        .as("%s%n%s", line, result.err())
                        .isEqualTo(exit.find() ? Integer.parseInt(exit.group(1)) : 0);
                printed.append(result.out()).append(result.err());
            }
        }
    }

    private static void assertShows(String printed, ManualPage.Block shown) {
        assertThat(printed)
                .containsSubsequence(Stream.of(String.join("\n", shown.lines()).split("…"))
                        .map(String::strip)
                        .filter(part -> !part.isEmpty())
                        .toList());
    }

    private String withStandIns(String line) throws IOException {
        if (line.contains(DATABASE)) {
            return line.replace(DATABASE, ScratchServer.get().newDatabase());
        }
        if (line.contains(WITNESS)) {
            String key =
                    shell.run("verify", "--format", "json").json().get("key").asText();
            var witness = new LoopbackWitness("witness.example", key);
            stops.add(witness::close);
            shell.environment.put("WITNESS", witness.key());
            return line.replace(WITNESS, witness.url().toString());
        }
        return onLoopback(line).replace("http://localhost:8080/v1", model.url()).replace(SERVER, server);
    }

    private String onLoopback(String text) {
        return SITE.matcher(text).replaceAll(site -> web.url(site.group(1)));
    }

    private Shell.Result run(String line) throws IOException, InterruptedException {
        Matcher assignment = ASSIGNMENT.matcher(line);
        if (assignment.matches()) {
            Shell.Result value = assignment.group(2) == null
                    ? sh("echo " + assignment.group(3), "", shell)
                    : run(assignment.group(2));
            shell.environment.put(assignment.group(1), value.out().strip());
            return value;
        }
        if (line.startsWith("mvn ")) { // That is what runs this test.
            return new Shell.Result(0, "", "");
        }
        if (!line.matches("(\\./)?sillok .*")) {
            return sh(line, "", shell);
        }
        String[] pipeline = line.substring(line.indexOf(' ')).split(" (?=[|>] )", 2);
        if (line.endsWith(" &")) {
            return start(arguments(pipeline[0].replaceFirst("&$", ""), shell));
        }
        Shell.Result result = shell.run(arguments(pipeline[0], shell));
        return pipeline.length == 1 || result.exit() != 0 ? result : sh("cat " + pipeline[1], result.out(), shell);
    }

    /** A server or a worker, in a process of its own. */
    private Shell.Result start(String... args) throws IOException {
        boolean serves = args[0].equals("serve");
        ProcessBuilder builder = shell.process(List.of(), args);
        builder.command().addAll(serves ? List.of("--offline", "--port", "0") : List.of("--offline"));
        Process process = builder.start();
        stops.add(() -> process.destroyForcibly().onExit().join());
        if (serves) {
            server = "http://" + URI.create(process.inputReader().readLine()).getAuthority();
        }
        return new Shell.Result(0, "", "");
    }

    /** The shell splits and expands them. Paths are made absolute, since this process has another working folder. */
    static String[] arguments(String typed, Shell shell) throws IOException, InterruptedException {
        String[] words = sh("printf '%s\\0' " + typed, "", shell).out().split("\0");
        for (int i = 1; i < words.length; i++) {
            if (BEFORE_A_NEW_PATH.contains(words[i - 1]) || Files.exists(shell.root.resolve(words[i]))) {
                words[i] = Path.of(words[i]).isAbsolute() ? words[i] : wayTo(shell) + words[i];
            }
        }
        return words;
    }

    /** Relative, as the reader types it: a run does not keep an absolute path as a file's name. */
    private static String wayTo(Shell shell) {
        return Path.of("").toAbsolutePath().relativize(shell.root) + "/";
    }

    private static Shell.Result sh(String line, String input, Shell shell) throws IOException, InterruptedException {
        Path in = Files.writeString(shell.root.resolve("stdin"), input, UTF_8);
        var process = new ProcessBuilder("sh", "-c", line)
                .directory(shell.root.toFile())
                .redirectInput(in.toFile())
                .redirectError(shell.root.resolve("stderr").toFile());
        process.environment().putAll(shell.environment);
        process.environment().put("no_proxy", "127.0.0.1");
        return shell.finish(process);
    }

    @Override
    public void close() {
        stops.forEach(Runnable::run);
    }
}
