package dev.sillok.circuit;

import dev.sillok.circuit.CaseCommand.Answer;
import dev.sillok.circuit.CaseCommand.FailCase;
import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.CaseEvent.PassageWeighed;
import dev.sillok.circuit.CaseEvent.ProposalRejected;
import dev.sillok.circuit.CaseEvent.VerdictReached;
import dev.sillok.ledger.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the loop again with its retrievals, answers, time-outs and failures played from the record. The plan, the
 * critics, the gaps, the budgets and the verdicts are all decided afresh.
 */
public final class Reenactment {
    private Reenactment() {}

    /** The events that the loop gives now. They end early where it asks for something that was not recorded. */
    public static List<CaseEvent> of(List<CaseEvent> recorded, Brief brief) {
        List<CaseEvent> events = new ArrayList<>();
        CaseState state = new CaseState();
        Function<CaseCommand, CaseState> send = command -> {
            List<CaseEvent> decided = state.decide(command);
            decided.forEach(state::evolve);
            events.addAll(decided);
            return state;
        };
        Recording recording = new Recording(recorded, brief);
        Ports.Failure failure = recording.failure();
        try {
            if (failure != null && !recording.holds(0) && !recording.holds(1)) {
                return state.decide(new FailCase(brief, failure.reason, failure.error, failure.rejected));
            }
            Inquiry.pursue(state, brief, recording, send);
            return events;
        } catch (NotRecorded | Refusal e) {
            return events;
        }
    }

    private static final class NotRecorded extends RuntimeException {}

    private record Recording(List<CaseEvent> events, Brief brief) implements Ports {
        @Override
        public boolean late(int round) {
            return !holds(round) && stoppedFor(StopReason.TIME_BUDGET);
        }

        @Override
        public List<Retriever.Passage> search(int round, Task task) {
            if (!holds(round) && !stoppedFor(StopReason.SOURCES_EXHAUSTED)) {
                Failure failure = failure();
                throw failure != null ? failure : new NotRecorded();
            }
            List<Retriever.Passage> passages = all(PassageRetrieved.class)
                    .filter(p -> p.round() == round && p.probe() == task.probe())
                    .filter(p -> p.reach() == task.query().reach())
                    .map(p -> new Retriever.Passage(p.spans(), p.key()))
                    .toList();
            passages.forEach(passage -> Proposals.check(passage, brief));
            return passages;
        }

        @Override
        public List<Answer> weigh(int firstPassage, List<Judge.Question> questions) {
            return IntStream.range(firstPassage, firstPassage + questions.size())
                    .mapToObj(passage -> all(PassageWeighed.class)
                            .filter(weighed -> weighed.passage() == passage)
                            .findFirst()
                            .orElseThrow(NotRecorded::new))
                    .map(weighed -> new Answer(weighed.judge(), weighed.answer()))
                    .toList();
        }

        @Nullable
        Failure failure() {
            CaseStopped stop = all(CaseStopped.class).findFirst().orElse(null);
            if (stop == null || stop.error() == null) {
                return null;
            }
            boolean rejected = all(ProposalRejected.class).findAny().isPresent();
            return new Failure(stop.reason(), stop.error().value(), rejected);
        }

        boolean holds(int round) {
            return all(VerdictReached.class).anyMatch(verdict -> verdict.round() == round);
        }

        private boolean stoppedFor(StopReason reason) {
            return all(CaseStopped.class).anyMatch(stop -> stop.reason() == reason && stop.error() == null);
        }

        private <T> Stream<T> all(Class<T> type) {
            return events.stream().filter(type::isInstance).map(type::cast);
        }
    }
}
