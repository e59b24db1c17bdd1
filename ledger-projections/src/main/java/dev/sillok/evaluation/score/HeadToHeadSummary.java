package dev.sillok.evaluation.score;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.circuit.Judge;
import dev.sillok.evaluation.HeadToHeadState;
import dev.sillok.record.HeadToHeadEvent.HeadToHeadScored;
import dev.sillok.record.HeadToHeadRegistryEvent.HeadToHeadRegistered;
import dev.sillok.report.output.Show;
import dev.sillok.run.RunState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How far one head-to-head has come, and how it ended. It is read from entries alone, so no redaction hides a loss. */
public record HeadToHeadSummary(
        @JsonUnwrapped HeadToHeadRegistered registered,
        State state,
        @Nullable String run,
        Judge.@Nullable Identity judge,
        @Nullable Integer cases,
        @Nullable Long bareRight,
        @Nullable Long circuitRight) {
    public enum State {
        REGISTERED,
        UNFINISHED,
        UNSCORED,
        WON,
        LOST
    }

    public static HeadToHeadSummary of(HeadToHeadRegistered registered) {
        return new HeadToHeadSummary(registered, State.REGISTERED, null, null, null, null, null);
    }

    public static HeadToHeadSummary of(
            HeadToHeadRegistered registered, String run, RunState state, HeadToHeadState bareSide) {
        int cases = state.claims().size();
        Optional<HeadToHeadScored> scored = bareSide.scored();
        return new HeadToHeadSummary(
                registered,
                scored.map(result -> result.won() ? State.WON : State.LOST)
                        .orElse(bareSide.asked().size() < cases ? State.UNFINISHED : State.UNSCORED),
                run,
                state.opened().judge(),
                cases,
                scored.map(HeadToHeadScored::bareRight).orElse(null),
                scored.map(HeadToHeadScored::circuitRight).orElse(null));
    }

    public static String text(List<HeadToHeadSummary> all) {
        var table = new Table("id", "state", "pool", "gold", "run", "model", "cases", "bare right", "circuit right");
        all.forEach(one -> table.row(
                one.registered.contest(),
                one.state,
                Show.brief(one.registered.pool()),
                Show.brief(one.registered.gold()),
                one.run,
                one.judge == null ? null : one.judge.model(),
                one.cases,
                one.bareRight,
                one.circuitRight));
        return all.isEmpty() ? "The ledger has no head-to-head.\n" : table.toString();
    }
}
