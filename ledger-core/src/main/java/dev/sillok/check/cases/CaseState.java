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
import dev.sillok.text.Clauses;
import dev.sillok.text.Tidy;
import java.util.List;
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
        if (!(command instanceof FailCase) && opened == command instanceof OpenCase) {
            throw new Refusal(opened ? "the claim is already frozen" : "the case has not been opened");
        }
        var commit = new PendingCommit(copy(), command.context());
        if (!opened) {
            plan(commit);
        }
        command.calls().forEach(call -> commit.add(new ModelCalled(readings.round() + 1, call)));
        if (command instanceof FailCase failure) {
            return fail(commit, failure);
        } else if (command instanceof Receive receive) {
            Intake.decide(commit, receive.delivery());
        } else if (command instanceof Survey) {
            Intake.survey(commit);
        } else if (command instanceof CloseRound round) {
            new Round(commit, round).decide();
        } else if (command instanceof Halt halt) {
            commit.add(new BudgetSpent(halt.reason()));
        }
        NextStep.close(commit);
        return commit.events();
    }

    private static void plan(PendingCommit commit) {
        CaseContext context = commit.context();
        commit.add(new ClaimFrozen(
                Text.of(context.claim()), context.cutoff(), context.budget().toMap()));
        probes(context.claim())
                .forEachOrdered(probe ->
                        commit.add(new ProbePlanned(commit.readings().probes().size(), Text.of(probe))));
    }

    /** The whole claim, and then its separable parts. */
    static Stream<String> probes(String claim) {
        String whole = Tidy.of(claim);
        return Stream.concat(Stream.of(whole), Clauses.of(whole).stream()).distinct();
    }

    private List<CaseEvent> fail(PendingCommit commit, FailCase failure) {
        if (failure.rejected()) {
            commit.add(new ProposalRejected(readings.round() + 1, Text.of(failure.error())));
        }
        commit.add(new CaseStopped(failure.reason(), Text.of(failure.error())));
        return commit.events();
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
