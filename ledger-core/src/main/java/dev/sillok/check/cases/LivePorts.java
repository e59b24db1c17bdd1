package dev.sillok.check.cases;

import static java.util.stream.Collectors.toSet;

import dev.sillok.check.calls.Spending;
import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.record.StopReason;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The real plug-ins and clock, for one claim. Its time budget counts only their work, and not the wait for a thread. */
public final class LivePorts implements Ports {
    private final CaseContext context;
    private final ClaimParts parts;
    private final Provider provider;
    private final Supplier<Retriever.Index> index;
    private final Judge judge;
    private final boolean shortRun;
    private final KnownAnswers knownAnswers;
    private final Spending spending;
    private final InstantSource clock;
    private Duration taken = Duration.ZERO;

    public LivePorts(
            CaseContext context,
            ClaimParts parts,
            Provider provider,
            Supplier<Retriever.Index> index,
            Judge judge,
            boolean shortRun,
            KnownAnswers knownAnswers,
            Spending spending,
            InstantSource clock) {
        this.context = context;
        this.parts = parts;
        this.provider = provider;
        this.index = index;
        this.judge = judge;
        this.shortRun = shortRun;
        this.knownAnswers = knownAnswers;
        this.spending = spending;
        this.clock = clock;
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
        if (spending.isOutOfCalls()) {
            return Optional.of(StopReason.MODEL_CALL_BUDGET);
        }
        return spending.isOutOfTokens() ? Optional.of(StopReason.TOKEN_BUDGET) : Optional.empty();
    }

    @Override
    public List<String> split() {
        return parts.of(context.claim());
    }

    @Override
    public Provider.Delivery deliver(Provider.Request request) {
        return PortFailure.ask(
                StopReason.PROVIDER_ERROR,
                timed(() -> provider.deliver(request)),
                delivery -> ProposalRules.check(delivery, request, context));
    }

    @Override
    public List<Retriever.Passage> search(int round, int search, Retriever.Query query) {
        Retriever.Index opened = PortFailure.ask(StopReason.RETRIEVER_ERROR, index, Objects::requireNonNull);
        return PortFailure.ask(
                StopReason.RETRIEVER_ERROR,
                timed(() -> opened.search(query)),
                passages -> passages.forEach(passage -> ProposalRules.check(passage, context)));
    }

    @Override
    public Set<String> unanswered(List<PassageText> questions) {

        return questions.stream()
                .map(knownAnswers::key)
                .filter(key -> !knownAnswers.recall(key))
                .collect(toSet());
    }

    @Override
    public Weighing weigh(int round, int firstPassage, List<PassageText> questions) {
        List<Optional<Answer>> known =
                questions.stream().map(knownAnswers::find).toList();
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

        Judge.Identity identity = PortFailure.ask(
                StopReason.JUDGE_ERROR,
                () -> {
                    judge.prepare(); // Loading a model is not the claim's time.
                    return judge.identity();
                },
                Objects::requireNonNull);
        List<Judge.Question> pairs =
                questions.stream().map(PassageText::question).toList();
        Judge.Opinion opinion = PortFailure.ask(
                StopReason.JUDGE_ERROR,
                timed(() -> shortRun ? judge.weighFirst(pairs) : judge.weigh(pairs)),
                given -> given.calls().forEach(Objects::requireNonNull));
        return PortFailure.guard(
                StopReason.JUDGE_ERROR,
                true,
                opinion.calls(),
                () -> new Weighing(ProposalRules.located(opinion, identity, questions, knownAnswers), opinion.calls()));
    }

    /** The same work, counted against the claim's time. */
    public <T> Supplier<T> timed(Supplier<T> port) {
        return () -> {
            Instant start = clock.instant();
            T proposal = port.get();
            taken = taken.plus(Duration.between(start, clock.instant()));
            return proposal;
        };
    }
}
