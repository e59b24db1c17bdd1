package dev.sillok.evaluation;

import dev.sillok.circuit.Call;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.record.Called;
import dev.sillok.record.ContestEvent;
import dev.sillok.record.ContestEvent.BareAnswered;
import dev.sillok.record.ContestEvent.BareFailed;
import dev.sillok.record.ContestEvent.ContestScored;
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
public final class Contest implements Decider<List<ContestEvent>, ContestEvent> {
    public static final Kind<List<ContestEvent>, ContestEvent, Contest> KIND =
            new Kind<>(Streams.CONTEST, Contest::new);

    private final List<Call> calls = new ArrayList<>();
    private final Set<Integer> asked = new HashSet<>();
    private final Map<Integer, BareAnswered> answers = new TreeMap<>();
    private @Nullable ContestScored scored;

    @Override
    public List<ContestEvent> decide(List<ContestEvent> events) {
        return scored == null ? events : List.of();
    }

    @Override
    public void evolve(ContestEvent event) {
        if (event instanceof Called called) {
            calls.add(called.call());
        } else if (event instanceof BareAnswered answer && asked.add(answer.claim())) {
            answers.put(answer.claim(), answer);
        } else if (event instanceof BareFailed failure) {
            asked.add(failure.claim());
        } else if (event instanceof ContestScored result && scored == null) {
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

    public Optional<ContestScored> scored() {
        return Optional.ofNullable(scored);
    }
}
