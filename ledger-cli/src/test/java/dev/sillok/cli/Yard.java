package dev.sillok.cli;

import static dev.sillok.ledger.postgres.ScratchServer.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.check.llm.LoopbackModel;
import dev.sillok.ledger.postgres.ScratchServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A ledger in PostgreSQL, a fictional source, and a language model on loopback that supports every claim. */
final class Yard implements AutoCloseable {
    final String url = ScratchServer.get().newDatabase();
    final LoopbackModel model = new LoopbackModel();
    final Shell shell;

    /** What the model does before it answers. */
    volatile Runnable thinking = () -> {};

    Yard(Path root) {
        shell = machine(root);
        model.always(request -> {
            thinking.run();
            return LoopbackModel.judges(request, (statement, passage) -> "supports");
        });
    }

    /** With a home of its own, and the same secret as the others. */
    Shell machine(Path root) {
        var machine = new Shell(root);
        machine.environment.put("SILLOK_LEDGER", url);
        machine.environment.put("SILLOK_KEY", "a fictional secret that only the tests use");
        return machine;
    }

    /** A command that names this yard's judge. */
    String[] judged(String... args) {
        return Stream.concat(Stream.of(args), Stream.of("--base-url", model.url(), "--model", "m"))
                .toArray(String[]::new);
    }

    static String claim(int number) {
        return "Pier " + (number + 2) + " is open to ferries.";
    }

    /** Has the workers check this many claims, each of which takes one call. */
    CompletableFuture<Shell.Result> submit(int claims, String... options) throws IOException {
        String file = shell.write(
                "claims.jsonl",
                IntStream.range(0, claims)
                        .mapToObj(n -> "{\"id\":\"c%s\",\"text\":\"%s\"}\n".formatted(n, claim(n)))
                        .collect(Collectors.joining()));
        String source = shell.write(
                "piers.txt", IntStream.range(0, claims).mapToObj(Yard::claim).collect(Collectors.joining("\n\n")));
        return start(Stream.concat(Stream.of("check", file, "--sources", source), Stream.of(options))
                .toArray(String[]::new));
    }

    CompletableFuture<Shell.Result> start(String... command) {
        String[] args = judged(Stream.concat(Stream.of(command), Stream.of("--workers", "--format", "json"))
                .toArray(String[]::new));
        return CompletableFuture.supplyAsync(() -> shell.run(args), task -> new Thread(task).start())
                .orTimeout(2, TimeUnit.MINUTES);
    }

    /** A field of each claim in a report. */
    static Stream<String> each(String field, Shell.Result report) throws IOException {
        return report.json()
                .get("claims")
                .valueStream()
                .map(claim -> claim.path(field).asText());
    }

    /** How many entries have this type. */
    int count(String type) {
        return Integer.parseInt(sql(url, """
                select count(*) from sillok_commits, string_to_table(convert_from(entries, 'UTF8'), E'\\n') line
                where line like '%%"type":"%s"}'""".formatted(type)));
    }

    /** The run has stopped each claim once, has closed once, and stands up to every audit. */
    void assertWhole(int claims) {
        assertThat(Stream.of("case_stopped", "run_closed", "report_issued").map(this::count))
                .containsExactly(claims, 1, 1);
        shell.ok("verify");
        shell.ok("replay", "latest");
        shell.ok("replay", "latest", "--execute");
    }

    @Override
    public void close() {
        model.close();
    }
}
