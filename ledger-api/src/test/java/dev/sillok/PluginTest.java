package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Refusal;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** A program's own judge and retriever, a lambda each. */
class PluginTest extends Desk {
    /** Run by a class loader that is not its thread's, as a host runs a plug-in. It uses nothing of the test's. */
    public static final class Program implements BiConsumer<Path, Path> {
        private static final Judge LITERAL = Judge.of(
                "literal",
                (passage, statement) ->
                        passage.contains(statement) ? new Probabilities(1, 0, 0) : new Probabilities(0, 0, 1));
        private static final Retriever EXACT =
                Retriever.scoring((statement, sentence) -> sentence.equals(statement) ? 1 : 0);

        @Override
        public void accept(Path ledger, Path home) {
            var claims = List.of(new Claim("c1", "The mill grinds barley."));
            var sources = List.of(new Source("notice", "The mill opened in May. The mill grinds barley."));
            try (Sillok sillok = new Settings(Map.of())
                    .ledger(ledger)
                    .home(home)
                    .judge(LITERAL)
                    .retriever(EXACT)
                    .open()) {
                Report report = sillok.check(new Submission(claims, sources));
                assertThat(report.claims().get(0).verdict()).isEqualTo(Verdict.SUPPORTED);
            }
        }
    }

    @Test
    void twoLambdasCheckClaimsWithExactQuotesAndReplay() {
        Judge literal = Judge.of(
                "literal",
                (passage, statement) ->
                        passage.contains(statement) ? new Probabilities(1, 0, 0) : new Probabilities(0, 0, 1));
        Retriever exact = Retriever.scoring((statement, sentence) -> sentence.equals(statement) ? 1 : 0);

        Report report = with(settings().judge(literal).retriever(exact), sillok -> sillok.check(STORY));

        assertThat(report.claims())
                .extracting(ClaimResult::verdict)
                .containsExactly(Verdict.SUPPORTED, Verdict.SUPPORTED, Verdict.UNRESOLVED);
        assertThat(claim(report, "pond").evidence())
                .extracting(ClaimResult.Quote::quote)
                .containsExactly(POND.text());
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void theManualShowsThoseLambdas() throws IOException {
        String shown = Files.readString(Path.of("../docs/library.md")).split("```java|Settings settings =", -1)[2];

        assertThat(Files.readString(Path.of("src/test/java/dev/sillok/PluginTest.java")))
                .containsIgnoringWhitespaces(shown);
    }

    @Test
    void aJudgeThatAnswersNonsenseIsAnErrorAndNeverAPass() {
        for (Probabilities nonsense : Arrays.asList(null, new Probabilities(1, 1, 1))) {
            Judge broken = Judge.of("broken", (passage, statement) -> nonsense);

            Report report = with(settings().judge(broken), sillok -> sillok.check(STORY));

            assertThat(claim(report, "pond").verdict()).isEqualTo(Verdict.ERROR);
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void aProgramWithItsOwnPartsLoadsNoModelAndNoIndex() throws Exception {
        var classPath = new ArrayList<URL>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        Set<String> loaded = ConcurrentHashMap.newKeySet();
        try (var loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                loaded.add(name);
                return super.findClass(name);
            }
        }) {
            var program = (BiConsumer<Path, Path>)
                    loader.loadClass(Program.class.getName()).getConstructor().newInstance();
            program.accept(ledger(), home());
        }

        assertThat(loaded).contains(Sillok.class.getName());
        assertThat(loaded)
                .filteredOn(
                        name -> name.matches(
                                "(dev\\.sillok\\.check\\.(judge|llm)|ai\\.(onnxruntime|djl)|com\\.(openai|anthropic)|org\\.apache\\.lucene)\\..*"))
                .isSubsetOf(
                        "dev.sillok.check.llm.RouteName"); // An enum of names, which the JVM reads to verify a class.
    }

    @Test
    void theNameOfAProgramsJudgeIsNeverTakenForAModelToLoad() {
        judge.model = "someone/words";
        String run = abandonRun();
        Settings without = new Settings(Map.of()).ledger(ledger()).home(home());

        assertThatThrownBy(() -> with(without, sillok -> sillok.resume(run)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("a program's own");
    }
}
