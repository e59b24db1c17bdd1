package dev.sillok.check.cases;

import static java.util.stream.Collectors.toSet;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.record.StopReason;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The real provider, retriever, judge and clock. A claim's time is what they take, and not what it waits for its turn. */
final class LivePorts implements Ports {
    private final CaseContext context;
    private final CaseLoop.Services services;
    private Duration taken = Duration.ZERO;

    LivePorts(CaseContext context, CaseLoop.Services services) {
        this.context = context;
        this.services = services;
    }

    @Override
    public Optional<StopReason> halt(CaseState state) {
        boolean begun = state.readings().round() > 0 || state.intakes().documents() > 0;
        return begun
                        && state.spent() == null
                        && taken.toSeconds() >= context.budget().seconds()
                ? Optional.of(StopReason.TIME_BUDGET)
                : Optional.empty();
    }

    @Override
    public Optional<StopReason> cap() {
        if (services.spending().isOutOfCalls()) {
            return Optional.of(StopReason.MODEL_CALL_BUDGET);
        }
        return services.spending().isOutOfTokens() ? Optional.of(StopReason.TOKEN_BUDGET) : Optional.empty();
    }

    @Override
    public List<String> split() {
        return services.parts().of(context.claim());
    }

    @Override
    public Provider.Delivery deliver(Provider.Request request) {
        return PortFailure.ask(
                StopReason.PROVIDER_ERROR,
                timed(() -> services.provider().deliver(request)),
                delivery -> ProposalRules.check(delivery, request, context));
    }

    @Override
    public List<Retriever.Passage> search(int round, int search, Retriever.Query query) {
        Retriever.Index index = PortFailure.ask(StopReason.RETRIEVER_ERROR, services.index(), Objects::requireNonNull);
        return PortFailure.ask(
                StopReason.RETRIEVER_ERROR,
                timed(() -> index.search(query)),
                passages -> passages.forEach(passage -> ProposalRules.check(passage, context)));
    }

    @Override
    public Set<String> unanswered(List<PassageText> questions) {
        KnownAnswers knownAnswers = services.knownAnswers();
        return questions.stream()
                .map(knownAnswers::key)
                .filter(key -> !knownAnswers.recall(key))
                .collect(toSet());
    }

    @Override
    public Weighing weigh(int round, int firstPassage, List<PassageText> questions) {
        List<Optional<Answer>> known =
                questions.stream().map(services.knownAnswers()::find).toList();
        List<PassageText> open = IntStream.range(0, questions.size())
                .filter(i -> known.get(i).isEmpty())
                .mapToObj(questions::get)
                .toList();
        Weighing fresh = open.isEmpty() ? new Weighing(List.of(), List.of()) : ask(open);
        Iterator<Answer> given = fresh.answers().iterator();
        return new Weighing(
                known.stream().map(answer -> answer.orElseGet(given::next)).toList(), fresh.calls());
    }

    private Weighing ask(List<PassageText> questions) {
        Judge judge = services.judge();
        Judge.Identity identity = PortFailure.ask(
                StopReason.JUDGE_ERROR,
                () -> {
                    judge.prepare(); // Loading a model is not the claim's time.
                    return judge.identity();
                },
                Objects::requireNonNull);
        Judge.Opinion opinion = PortFailure.ask(
                StopReason.JUDGE_ERROR,
                timed(() -> judge.weigh(
                        questions.stream().map(PassageText::question).toList())),
                given -> given.calls().forEach(Objects::requireNonNull));
        return PortFailure.guard(
                StopReason.JUDGE_ERROR,
                true,
                opinion.calls(),
                () -> new Weighing(
                        ProposalRules.located(opinion, identity, questions, services.knownAnswers()), opinion.calls()));
    }

    @Override
    public <T> Supplier<T> timed(Supplier<T> port) {
        return () -> {
            Instant start = services.clock().instant();
            T proposal = port.get();
            taken = taken.plus(Duration.between(start, services.clock().instant()));
            return proposal;
        };
    }
}
