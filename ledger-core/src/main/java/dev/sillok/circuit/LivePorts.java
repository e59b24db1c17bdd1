package dev.sillok.circuit;

import dev.sillok.circuit.CaseCommand.Answer;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The real retriever, judge and clock. Whatever goes wrong in the first two becomes a {@link Ports.Failure}. */
final class LivePorts implements Ports {
    private final Brief brief;
    private final Retriever.Index index;
    private final Judge judge;
    private final InstantSource clock;
    private final Instant deadline;

    LivePorts(Brief brief, Retriever.Index index, Judge judge, InstantSource clock) {
        this.brief = brief;
        this.index = index;
        this.judge = judge;
        this.clock = clock;
        this.deadline = clock.instant().plusSeconds(brief.budget().seconds());
    }

    @Override
    public boolean late(int round) {
        return !clock.instant().isBefore(deadline);
    }

    @Override
    public List<Retriever.Passage> search(int round, Task task) {
        return ask(
                StopReason.RETRIEVER_ERROR,
                () -> index.search(task.query()),
                passages -> passages.forEach(passage -> Proposals.check(passage, brief)));
    }

    @Override
    public List<Answer> weigh(int firstPassage, List<Judge.Question> questions) {
        Judge.Identity identity = ask(StopReason.JUDGE_ERROR, judge::identity, Objects::requireNonNull);
        return ask(
                        StopReason.JUDGE_ERROR,
                        () -> judge.weigh(questions).probabilities(),
                        all -> Proposals.check(all, questions.size()))
                .stream()
                .map(answer -> new Answer(identity, answer))
                .toList();
    }

    private static <T> T ask(StopReason reason, Supplier<T> port, Consumer<T> check) {
        boolean arrived = false;
        try {
            T proposal = port.get();
            arrived = true;
            check.accept(proposal);
            return proposal;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            throw new Failure(reason, Objects.requireNonNullElse(e.getMessage(), e.toString()), arrived);
        }
    }
}
