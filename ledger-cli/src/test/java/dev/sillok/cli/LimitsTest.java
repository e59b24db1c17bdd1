package dev.sillok.cli;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.cli.LimitCase.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The table in {@code docs/limits.md} is the index of these tests, which the build runs in a JVM with a small heap. */
@Tag("limits")
@Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (.+?) \\| (([\\d,]+).*?) \\| (.+) \\|$");

    private static final Map<String, LimitCase> CASES = Stream.of(
                    LimitsOfRuns.CASES,
                    LimitsOfFiles.CASES,
                    LimitsOfAnswers.CASES,
                    LimitsOfDocuments.CASES,
                    LimitsOfFetching.CASES,
                    LimitsOfJudges.CASES,
                    LimitsOfLedgers.CASES,
                    LimitsOfTheServer.CASES)
            .flatMap(List::stream)
            .collect(toMap(LimitCase::row, Function.identity()));

    private static final Map<Row, Future<Outcome>> BEGUN = new HashMap<>();

    @AutoClose("shutdownNow")
    private static final ExecutorService THREADS = Executors.newCachedThreadPool();

    record Row(String what, String limit, int figure, String result) {
        boolean waits() {
            return CASES.containsKey(what) && CASES.get(what).waits();
        }

        Outcome goPast(Path root) throws IOException, InterruptedException {
            try (var user = new LimitUser(root)) {
                return requireNonNull(CASES.get(what), "no case").attempt().goPast(user, figure);
            }
        }
    }

    /** Those that wait come last, so that their time passes while the others run. */
    static List<Row> rows() throws IOException {
        return ROW.matcher(Files.readString(Path.of("../docs/limits.md")))
                .results()
                .map(row -> new Row(
                        row.group(1),
                        row.group(2),
                        Integer.parseInt(row.group(3).replace(",", "")),
                        row.group(4)))
                .sorted(comparing(Row::waits))
                .toList();
    }

    @BeforeAll
    static void beginUnderTheCap(@TempDir Path root) throws IOException {
        assertThat(Runtime.getRuntime().maxMemory()).as("the heap").isLessThanOrEqualTo(256L << 20);
        rows().stream()
                .filter(Row::waits)
                .forEach(row -> BEGUN.put(row, THREADS.submit(() -> row.goPast(Files.createTempDirectory(root, "")))));
    }

    @Test
    void eachRowHasACaseAndEachCaseARow() throws IOException {
        List<String> named = Files.readAllLines(Path.of("../docs/limits.md")).stream()
                .filter(line -> line.startsWith("| ") && !line.matches("\\| (What \\||\\*\\*).*"))
                .map(line -> line.substring(2, line.indexOf(" |")))
                .toList();

        assertThat(named).containsExactlyInAnyOrderElementsOf(CASES.keySet()).hasSameSizeAs(rows());
    }

    @ParameterizedTest
    @MethodSource("rows")
    void whatIsPastALimitIsRefusedAsItsRowSays(Row row, @TempDir Path root) throws Exception {
        Outcome outcome = row.waits() ? requireNonNull(BEGUN.get(row)).get() : row.goPast(root);

        assertThat(outcome.result()).as("%s: %s", row.what(), outcome.message()).isEqualTo(row.result());
        assertThat(outcome.message().replaceAll("(?<=\\d),(?=\\d)", ""))
                .as(row.what())
                .containsPattern("\\b" + Pattern.quote(row.limit().replace(",", "")) + "\\b");
    }

    @Test
    void aLoopOfLinksInAFolderIsNotFollowed(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectory(root.resolve("sources"));
        Files.createSymbolicLink(folder.resolve("again"), folder);
        Files.createSymbolicLink(folder.resolve("itself.txt"), Path.of("itself.txt"));

        try (var user = new LimitUser(root)) {
            assertThat(user.setAside(folder.toString()).result()).isEqualTo("`unreachable`");
        }
    }

    @Test
    void aLedgerWhoseSmallestFileIsHugeIsRefused(@TempDir Path root) throws IOException {
        try (var user = new LimitUser(root)) {
            user.check();
            user.huge("ledger/format");

            assertThat(user.refused("verify").message()).contains("format does not say");
        }
    }

    @ParameterizedTest
    @CsvSource({"deep.html, <div><b>, 20000", "deep.md, '> ', 4000", "deep.md, '- ', 4000"})
    void deepMarkupIsReadAndShownWithoutAnOverflow(String name, String opening, int depth, @TempDir Path root)
            throws IOException {
        try (var user = new LimitUser(root)) {
            String text = opening.repeat(depth) + LimitUser.CLAIM;
            String report = user.write(name, text);

            assertThat(user.shell.ok(
                            "check", report, "--sources", user.write("source-" + name, text), "--format", "html"))
                    .contains("grinds barley");
        }
    }
}
