package dev.sillok.circuit;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** The real provider, retriever, judge and clock. A claim's time is what they take, and not what it waits for its turn. */
final class LivePorts implements Ports {
    private final Brief brief;
    private final Inquiry.Services services;
    private Duration taken = Duration.ZERO;

    LivePorts(Brief brief, Inquiry.Services services) {
        this.brief = brief;
        this.services = services;
    }

    @Override
    public Optional<StopReason> halt(CaseState state) {
        boolean begun = state.readings().round() > 0 || state.intakes().documents() > 0;
        return begun
                        && state.spent() == null
                        && taken.toSeconds() >= brief.budget().seconds()
                ? Optional.of(StopReason.TIME_BUDGET)
                : Optional.empty();
    }

    @Override
    public Optional<StopReason> cap() {
        if (services.purse().isOutOfCalls()) {
            return Optional.of(StopReason.MODEL_CALL_BUDGET);
        }
        return services.purse().isOutOfTokens() ? Optional.of(StopReason.TOKEN_BUDGET) : Optional.empty();
    }

    @Override
    public Provider.Delivery deliver(Provider.Request request) {
        return PortFailure.ask(
                StopReason.PROVIDER_ERROR,
                timed(() -> services.provider().deliver(request)),
                delivery -> Proposals.check(delivery, request, brief));
    }

    @Override
    public List<Retriever.Passage> search(int round, int search, Retriever.Query query) {
        Retriever.Index index = PortFailure.ask(StopReason.RETRIEVER_ERROR, services.index(), Objects::requireNonNull);
        return PortFailure.ask(
                StopReason.RETRIEVER_ERROR,
                timed(() -> index.search(query)),
                passages -> passages.forEach(passage -> Proposals.check(passage, brief)));
    }

    @Override
    public Weighing weigh(int round, int firstPassage, List<Wording> questions) {
        Judge judge = services.judge();
        Judge.Identity identity = PortFailure.ask(StopReason.JUDGE_ERROR, judge::identity, Objects::requireNonNull);
        Judge.Opinion opinion = PortFailure.ask(
                StopReason.JUDGE_ERROR,
                timed(() ->
                        judge.weigh(questions.stream().map(Wording::question).toList())),
                given -> given.calls().forEach(Objects::requireNonNull));
        return PortFailure.guard(
                StopReason.JUDGE_ERROR,
                true,
                opinion.calls(),
                () -> new Weighing(Proposals.located(opinion, identity, questions), opinion.calls()));
    }

    private <T> Supplier<T> timed(Supplier<T> port) {
        return () -> {
            Instant start = services.clock().instant();
            T proposal = port.get();
            taken = taken.plus(Duration.between(start, services.clock().instant()));
            return proposal;
        };
    }
}
