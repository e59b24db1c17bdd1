package dev.sillok;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogFilter;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.replay.Replay;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.View;
import dev.sillok.run.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The life of a scan of fictional prose, under a judge that sees a contradiction in everything. */
class ProseScanTest extends Desk {
    private static final Source BORN = new Source("born", "Oda Fenwright was born in 1968.");
    private static final Source FILING = new Source("filing", "O. Fenwright was born in 1971 in Quillhaven.");

    private final AtomicInteger asked = new AtomicInteger();

    @Override
    Settings settings() {
        return super.settings().judge(new Judge() {
            @Override
            public Identity identity() {
                return new Identity("custom", "contrary", Hash.of("weights"));
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                asked.addAndGet(questions.size());
                return Opinion.of(List.of(new Probabilities(0, 1, 0)));
            }
        });
    }

    private static List<Source> harbours(int count) {
        return IntStream.range(0, 2 * count)
                .mapToObj(at -> new Source(
                        "s" + at,
                        "Port%s has %s berths."
                                .formatted(
                                        "abcdefghijklmnopqrstuvwxyz".charAt(at / 2 % 26) + "x".repeat(at / 52) + "ow",
                                        10 + at)))
                .toList();
    }

    private CoherenceReport scan(List<Source> sources) {
        return with(sillok -> sillok.coherence().scan(new ProseSubmission(sources)));
    }

    private Replay.Outcome replay(String run) {
        return with(sillok -> sillok.execute(run)).outcome();
    }

    @Test
    void anAddedTextCostsOnlyItsOwnPairs() {
        List<Source> sources = new ArrayList<>(harbours(20));
        scan(sources);
        asked.set(0);
        sources.add(new Source("late", "Portaow has 99 berths."));

        CoherenceReport again = scan(sources);

        assertThat(asked).hasValue(2);
        assertThat(again.prose().pairs().reused()).isEqualTo(20);
        assertThat(again.findings()).hasSize(22);
        assertThat(replay(again.run())).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aScanThatWasStoppedGoesOnWhereItStood() {
        Settings stopping = settings().progress((what, done, total) -> {
            if (what.startsWith("Comparing")) {
                throw new CancellationException("stopped");
            }
        });
        assertThatThrownBy(() -> with(stopping, sillok -> sillok.coherence().scan(new ProseSubmission(harbours(100)))))
                .isInstanceOf(CancellationException.class);
        asked.set(0);

        var report = (CoherenceReport) with(sillok -> sillok.finish("latest"));

        assertThat(asked.get()).isBetween(1, 99);
        assertThat(report.findings()).hasSize(100);
        var ofTheRun = new LogFilter(report.run(), null, Set.of("pair_ruled"), null, null);
        assertThat(this.<Long>with(sillok -> sillok.audit().log(ofTheRun).count()))
                .isEqualTo(100);
        assertThat(replay(report.run())).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(verify().ok()).isTrue();
    }

    @Test
    void theBudgetBoundsThePairsAndTheReportSaysWhatWasLeft() {
        CoherenceReport report =
                with(sillok -> sillok.coherence().scan(new ProseSubmission(harbours(5), List.of(), 3, null)));

        assertThat(asked).hasValue(3);
        assertThat(report.blindSpot()).contains("2 pairs left uncompared, as the budget of pairs ran out");
        assertThat(replay(report.run())).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aSentenceThatSeveralTextsHaveIsOneSide() {
        CoherenceReport report = scan(List.of(BORN, new Source("copy", BORN.text()), FILING));

        assertThat(asked).hasValue(1);
        assertThat(report.findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.sources()).containsExactly("born", "copy", "filing"));
    }

    @Test
    void redactingASourceTakesItsSentencesRulingsAndMerges() throws IOException {
        String run = scan(List.of(BORN, FILING)).run();

        with(sillok -> sillok.keeper().redactSource(run, "filing", "shared by mistake"));

        try (Stream<Path> files = Files.walk(ledger())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("O. Fenwright", "Quillhaven");
            }
        }
        var report = (CoherenceReport) with(sillok -> sillok.project(run, View.ISSUED));
        assertThat(report.findings()).isEmpty();
        assertThat(report.shortfall()).isPresent();
        assertThat(verify().ok()).isTrue();
    }
}
