package dev.sillok.check.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sillok.check.calls.Spending;
import dev.sillok.check.cases.CaseCommand.FailCase;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Tracing;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.StopReason;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Snapshot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class RecordedPortsTest {
    private static final List<String> SENTENCES = List.of(
            "The Marigold carries 240 passengers.",
            "The Marigold carries 420 passengers and has a restaurant.",
            "The Marigold, which opened in APRIL 2024, runs on batteries and carries 18 cars.",
            "The Marigold does not run on batteries.",
            "It is 12 MILES long ⛴️.",
            "Is the Marigold yellow?",
            "Ilsa Drummock hired Oda Fenwright on 3 May 2021.",
            "𠮷田丸は240人乗りです。",
            "Dock record: the Marigold carries 240 passengers.",
            "The Marigold carries 240 passengers. Source: https://p0.example/ferry",
            "The Marigold carries 420 passengers, says https://p1.example/ferry and https://gone.example/ferry",
            "Correction: an earlier version of this story said that the Marigold carries 420 passengers.",
            "Retracted: the Marigold's passenger record.",
            "[1]");

    private static final Call CALL = new Call(
            Hash.of("key"),
            "test",
            "scripted",
            Content.of("Does it say so?"),
            null,
            Call.Outcome.FAILED,
            500,
            Call.Usage.UNKNOWN);

    private static final class Interrupted extends RuntimeException {}

    @Property(tries = 1000, seed = "1")
    void everyWayThatACaseCanGoIsReenactedExactly(@ForAll Random random) {
        Trial trial = anyCase(random);
        Statistics.collect(trial.stop().reason());
        Statistics.coverage(seen -> Stream.of(StopReason.class.getFields())
                .map(constant -> new StopReason(constant.getName().toLowerCase(Locale.ROOT)))
                .forEach(reason -> seen.check(reason).count(count -> count > 0)));

        assertThat(RecordedPorts.of(trial.events, trial.contexts.get())).isEqualTo(trial.events);
    }

    @Property(tries = 100, seed = "2")
    void theLocaleChangesNoDecision(@ForAll Random random) {
        Trial trial = anyCase(random);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            assertThat(RecordedPorts.of(trial.events, trial.contexts.get())).isEqualTo(trial.events);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Property(tries = 400, seed = "3")
    void everyVerdictButUnresolvedQuotesAndHasTheLargestProbability(@ForAll Random random) {
        Trial trial = anyCase(random);

        assertThat(trial.all(PassageWeighed.class))
                .hasSizeLessThanOrEqualTo(trial.context.budget().calls());
        for (VerdictReached reached : trial.all(VerdictReached.class)) {
            var beliefs = reached.probabilities();
            assertThat(reached.evidence().isEmpty()).isEqualTo(reached.verdict() == Verdict.UNRESOLVED);
            assertThat(beliefs.get(reached.verdict())).isEqualTo(Collections.max(beliefs.values()));
            assertThat(beliefs.values().stream().mapToDouble(belief -> belief).sum())
                    .isCloseTo(1, within(0.001));
        }
    }

    @Test
    void aChangedAnswerGivesAnotherVerdict() {
        Trial trial = supported();
        List<CaseEvent> changed = new ArrayList<>(trial.events);
        changed.replaceAll(event -> event instanceof PassageWeighed
                ? new PassageWeighed(0, Trial.JUDGE, Trial.NO, List.of(), null, null, null)
                : event);

        assertThat(RecordedPorts.of(changed, trial.context))
                .anyMatch(
                        event -> event instanceof VerdictReached reached && reached.verdict() == Verdict.CONTRADICTED);
    }

    @Test
    void itEndsWhereAnAnswerWasNotRecorded() {
        Trial trial = supported();
        List<CaseEvent> lacking = new ArrayList<>(trial.events);
        lacking.removeIf(PassageWeighed.class::isInstance);

        assertThat(RecordedPorts.of(lacking, trial.context)).isEqualTo(trial.events.subList(0, 2));
    }

    private static Trial supported() {
        var trial = new Trial(SENTENCES.get(0), SENTENCES.get(0));
        return trial.run(trial::inOrder, question -> Trial.YES);
    }

    /** Any claim, sources and budget, with ports that answer at random, and now and then fail or run late. */
    private static Trial anyCase(Random random) {
        var budget = new Budget(1 + random.nextInt(4), 1 + random.nextInt(6), 1 + random.nextInt(14), 10);
        var sources = random.ints(random.nextInt(7), 0, SENTENCES.size())
                .mapToObj(sentence -> Map.entry(anyImprint(random), SENTENCES.get(sentence)))
                .toList();
        var tracing = random.nextBoolean()
                ? null
                : new Tracing<>(
                        0,
                        List.<List<Integer>>of(),
                        random.nextInt(5) == 0 ? List.of(1) : List.of(),
                        Layer.WORLD,
                        budget);
        var trial = new Trial(
                budget, random.nextBoolean(), tracing, SENTENCES.get(random.nextInt(SENTENCES.size())), sources);
        trial.provider = request -> anyDelivery(random, request, sources.size());
        trial.spending = new Spending(random.nextBoolean() ? new Caps(1, 99) : new Caps(99, 1));
        trial.clock = () -> Instant.EPOCH.plusSeconds(random.nextInt(14));
        try {
            trial.run(query -> anyPassages(random, trial), question -> anyAnswer(random), command -> {
                if (random.nextInt(30) == 0) {
                    throw new Interrupted();
                }
                if (random.nextInt(30) == 0) {
                    trial.spending.pay(CALL);
                }
                trial.state.decide(command); // Deciding twice must change nothing.
                return trial.send(command);
            });
        } catch (Interrupted e) {
            StopReason reason = List.of(
                            StopReason.DECOMPOSER_ERROR,
                            StopReason.CANCELLED,
                            StopReason.WORKER_ERROR,
                            StopReason.SPLITTER_ERROR)
                    .get(random.nextInt(4));
            trial.send(new FailCase(reason, "cut off"));
        }
        return trial;
    }

    private static Imprint anyImprint(Random random) {
        String domain = "p" + random.nextInt(5) + ".example";
        return new Imprint(
                "s",
                "https://" + domain + "/ferry",
                null,
                null,
                domain,
                Instant.ofEpochSecond(random.nextInt(9)),
                null);
    }

    private static Provider.Delivery anyDelivery(Random random, Provider.Request request, int sources) {
        List<Integer> unseen = IntStream.range(0, sources)
                .boxed()
                .filter(source -> !request.held().contains(source))
                .toList();
        List<Integer> some = unseen.stream()
                .limit(Math.min(request.capacity(), random.nextInt(4)))
                .toList();
        var receipts = request.tasks().stream()
                .filter(task -> random.nextInt(10) > 0)
                .map(task -> new Provider.Receipt(task, Provider.Status.UNAVAILABLE, List.of()))
                .toList();
        return new Provider.Delivery(receipts, some, some.size() < unseen.size());
    }

    private static List<Passage> anyPassages(Random random, Trial trial) {
        List<Snapshot> current = trial.context.sources().current();
        return switch (random.nextInt(80)) {
            case 0 -> throw new IllegalStateException("the index is gone");
            case 1 -> List.of(new Passage(List.of(trial.span(current.get(0).number())), List.of()));
            default ->
                Stream.generate(() -> random.ints(1 + random.nextInt(2), 0, current.size())
                                .map(index -> current.get(index).number())
                                .distinct()
                                .toArray())
                        .limit(random.nextInt(3))
                        .map(trial::passage)
                        .toList();
        };
    }

    private static Probabilities anyAnswer(Random random) {
        double supports = Math.pow(random.nextDouble(), 4);
        double contradicts = (1 - supports) * Math.pow(random.nextDouble(), 4);
        return switch (random.nextInt(80)) {
            case 0 -> throw new IllegalStateException("the model is gone");
            case 1 -> new Probabilities(1, 1, 1);
            default -> new Probabilities(supports, contradicts, 1.005 - supports - contradicts);
        };
    }
}
