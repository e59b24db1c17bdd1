package dev.sillok.check.cases;

import dev.sillok.check.calls.Spending;
import dev.sillok.check.cases.CaseCommand.CloseRound;
import dev.sillok.check.cases.CaseCommand.Halt;
import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.check.cases.CaseCommand.OpenCase;
import dev.sillok.check.cases.CaseCommand.Receive;
import dev.sillok.check.cases.CaseCommand.Survey;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.record.StopReason;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Takes one claim a step at a time. It fetches proposals from the ports; {@link CaseState} decides what they mean. */
public final class CaseLoop {
    /** The outside world as a live case meets it. */
    public record Services(
            ClaimParts parts,
            Supplier<Retriever.Index> index,
            Provider provider,
            Judge judge,
            KnownAnswers knownAnswers,
            Spending spending,
            InstantSource clock) {}

    /**
     * The next command. A failing port makes it one that stops the case with an error.
     *
     * @param questions the keys of those that it puts to the judge
     */
    public record Step(Supplier<CaseCommand> command, Set<String> questions) {
        /** Whether getting the command is slow; it may then be got on any thread. */
        public boolean asksTheJudge() {
            return !questions.isEmpty();
        }

        public static Step now(CaseCommand command) {
            return new Step(() -> command, Set.of());
        }

        /** Stops the case where it stands. */
        public static Step fail(StopReason reason, String error) {
            return now(new CaseCommand.FailCase(reason, error));
        }
    }

    private final CaseContext context;
    private final Ports ports;

    public CaseLoop(CaseContext context, Services services) {
        this(context, new LivePorts(context, services));
    }

    CaseLoop(CaseContext context, Ports ports) {
        this.context = context;
        this.ports = ports;
    }

    /** Goes on from wherever the state stands, which must not be stopped. */
    public Step next(CaseState state) {
        try {
            Optional<StopReason> halt = ports.halt(state);
            if (!state.opened()) {
                return Step.now(new OpenCase(context, ports.split()));
            }
            context.held().catchUp(state.intakes().arrivals());
            if (halt.isPresent()) {
                return Step.now(new Halt(context, halt.get()));
            }
            return switch (NextStep.next(state, context)) {
                case INTAKE -> Step.now(new Receive(context, ports.deliver(Intake.request(state, context))));
                case SURVEY -> Step.now(new Survey(context));
                case READ -> read(state);
                case STOP -> throw new IllegalStateException("a case with nothing left to do has not stopped");
            };
        } catch (PortFailure failure) {
            return Step.now(failure.stop());
        }
    }

    /** What an intake would now ask of the provider. */
    public Provider.Request request(CaseState state) {
        return Intake.request(state, context);
    }

    /** Counts work that is done for the claim elsewhere against its time. */
    public <T> Supplier<T> timed(Supplier<T> work) {
        return ports.timed(work);
    }

    private Step read(CaseState state) {
        ReadingState readings = state.readings();
        int round = readings.round() + 1;
        int first = readings.passages().size();
        List<Offer> offers = Retrieval.offers(state, context, ports);
        List<PassageText> questions = Allowance.of(readings, context.budget(), offers).offers().stream()
                .map(offer -> PassageText.of(
                        offer.passage().spans(), context, readings.probes().get(offer.probe())))
                .toList();
        if (questions.isEmpty()) {
            return Step.now(new CloseRound(context, round, offers, List.of(), List.of(), List.of()));
        }
        Set<String> unanswered = ports.unanswered(questions);
        Optional<StopReason> cap = ports.cap();
        if (cap.isPresent() && !unanswered.isEmpty()) {
            return Step.now(new Halt(context, cap.get()));
        }
        return new Step(
                () -> {
                    try {
                        Ports.Weighing weighing = ports.weigh(round, first, questions);
                        return new CloseRound(context, round, offers, questions, weighing.answers(), weighing.calls());
                    } catch (PortFailure failure) {
                        return failure.stop();
                    }
                },
                unanswered);
    }
}
