package dev.sillok.evaluation;

import dev.sillok.circuit.Call;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.Called;
import dev.sillok.record.HeadToHeadEvent;
import dev.sillok.record.HeadToHeadEvent.BareAnswered;
import dev.sillok.record.HeadToHeadEvent.BareFailed;
import dev.sillok.record.HeadToHeadEvent.HeadToHeadScored;
import dev.sillok.record.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The bare model's side of one head-to-head, and its result: {@code contest/RUN}. The first answer and score stand. */
public final class HeadToHeadState implements Decider<List<HeadToHeadEvent>, HeadToHeadEvent> {
    public static final Kind<List<HeadToHeadEvent>, HeadToHeadEvent, HeadToHeadState> KIND =
            new Kind<>(Streams.HEAD_TO_HEAD, HeadToHeadState::new);

    private final List<Call> calls = new ArrayList<>();
    private final Set<Integer> asked = new HashSet<>();
    private final Map<Integer, BareAnswered> answers = new TreeMap<>();
    private @Nullable HeadToHeadScored scored;

    @Override
    public List<HeadToHeadEvent> decide(List<HeadToHeadEvent> events) {
        return scored == null ? events : List.of();
    }

    @Override
    public void evolve(HeadToHeadEvent event) {
        if (event instanceof Called called) {
            calls.add(called.call());
        } else if (event instanceof BareAnswered answer && asked.add(answer.claim())) {
            answers.put(answer.claim(), answer);
        } else if (event instanceof BareFailed failure) {
            asked.add(failure.claim());
        } else if (event instanceof HeadToHeadScored result && scored == null) {
            scored = result;
        }
    }

    public List<Call> calls() {
        return Collections.unmodifiableList(calls);
    }

    /** The claims that the bare model has answered or failed on. */
    public Set<Integer> asked() {
        return Collections.unmodifiableSet(asked);
    }

    /** By claim, in order. */
    public Map<Integer, BareAnswered> answers() {
        return Collections.unmodifiableMap(answers);
    }

    public Optional<HeadToHeadScored> scored() {
        return Optional.ofNullable(scored);
    }
}
