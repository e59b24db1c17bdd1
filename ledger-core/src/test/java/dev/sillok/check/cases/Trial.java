package dev.sillok.check.cases;

import dev.sillok.check.calls.Spending;
import dev.sillok.check.lineage.SourceSet;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Caps;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Retriever.Passage;
import dev.sillok.circuit.Retriever.Query;
import dev.sillok.circuit.Tracing;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One case over fictional one-sentence sources, with ports that the test plays. */
final class Trial {
    static final Probabilities YES = new Probabilities(0.97, 0.01, 0.02);
    static final Probabilities NO = new Probabilities(0.01, 0.97, 0.02);
    static final Probabilities NEITHER = new Probabilities(0.01, 0.02, 0.97);
    static final Judge.Identity JUDGE = new Judge.Identity("custom", "scripted", null);

    final Supplier<CaseContext> contexts;
    final CaseContext context;
    final CaseState state = new CaseState();
    final List<CaseEvent> events = new ArrayList<>();
    final List<Judge.Question> asked = new ArrayList<>();
    Provider provider = Provider.NONE;
    Spending spending = new Spending(Caps.NONE);
    InstantSource clock = InstantSource.fixed(Instant.EPOCH);

    Trial(String claim, String... sources) {
        this(Budget.DEFAULT, false, claim, sources);
    }

    Trial(Budget budget, boolean named, String claim, String... sources) {
        this(
                budget,
                named,
                null,
                claim,
                Stream.of(sources)
                        .map(text -> Map.entry(Imprint.of("s", null), text))
                        .toList());
    }

    Trial(
            Budget budget,
            boolean named,
            Tracing<Integer> tracing,
            String claim,
            List<Map.Entry<Imprint, String>> sources) {
        var shelf = new TreeMap<Integer, Snapshot>();
        for (var source : sources) {
            var text = new CodePoints(source.getValue());
            shelf.put(
                    shelf.size(),
                    new Snapshot(
                            shelf.size(),
                            source.getKey(),
                            text,
                            List.of(new Atom(0, text.length(), List.of())),
                            Layout.NONE));
        }
        contexts = () -> {
            var held = new SourceSet(shelf::get, shelf.keySet(), List.of());
            held.catchUp(tracing == null ? List.of(List.copyOf(shelf.keySet())) : List.of());
            return new CaseContext(claim, null, budget, held, named, tracing);
        };
        context = contexts.get();
    }

    Span span(int source) {
        return new Span(source, 0, context.sources().get(source).text().length());
    }

    Passage passage(int... sources) {
        List<Span> spans = Arrays.stream(sources).mapToObj(this::span).toList();
        return new Passage(spans, spans);
    }

    /** The first source not yet read, or every source for a search by sentence. */
    List<Passage> inOrder(Query query) {
        return context.sources().numbers().stream()
                .filter(source ->
                        context.sources().isCurrent(source) && !query.skipped().contains(source))
                .filter(source -> query.only() == null || query.only().contains(source))
                .limit(query.reach() == Retriever.Reach.EACH_SENTENCE ? Long.MAX_VALUE : 1)
                .map(this::passage)
                .toList();
    }

    /** The same with no search by sentence. */
    List<Passage> oneByOne(Query query) {
        return query.reach() == Retriever.Reach.EACH_SENTENCE ? List.of() : inOrder(query);
    }

    CaseState send(CaseCommand command) {
        List<CaseEvent> decided = state.decide(command);
        decided.forEach(state::evolve);
        events.addAll(decided);
        return state;
    }

    Trial run(Function<Query, List<Passage>> retriever, Function<Judge.Question, Probabilities> judge) {
        return run(retriever, judge, this::send);
    }

    Trial run(
            Function<Query, List<Passage>> retriever,
            Function<Judge.Question, Probabilities> judge,
            Function<CaseCommand, CaseState> send) {
        Judge port = Judge.of("scripted", (passage, statement) -> {
            var question = new Judge.Question(passage, statement);
            asked.add(question);
            return judge.apply(question);
        });
        return loop(retriever::apply, port, send);
    }

    /** With a judge that gives more than probabilities. */
    Trial answer(Function<Query, List<Passage>> retriever, Function<Judge.Question, Judge.Answer> judge) {
        Judge port = new Judge() {
            @Override
            public Identity identity() {
                return JUDGE;
            }

            @Override
            public Opinion weigh(List<Question> questions) {
                asked.addAll(questions);
                return new Opinion(questions.stream().map(judge).toList(), List.of());
            }
        };
        return loop(retriever::apply, port, this::send);
    }

    private Trial loop(Retriever.Index index, Judge port, Function<CaseCommand, CaseState> send) {
        var loop = new CaseLoop(
                context,
                new LivePorts(
                        context,
                        new ClaimParts(ClaimParts.CLAUSES),
                        provider,
                        () -> index,
                        port,
                        false,
                        new KnownAnswers(port, KnownAnswers.Earlier.NONE),
                        spending,
                        clock));
        while (!state.stopped()) {
            send.apply(loop.nextCommand(state));
        }
        return this;
    }

    <T> List<T> all(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<String> types() {
        return events.stream().map(event -> event.getClass().getSimpleName()).toList();
    }

    VerdictReached ruling() {
        List<VerdictReached> verdicts = all(VerdictReached.class);
        return verdicts.get(verdicts.size() - 1);
    }

    CaseStopped stop() {
        return (CaseStopped) events.get(events.size() - 1);
    }
}
