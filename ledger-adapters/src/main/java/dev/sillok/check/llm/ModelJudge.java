package dev.sillok.check.llm;

import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Stance;
import dev.sillok.text.Quotation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A language model as the judge. It answers all of a round's questions in one call, and must quote its grounds. */
public final class ModelJudge implements Judge {
    private static final Prompt PROMPT = Prompt.named("judge-1");
    private static final int MOST_QUOTES = 20;

    private final ModelCaller caller;
    private final int concurrency;

    /** @param caller stays its owner's to close */
    public ModelJudge(ModelCaller caller, int concurrency) {
        this.caller = caller;
        this.concurrency = concurrency;
    }

    private record Input(List<Numbered> questions) {}

    private record Numbered(int question, String statement, String passage) {}

    private record Reply(List<Given> answers) {}

    private record Given(int question, List<String> quotes, Stance stance) {}

    @Override
    public Identity identity() {
        return caller.identity();
    }

    @Override
    public int concurrency() {
        return concurrency;
    }

    @Override
    public Opinion weigh(List<Question> questions) {
        if (questions.isEmpty()) {
            return Opinion.of(List.of());
        }
        List<Numbered> numbered = IntStream.range(0, questions.size())
                .mapToObj(i -> new Numbered(
                        i + 1, questions.get(i).statement(), questions.get(i).passage()))
                .toList();
        var answered = caller.ask(
                PROMPT.about(new Input(numbered)), reply -> answers(StrictReply.read(reply, Reply.class), numbered));
        return new Opinion(answered.answer(), answered.calls());
    }

    private static List<Answer> answers(Reply reply, List<Numbered> questions) {
        List<Given> given = reply.answers().stream()
                .sorted(Comparator.comparingInt(Given::question))
                .toList();
        if (!given.stream()
                .map(Given::question)
                .toList()
                .equals(questions.stream().map(Numbered::question).toList())) {
            throw new Breach("it must answer each question from 1 to " + questions.size() + " exactly once");
        }
        return given.stream()
                .map(answer ->
                        grounded(answer, questions.get(answer.question() - 1).passage()))
                .toList();
    }

    private static Answer grounded(Given answer, String passage) {
        List<String> quotes = answer.quotes();
        if (quotes.size() > MOST_QUOTES || (quotes.isEmpty() && answer.stance() != Stance.NEUTRAL)) {
            throw new Breach("the answer to question " + answer.question() + " needs 1 to " + MOST_QUOTES + " quotes");
        }
        if (quotes.stream().anyMatch(quote -> Quotation.find(quote, passage).isEmpty())) {
            throw new Breach("a quote for question " + answer.question() + " is not in that question's passage");
        }
        return switch (answer.stance()) {
            case SUPPORTS -> new Answer(new Probabilities(1, 0, 0), quotes);
            case CONTRADICTS -> new Answer(new Probabilities(0, 1, 0), quotes);
            case NEUTRAL -> new Answer(new Probabilities(0, 0, 1), List.of());
        };
    }
}
