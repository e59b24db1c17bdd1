package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import com.google.common.io.ByteSource;
import dev.sillok.cli.LimitCase.Outcome;
import dev.sillok.server.HeldJudge;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives Sillok more than it takes, and sees that nothing else comes to harm. All of the input is fictional. */
final class LimitUser implements AutoCloseable {
    static final String CLAIM = "The Orrin mill grinds barley.";

    /** A file system allows a file only so many names. */
    private static final int MOST_LINKS = 1_000;

    final LoopbackWeb web = new LoopbackWeb();
    final Shell shell;

    LimitUser(Path root) {
        shell = new Shell(root);
        shell.setup = settings -> settings.judge(new HeldJudge()).fetching(web::allow);
    }

    String write(String name, CharSequence text) throws IOException {
        return shell.write(name, text.toString());
    }

    String write(String name, byte[] bytes) throws IOException {
        return Files.write(shell.root.resolve(name), bytes).toString();
    }

    /** Makes a file larger than any array can be, without using the disk. */
    String huge(String name) throws IOException {
        try (var file = new RandomAccessFile(shell.path(name), "rw")) {
            file.setLength(3L << 30);
        }
        return shell.path(name);
    }

    /** A folder that holds one text under many names. */
    String copies(int count, String text) throws IOException {
        Path folder = Files.createDirectory(shell.root.resolve("copies"));
        for (int i = 0; i < count; i++) {
            Path original = shell.root.resolve("original-" + i / MOST_LINKS);
            if (i % MOST_LINKS == 0) {
                Files.writeString(original, text);
            }
            Files.createLink(folder.resolve(i + ".txt"), original);
        }
        return folder.toString();
    }

    /** The pattern, with each number from zero in place of its {@code #}. */
    static String numbered(int count, String pattern) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("#", Integer.toString(i)))
                .collect(joining());
    }

    /** The head, and then the pattern for ever, numbered in the same way. */
    static InputStream endless(String head, String pattern) {
        Stream<String> rest = Stream.iterate(0, i -> i + 1).map(i -> pattern.replace("#", i.toString()));
        Stream<ByteSource> pieces =
                Stream.concat(Stream.of(head), rest).map(text -> ByteSource.wrap(text.getBytes(UTF_8)));
        try {
            return ByteSource.concat(pieces::iterator).openStream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Outcome refused(String... args) {
        return refused(InputStream.nullInputStream(), args);
    }

    /** A command that must print only its message, and leave the ledger as it was. */
    Outcome refused(InputStream input, String... args) {
        Shell.Result before = shell.run("log");
        Shell.Result result = shell.pipe(input, args);

        assertThat(shell.run("log")).as("the ledger").isEqualTo(before);
        return refusal(result);
    }

    /** The same in a JVM of its own, for a limit that is itself larger than this one's heap. */
    Outcome refusedInAHeapOf(String size, String... args) throws IOException, InterruptedException {
        Shell.Result result = shell.finish(shell.process(List.of("-XX:+UseSerialGC", "-Xmn32m", "-Xmx" + size), args));

        assertThat(shell.root.resolve("ledger")).doesNotExist();
        return refusal(result);
    }

    private static Outcome refusal(Shell.Result result) {
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("sillok: ").hasSizeLessThan(10_000).doesNotContain("\tat ");
        return new Outcome("exit " + result.exit(), result.err());
    }

    /** Checks a true claim against a good source, with these arguments besides. */
    Shell.Result check(String... more) throws IOException {
        return shell.run(ObjectArrays.concat(
                new String[] {"check", "--claim", CLAIM, "--sources", write("good.txt", CLAIM), "--format", "json"},
                more,
                String.class));
    }

    /** The last of these sources must be set aside, and the run must go on without it. */
    Outcome setAside(String... sources) throws IOException {
        Shell.Result result =
                check(Stream.of(sources).map(source -> "--sources=" + source).toArray(String[]::new));
        assertThat(result.out()).as(result.err()).isNotEmpty();
        JsonNode report = result.json();
        JsonNode last = report.get("sources").get(sources.length);

        assertThat(report.at("/claims/0/verdict").asText()).isEqualTo("supported");
        assertThat(last.get("content").isNull()).as("%s is kept", last).isTrue();
        return new Outcome(
                "`" + last.get("state").asText() + "`", last.get("unreadable").asText());
    }

    @Override
    public void close() {
        web.close();
    }
}
