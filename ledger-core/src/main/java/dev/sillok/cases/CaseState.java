package dev.sillok.cases;

import dev.sillok.calls.Call;
import dev.sillok.cases.CaseCommand.CloseRound;
import dev.sillok.cases.CaseCommand.FailCase;
import dev.sillok.cases.CaseCommand.Halt;
import dev.sillok.cases.CaseCommand.OpenCase;
import dev.sillok.cases.CaseCommand.Receive;
import dev.sillok.cases.CaseCommand.Survey;
import dev.sillok.circuit.CaseEvent;
import dev.sillok.circuit.CaseEvent.BudgetSpent;
import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.ClaimFrozen;
import dev.sillok.circuit.CaseEvent.ModelCalled;
import dev.sillok.circuit.CaseEvent.ProbePlanned;
import dev.sillok.circuit.CaseEvent.ProposalRejected;
import dev.sillok.circuit.StopReason;
import dev.sillok.language.Clauses;
import dev.sillok.language.Tidy;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The case of one claim: what its events add up to, and what each command adds to them. */
public final class CaseState implements Decider<CaseCommand, CaseEvent> {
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
        if (!(command instanceof FailCase) && opened == command instanceof OpenCase) {
            throw new Refusal(opened ? "the claim is already frozen" : "the case has not been opened");
        }
        var draft = new Draft(copy(), command.brief());
        if (!opened) {
            plan(draft);
        }
        command.calls().forEach(call -> draft.add(new ModelCalled(readings.round() + 1, call)));
        if (command instanceof FailCase failure) {
            return fail(draft, failure);
        } else if (command instanceof Receive receive) {
            Intake.decide(draft, receive.delivery());
        } else if (command instanceof Survey) {
            Intake.survey(draft);
        } else if (command instanceof CloseRound round) {
            new Round(draft, round).decide();
        } else if (command instanceof Halt halt) {
            draft.add(new BudgetSpent(halt.reason()));
        }
        NextStep.close(draft);
        return draft.events();
    }

    private static void plan(Draft draft) {
        Brief brief = draft.brief();
        draft.add(new ClaimFrozen(Text.of(brief.claim()), brief.cutoff(), brief.budget()));
        probes(brief.claim())
                .forEachOrdered(probe ->
                        draft.add(new ProbePlanned(draft.readings().probes().size(), Text.of(probe))));
    }

    /** The whole claim, and then its separable parts. */
    static Stream<String> probes(String claim) {
        String whole = Tidy.of(claim);
        return Stream.concat(Stream.of(whole), Clauses.of(whole).stream()).distinct();
    }

    private List<CaseEvent> fail(Draft draft, FailCase failure) {
        if (failure.rejected()) {
            draft.add(new ProposalRejected(readings.round() + 1, Text.of(failure.error())));
        }
        draft.add(new CaseStopped(failure.reason(), Text.of(failure.error())));
        return draft.events();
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
