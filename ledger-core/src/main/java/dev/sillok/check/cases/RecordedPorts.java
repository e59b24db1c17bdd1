package dev.sillok.check.cases;

import static java.util.stream.Collectors.toMap;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.BudgetSpent;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.CaseEvent.SourcesReceived;
import dev.sillok.record.CaseEvent.TaskAnswered;
import dev.sillok.record.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Runs the loop again with the claim's parts, deliveries, retrievals, answers, time-outs and failures played from the record.
 * The lineage, the critics, the gaps, the budgets and the verdicts are all decided afresh.
 */
public final class RecordedPorts implements Ports {
    private static final Set<StopReason> FROM_OUTSIDE =
            Set.of(StopReason.TIME_BUDGET, StopReason.MODEL_CALL_BUDGET, StopReason.TOKEN_BUDGET);

    private static final class NotRecorded extends RuntimeException {}

    private final List<CaseEvent> recorded;
    private final CaseContext context;
    private final List<CaseEvent> events = new ArrayList<>();

    private RecordedPorts(List<CaseEvent> recorded, CaseContext context) {
        this.recorded = recorded;
        this.context = context;
    }

    /** The events that the loop gives now. They end early where it asks for something that was not recorded. */
    public static List<CaseEvent> of(List<CaseEvent> recorded, CaseContext context) {
        var again = new RecordedPorts(recorded, context);
        var loop = new CaseLoop(context, again);
        var state = new CaseState();
        try {
            while (!state.stopped() && again.events.size() < recorded.size()) {
                List<CaseEvent> decided = state.decide(loop.nextCommand(state));
                decided.forEach(state::evolve);
                again.events.addAll(decided);
            }
        } catch (NotRecorded | Refusal ignored) {
            // The comparison names the first event that is missing.
        }
        return again.events;
    }

    /** A time-out, a cap or a failure cannot be worked out again, so it happens wherever the record has it next. */
    @Override
    public Optional<StopReason> halt(CaseState state) {
        CaseEvent next = ahead().filter(event -> !(event instanceof ModelCalled || event instanceof ProposalRejected))
                .findFirst()
                .orElse(null);
        if (next instanceof CaseStopped stop && stop.error() != null) {
            throw new PortFailure(
                    stop.reason(),
                    stop.error().value(),
                    ahead(ProposalRejected.class).findAny().isPresent(),
                    ahead(ModelCalled.class).map(ModelCalled::call).toList());
        }
        return next instanceof BudgetSpent spent && FROM_OUTSIDE.contains(spent.reason())
                ? Optional.of(spent.reason())
                : Optional.empty();
    }

    @Override
    public Optional<StopReason> cap() {
        return Optional.empty();
    }

    @Override
    public List<String> split() {
        return ahead(ProbePlanned.class)
                .skip(1)
                .map(probe -> probe.statement().value())
                .toList();
    }

    @Override
    public Provider.Delivery deliver(Provider.Request request) {
        SourcesReceived received = ahead(SourcesReceived.class).findFirst().orElseThrow(NotRecorded::new);
        Map<Integer, Provider.Task> tasks =
                request.tasks().stream().collect(toMap(Provider.Task::number, Function.identity()));
        List<Provider.Receipt> receipts = ahead().takeWhile(TaskAnswered.class::isInstance)
                .map(TaskAnswered.class::cast)
                .map(receipt -> new Provider.Receipt(
                        Optional.ofNullable(tasks.get(receipt.task())).orElseThrow(NotRecorded::new),
                        receipt.status(),
                        receipt.snapshots()))
                .toList();
        return new Provider.Delivery(receipts, received.snapshots(), received.more());
    }

    @Override
    public List<Retriever.Passage> search(int round, int search, Retriever.Query query) {
        List<Retriever.Passage> passages = ahead(PassageRetrieved.class)
                .filter(passage -> passage.round() == round && passage.search() == search)
                .map(passage -> new Retriever.Passage(passage.spans(), passage.key()))
                .toList();
        passages.forEach(passage -> ProposalRules.check(passage, context));
        return passages;
    }

    @Override
    public Set<String> unanswered(List<PassageText> questions) {
        return Set.of();
    }

    @Override
    public Weighing weigh(int round, int firstPassage, List<PassageText> questions) {
        List<Answer> answers = ahead(PassageWeighed.class)
                .filter(weighed -> weighed.passage() >= firstPassage)
                .limit(questions.size())
                .map(weighed -> new Answer(
                        weighed.judge(),
                        weighed.answer(),
                        weighed.quoted(),
                        weighed.question(),
                        weighed.reused(),
                        weighed.grounding()))
                .toList();
        List<Call> calls = ahead(ModelCalled.class)
                .filter(called -> called.round() == round)
                .map(ModelCalled::call)
                .toList();
        return new Weighing(answers, calls);
    }

    private Stream<CaseEvent> ahead() {
        return recorded.subList(events.size(), recorded.size()).stream();
    }

    private <T> Stream<T> ahead(Class<T> type) {
        return ahead().filter(type::isInstance).map(type::cast);
    }
}
