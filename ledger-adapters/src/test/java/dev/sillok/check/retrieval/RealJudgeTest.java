package dev.sillok.check.retrieval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.check.calls.Spending;
import dev.sillok.check.cases.CaseContext;
import dev.sillok.check.cases.CaseLoop;
import dev.sillok.check.cases.CaseState;
import dev.sillok.check.cases.ClaimParts;
import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.check.cases.LivePorts;
import dev.sillok.check.cases.RecordedPorts;
import dev.sillok.check.judge.DownloadProgress;
import dev.sillok.check.judge.LocalJudge;
import dev.sillok.check.lineage.SourceSet;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Verdict;
import dev.sillok.input.Inputs;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.run.Source;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole loop, with real retrieval and the {@code fast} model. The cases are fictional and model-labelled. */
class RealJudgeTest {
    private static final Shelf VALLEY = Shelf.of(
            """
            The Brindle Viaduct was completed in October 1911. It is 412 metres long and rests on nineteen arches.
            Engineer Hanna Voss designed it. The viaduct was not damaged in the 1953 flood.""",
            "Norvik Systems acquired Halden Robotics in June 2021 for $340 million. The company employs 4,300 people.",
            "Analysts put the headcount higher. Norvik Systems employs 5,100 people, they wrote.",
            "The storm sank 14 boats in Pellmarsh. The wall held. The warden said the storm sank nine boats in Pellmarsh.",
            "Apples picked, in tonnes\n\n| Farm | 2021 | 2022 |\n|---|---|---|\n| Elmfield | 310 | 280 |\n| Oakridge | 150 | 310 |",
            "🎉 𠮷野家 news! The Minazuki lantern festival drew 8,000 visitors 🏮. 祭りは三日間続いた。",
            "The Selby library opened in 1998. It holds 85,000 books.",
            "The Tarn library opened in 2003. It holds 12,000 books.");

    private static LocalJudge judge;

    @BeforeAll
    static void open() {
        judge = LocalJudge.open("fast", LocalJudge.defaultFolder(), DownloadProgress.SILENT);
    }

    @AfterAll
    static void close() {
        judge.close();
    }

    @Test
    void theDemoGivesAllFiveVerdicts() {
        Path ferry = Path.of("../fixtures/ferry");
        Inputs inputs = Inputs.read(
                List.of(ferry.resolve("sources")),
                ferry.resolve("claims.jsonl"),
                InputStream.nullInputStream(),
                notice -> {});
        Shelf shelf = Shelf.of(inputs.sources().stream().map(Source::text).toArray(String[]::new));

        assertThat(inputs.claims())
                .map(claim -> check(claim.text(), shelf).verdict())
                .containsExactly(
                        Verdict.SUPPORTED,
                        Verdict.CONTRADICTED,
                        Verdict.PARTIAL,
                        Verdict.CONFLICTING,
                        Verdict.UNRESOLVED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            The Brindle Viaduct has 19 arches.; SUPPORTED; nineteen arches
            The Brindle Viaduct is more than 400 metres long.; SUPPORTED; 412 metres
            The Selby library holds 85,000 books.; SUPPORTED; 85,000
            Oakridge picked 310 tonnes of apples in 2022.; SUPPORTED; Oakridge
            The Minazuki lantern festival drew 8,000 visitors.; SUPPORTED; visitors 🏮
            The Brindle Viaduct is 421 metres long.; CONTRADICTED; 412 metres
            The Brindle Viaduct is 412 feet long.; CONTRADICTED; 412 metres
            The Brindle Viaduct was completed in November 1911.; CONTRADICTED; October 1911
            The Brindle Viaduct was damaged in the 1953 flood.; CONTRADICTED; not damaged
            Halden Robotics acquired Norvik Systems in 2021.; CONTRADICTED; acquired Halden
            Elmfield picked 310 tonnes of apples in 2022.; CONTRADICTED; 280
            The Selby library, which opened in 1998, has a rooftop cafe.; PARTIAL; 1998
            The Tarn library opened in 2003 and lends bicycles.; PARTIAL; 2003
            Norvik Systems employs 4,300 people.; CONFLICTING; 5,100
            The storm sank 14 boats in Pellmarsh.; CONFLICTING; nine boats
            The Wexcombe library opened in 2016.; UNRESOLVED; ''
            Hanna Voss was born in 1870.; UNRESOLVED; ''
            """)
    void eachKindOfClaimGetsItsVerdictAndQuote(String claim, Verdict verdict, String quoted) {
        VerdictReached reached = check(claim, VALLEY);

        assertThat(reached.verdict()).isEqualTo(verdict);
        assertThat(reached.evidence().stream()
                        .map(evidence -> VALLEY.quote(evidence.span()))
                        .toList()
                        .toString())
                .contains(quoted);
    }

    private static VerdictReached check(String claim, Shelf shelf) {
        var held = new SourceSet(shelf.snapshots()::get, shelf.snapshots().keySet(), List.of());
        held.catchUp(List.of(List.copyOf(shelf.snapshots().keySet())));
        var context = new CaseContext(claim, null, Budget.DEFAULT, held, false, null);
        var state = new CaseState();
        List<CaseEvent> events = new ArrayList<>();
        try (var index = new LuceneRetriever().index(shelf.snapshots().values())) {
            var loop = new CaseLoop(
                    context,
                    new LivePorts(
                            context,
                            new ClaimParts(ClaimParts.CLAUSES),
                            Provider.NONE,
                            () -> index,
                            judge,
                            false,
                            new KnownAnswers(judge, KnownAnswers.Earlier.NONE),
                            new Spending(Caps.NONE),
                            InstantSource.system()));
            while (!state.stopped()) {
                List<CaseEvent> decided = state.decide(loop.nextCommand(state));
                decided.forEach(state::evolve);
                events.addAll(decided);
            }
        }
        assertThat(RecordedPorts.of(events, context)).isEqualTo(events);
        return events.stream()
                .filter(VerdictReached.class::isInstance)
                .map(VerdictReached.class::cast)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
