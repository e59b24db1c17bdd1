package dev.sillok.ledger.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Diary.WordsWritten;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Another process on a ledger. A writer prints the position and first hash of each commit once it is acknowledged. */
final class Child implements AutoCloseable {
    private final Process process;
    private final Path output;

    /** @param prefix a command that runs Java under some limit */
    Child(List<String> prefix, Path scratch, Folder folder, Object... arguments) throws IOException {
        var command = new ArrayList<>(prefix);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.add(folder.path().toString());
        List.of(arguments).forEach(argument -> command.add(argument.toString()));
        output = Files.createTempFile(scratch, "child", ".txt");
        process = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void awaitCommits(int count) {
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> Files.readAllLines(output).size() >= count || !isAlive());
    }

    /** Lets it run for so long, and then sends SIGKILL. */
    List<String> killAfter(long micros) throws IOException, InterruptedException {
        assertThat(process.waitFor(micros, TimeUnit.MICROSECONDS))
                .as("ended by itself")
                .isFalse();
        process.destroyForcibly().waitFor();
        return Files.readAllLines(output);
    }

    List<String> finish() throws IOException, InterruptedException {
        assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        assertThat(process.exitValue()).isZero();
        return Files.readAllLines(output);
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    /** Commits of many sizes, a third of them with content, to a few streams that all writers share. */
    static String writeAtRandom(Ledger ledger, Random random, int largest) {
        int size = 1 + random.nextInt(random.nextInt(4) == 0 ? largest : 3);
        List<? extends Event> pages = random.nextInt(3) == 0
                ? Diaries.letter((random.nextLong() + " ").repeat(size * 20))
                : Diaries.days(size);
        return receipt(ledger, Diaries.write(ledger, "diary/" + random.nextInt(5), pages));
    }

    static String receipt(Ledger ledger, long position) {
        return position + " " + ledger.commitAt(position).get(0).hash();
    }

    static final class Main {
        private Main() {}

        /** {@code FOLDER visit}, or {@code FOLDER write|fill SEED COMMITS LARGEST}. */
        public static void main(String[] arguments) {
            var folder = new Folder(Path.of(arguments[0]));
            if (arguments[1].equals("visit")) {
                visit(folder);
                return;
            }
            var random = new Random(Long.parseLong(arguments[2]));
            for (int left = Integer.parseInt(arguments[3]); left > 0; ) {
                // Opening and closing often puts the saving of the index in harm's way too.
                try (var store = FileStore.open(folder.create())) {
                    Ledger ledger = Diaries.on(store);
                    for (int batch = 0; batch < 10; batch++, left--) {
                        write(ledger, random, Integer.parseInt(arguments[4]), arguments[1].equals("fill"));
                    }
                }
            }
        }

        private static void write(Ledger ledger, Random random, int largest, boolean mayFail) {
            try {
                System.out.print(writeAtRandom(ledger, random, largest) + "\n");
            } catch (UncheckedIOException e) {
                if (!mayFail) {
                    throw e;
                }
                System.out.print(e.getMessage() + "\n");
            }
        }

        private static void visit(Folder folder) {
            try (var store = FileStore.open(folder)) {
                Ledger ledger = Diaries.on(store);
                System.out.println(((WordsWritten) ledger.read("diary/a").get(0).event())
                        .letter()
                        .text());
                System.out.println("verifies: " + Diaries.verify(folder).ok());
                Diaries.write(ledger, "diary/a", Diaries.days(1));
            } catch (Refusal e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
