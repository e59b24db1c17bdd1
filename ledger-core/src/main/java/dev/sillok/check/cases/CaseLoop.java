package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.CloseRound;
import dev.sillok.check.cases.CaseCommand.Halt;
import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.check.cases.CaseCommand.OpenCase;
import dev.sillok.check.cases.CaseCommand.Receive;
import dev.sillok.check.cases.CaseCommand.Survey;
import dev.sillok.circuit.Provider;
import dev.sillok.record.StopReason;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Works out the next step of one claim's case. It gets proposals from the {@link Ports} and wraps them in a command, and
 * {@link CaseState} decides which events that command gives.
 */
public record CaseLoop(CaseContext context, Ports ports) {
    /** A command to commit now, or a request that may be slow, and that {@code answer} turns into a command. */
    public sealed interface Step {}

    public record Commit(CaseCommand command) implements Step {}

    public record AskProvider(Provider.Request request) implements Step {}

    /**
     * @param firstPassage the number that the first question's passage will have
     * @param unanswered the keys of the questions that have no known answer
     */
    public record AskJudge(
            int round, int firstPassage, List<Offer> offers, List<PassageText> questions, Set<String> unanswered)
            implements Step {}

    /** Goes on from wherever the state stands, which must not be stopped. A failing port stops the case with an error. */
    public Step next(CaseState state) {
        try {
            Optional<StopReason> halt = ports.halt(state);
            if (!state.opened()) {
                return new Commit(new OpenCase(context, ports.split()));
            }
            context.sources().catchUp(state.intakes().arrivals());
            if (halt.isPresent()) {
                return new Commit(new Halt(context, halt.get()));
            }
            return switch (NextStep.next(state, context)) {
                case INTAKE -> new AskProvider(Intake.request(state, context));
                case SURVEY -> new Commit(new Survey(context));
                case READ -> read(state);
                case STOP -> throw new IllegalStateException("a case with nothing left to do has not stopped");
            };
        } catch (PortFailure failure) {
            return new Commit(failure.stop());
        }
    }

    /** Retrieves a round's passages. The judge is asked only if some of them have no known answer. */
    private Step read(CaseState state) {
        ReadingState readings = state.readings();
        int round = readings.round() + 1;
        List<Offer> offers = Retrieval.offers(state, context, ports);
        List<PassageText> questions = Allowance.of(readings, context.budget(), offers).offers().stream()
                .map(offer -> PassageText.of(
                        offer.passage().spans(), context, readings.probes().get(offer.probe())))
                .toList();
        if (questions.isEmpty()) {
            return new Commit(new CloseRound(context, round, offers, List.of(), List.of(), List.of()));
        }
        var ask = new AskJudge(round, readings.passages().size(), offers, questions, ports.unanswered(questions));
        if (ask.unanswered().isEmpty()) {
            return new Commit(answer(ask));
        }
        Optional<StopReason> cap = ports.cap();
        return cap.isPresent() ? new Commit(new Halt(context, cap.get())) : ask;
    }

    /** It reads no state of the case, so it may run on any thread. */
    public CaseCommand answer(AskJudge ask) {
        try {
            Ports.Weighing weighing = ports.weigh(ask.round(), ask.firstPassage(), ask.questions());
            return new CloseRound(
                    context, ask.round(), ask.offers(), ask.questions(), weighing.answers(), weighing.calls());
        } catch (PortFailure failure) {
            return failure.stop();
        }
    }

    public CaseCommand answer(AskProvider ask) {
        try {
            return new Receive(context, ports.deliver(ask.request()));
        } catch (PortFailure failure) {
            return failure.stop();
        }
    }

    /** The next step, with its request answered on this thread: for a replay, which has nothing to wait for. */
    public CaseCommand nextCommand(CaseState state) {
        Step step = next(state);
        if (step instanceof AskJudge ask) {
            return answer(ask);
        }
        return step instanceof AskProvider ask ? answer(ask) : ((Commit) step).command();
    }
}
