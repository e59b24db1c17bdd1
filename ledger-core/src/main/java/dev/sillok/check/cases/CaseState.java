package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.CloseRound;
import dev.sillok.check.cases.CaseCommand.FailCase;
import dev.sillok.check.cases.CaseCommand.Halt;
import dev.sillok.check.cases.CaseCommand.OpenCase;
import dev.sillok.check.cases.CaseCommand.Receive;
import dev.sillok.check.cases.CaseCommand.Survey;
import dev.sillok.circuit.Call;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.BudgetSpent;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.ClaimFrozen;
import dev.sillok.record.CaseEvent.ModelCalled;
import dev.sillok.record.CaseEvent.ProbePlanned;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.StopReason;
import dev.sillok.record.Streams;
import dev.sillok.text.Tidy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The case of one claim: what its events add up to, and what each command adds to them. */
public final class CaseState implements Decider<CaseCommand, CaseEvent> {
    public static final Kind<CaseCommand, CaseEvent, CaseState> KIND = new Kind<>(Streams.CASE, CaseState::new);

    private final ReadingState readings;
    private final IntakeState intakes;
    private boolean opened;
    private @Nullable StopReason spent;
    private boolean stopped;

    public CaseState() {
        this(new ReadingState(), new IntakeState());
    }

    private CaseState(ReadingState readings, IntakeState intakes) {
        this.readings = readings;
        this.intakes = intakes;
    }

    @Override
    public List<CaseEvent> decide(CaseCommand command) {
        if (stopped) {
            throw new Refusal("the case has stopped, and nothing can be added to it");
        }
        if (command instanceof FailCase failure) {
            return fail(failure);
        }
        if (opened == command instanceof OpenCase) {
            throw new Refusal(opened ? "the claim is already frozen" : "the case has not been opened");
        }
        if (command instanceof OpenCase open) {
            return step(open.context(), commit -> plan(commit, open.parts()));
        } else if (command instanceof Receive receive) {
            return step(receive.context(), commit -> Intake.decide(commit, receive.delivery()));
        } else if (command instanceof Survey survey) {
            return step(survey.context(), Intake::survey);
        } else if (command instanceof CloseRound round) {
            return step(round.context(), commit -> {
                called(round).forEach(commit::add);
                new Round(commit, round).decide();
            });
        }
        var halt = (Halt) command;
        return step(halt.context(), commit -> commit.add(new BudgetSpent(halt.reason())));
    }

    /** One commit: the step's own events, and then the stop if nothing is left to do. */
    private List<CaseEvent> step(CaseContext context, Consumer<PendingCommit> step) {
        var commit = new PendingCommit(copy(), context);
        step.accept(commit);
        NextStep.close(commit);
        return commit.events();
    }

    private List<ModelCalled> called(CaseCommand command) {
        return command.calls().stream()
                .map(call -> new ModelCalled(readings.round() + 1, call))
                .toList();
    }

    private static void plan(PendingCommit commit, List<String> parts) {
        ProposalRules.checkParts(parts);
        CaseContext context = commit.context();
        commit.add(new ClaimFrozen(
                Text.of(context.claim()), context.cutoff(), context.budget().toMap()));
        probes(context.claim(), parts)
                .forEachOrdered(probe ->
                        commit.add(new ProbePlanned(commit.readings().probes().size(), Text.of(probe))));
    }

    /** The whole claim, and then its separable parts. */
    static Stream<String> probes(String claim, List<String> parts) {
        return Stream.concat(Stream.of(Tidy.of(claim)), parts.stream()).distinct();
    }

    private List<CaseEvent> fail(FailCase failure) {
        var events = new ArrayList<CaseEvent>(called(failure));
        if (failure.rejected()) {
            events.add(new ProposalRejected(readings.round() + 1, Text.of(failure.error())));
        }
        events.add(new CaseStopped(failure.reason(), Text.of(failure.error())));
        return events;
    }

    @Override
    public void evolve(CaseEvent event) {
        readings.evolve(event);
        intakes.evolve(event);
        opened |= event instanceof ClaimFrozen;
        stopped |= event instanceof CaseStopped;
        if (event instanceof BudgetSpent budget) {
            spent = budget.reason();
        }
    }

    private CaseState copy() {
        var copy = new CaseState(readings.copy(), intakes.copy());
        copy.opened = opened;
        copy.spent = spent;
        return copy;
    }

    public boolean stopped() {
        return stopped;
    }

    /** Every call that it has made to a language model. */
    public List<Call> calls() {
        return readings.calls();
    }

    boolean opened() {
        return opened;
    }

    /** The budget that has run out, if one has. */
    @Nullable
    StopReason spent() {
        return spent;
    }

    ReadingState readings() {
        return readings;
    }

    IntakeState intakes() {
        return intakes;
    }
}
