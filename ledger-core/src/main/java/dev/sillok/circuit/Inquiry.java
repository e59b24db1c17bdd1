package dev.sillok.circuit;

import dev.sillok.circuit.CaseCommand.Answer;
import dev.sillok.circuit.CaseCommand.CloseRound;
import dev.sillok.circuit.CaseCommand.FailCase;
import dev.sillok.circuit.CaseCommand.Offer;
import dev.sillok.circuit.CaseCommand.OpenCase;
import dev.sillok.circuit.CaseCommand.TimeOut;
import dev.sillok.snapshot.Span;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Drives one claim to its stop. It fetches proposals from the ports; {@link CaseState} decides what they mean. */
public final class Inquiry {
    private Inquiry() {}

    /**
     * Goes on from wherever the state stands. A failing judge or retriever stops the case with an error.
     *
     * @param send commits a command and returns the new state; its exceptions pass through
     * @return the stopped case
     */
    public static CaseState pursue(
            CaseState state,
            Brief brief,
            Retriever.Index index,
            Judge judge,
            InstantSource clock,
            Function<CaseCommand, CaseState> send) {
        return pursue(state, brief, new LivePorts(brief, index, judge, clock), send);
    }

    /** Stops a case with an error from outside the loop, unless it has stopped already. */
    public static CaseState fail(
            CaseState state, Brief brief, StopReason reason, String error, Function<CaseCommand, CaseState> send) {
        return state.stopped() ? state : send.apply(new FailCase(brief, reason, error, false));
    }

    static CaseState pursue(CaseState start, Brief brief, Ports ports, Function<CaseCommand, CaseState> send) {
        CaseState state = start;
        while (!state.stopped()) {
            state = send.apply(next(state, brief, ports));
        }
        return state;
    }

    private static CaseCommand next(CaseState state, Brief brief, Ports ports) {
        if (!state.opened()) {
            return new OpenCase(brief);
        }
        int round = state.rounds() + 1;
        if (round > 1 && ports.late(round)) {
            return new TimeOut();
        }
        try {
            List<Offer> offers = offers(state, brief, ports, round);
            List<Judge.Question> questions = Allowance.of(state, offers).offers().stream()
                    .map(offer -> new Judge.Question(
                            Wording.passage(
                                    offer.passage().spans(),
                                    brief,
                                    state.probes().get(offer.probe())),
                            state.probes().get(offer.probe())))
                    .toList();
            List<Answer> answers = questions.isEmpty()
                    ? List.of()
                    : ports.weigh(state.passages().size(), questions);
            return new CloseRound(brief, round, offers, answers);
        } catch (Ports.Failure failure) {
            return new FailCase(brief, failure.reason, failure.error, failure.rejected);
        }
    }

    /** What the round's searches find, less whatever was already put to the judge. */
    private static List<Offer> offers(CaseState state, Brief brief, Ports ports, int round) {
        List<Asked> asked = new ArrayList<>();
        state.passages().forEach(passage -> asked.add(new Asked(passage.probe(), passage.spans())));
        List<Offer> offers = new ArrayList<>();
        for (Task task : Task.next(state, brief)) {
            List<Offer> fresh = new ArrayList<>();
            for (Retriever.Passage passage : ports.search(round, task)) {
                Asked question = new Asked(task.probe(), passage.spans());
                // Only a sentence that is to be weighed alone is worth reading again out of a longer passage.
                boolean alone = task.query().reach() == Retriever.Reach.EACH_SENTENCE;
                if (alone ? !asked.contains(question) : asked.stream().noneMatch(question::isWithin)) {
                    asked.add(question);
                    fresh.add(new Offer(task.probe(), task.gap(), task.query().reach(), passage));
                }
            }
            if (round > 1 || !isUnrivalled(fresh, offers)) {
                offers.addAll(fresh);
            }
        }
        return offers;
    }

    /** One sentence of a passage that is about to be read has nothing to disagree with. */
    private static boolean isUnrivalled(List<Offer> fresh, List<Offer> offers) {
        return fresh.size() == 1
                && offers.stream()
                        .anyMatch(offer -> offer.passage()
                                .spans()
                                .containsAll(fresh.get(0).passage().spans()));
    }

    private record Asked(int probe, List<Span> spans) {
        boolean isWithin(Asked other) {
            return probe == other.probe && other.spans.containsAll(spans);
        }
    }
}
