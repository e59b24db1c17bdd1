package dev.sillok.check.cases;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that whatever a splitter, a provider, a retriever or a judge proposes must keep. Each breach is a {@link Refusal}. */
final class ProposalRules {
    private static final int MOST_CODE_POINTS = 20_000;

    /** A name goes into an entry, which can never be redacted, so it has no room for a passage's words. */
    private static final Pattern NAME = Pattern.compile("(?=.*\\S)\\P{C}{1,200}");

    private ProposalRules() {}

    static void checkParts(@Nullable List<String> parts) {
        if (parts == null || parts.size() > ClaimSplitter.MAX_PARTS) {
            throw new Refusal("the splitter must give a list of at most " + ClaimSplitter.MAX_PARTS + " parts");
        }
        for (String part : parts) {
            if (part == null
                    || part.isBlank()
                    || part.codePointCount(0, part.length()) > ClaimSplitter.MAX_CHARACTERS) {
                throw new Refusal("the splitter gave a part that is blank, or longer than "
                        + ClaimSplitter.MAX_CHARACTERS + " characters");
            }
        }
    }

    static void check(Retriever.Passage passage, CaseContext context) {
        long length = 0;
        for (Span span : passage.spans()) {
            if (!context.sources().isCurrent(span.snapshot())) {
                throw new Refusal("snapshot " + span.snapshot() + " is not admitted for this claim");
            }
            if (!context.snapshot(span).text().holds(span.start(), span.end())) {
                throw new Refusal(
                        "[" + span.start() + ", " + span.end() + ") is not a span of snapshot " + span.snapshot());
            }
            length += span.end() - span.start();
        }
        if (length > MOST_CODE_POINTS) {
            throw new Refusal("a passage has " + length + " characters, and the limit is " + MOST_CODE_POINTS);
        }
        if (passage.key().isEmpty() || !passage.spans().containsAll(passage.key())) {
            throw new Refusal("a passage's key must be one or more of its spans");
        }
    }

    static void check(Provider.Delivery delivery, Provider.Request request, CaseContext context) {
        Set<Integer> arrived = new HashSet<>();
        for (int source : delivery.snapshots()) {
            if (!context.sources().mayCome(source) || !arrived.add(source)) {
                throw new Refusal("snapshot " + source + " was delivered twice, or is not admitted for this claim");
            }
        }
        if (arrived.size() > request.capacity()) {
            throw new Refusal(arrived.size() + " sources were delivered, and the budget allows " + request.capacity());
        }
        Set<Provider.Task> issued = new HashSet<>(request.tasks());
        for (Provider.Receipt receipt : delivery.receipts()) {
            int task = receipt.task().number();
            if (!issued.remove(receipt.task())) {
                throw new Refusal("the receipt for task " + task + " is stale, repeated or altered: intake "
                        + request.intake() + " did not issue it so");
            }
            if (receipt.snapshots().isEmpty() == (requireNonNull(receipt.status()) == Provider.Status.RETURNED)
                    || !arrived.containsAll(receipt.snapshots())) {
                throw new Refusal("the receipt for task " + task + " does not match what was delivered");
            }
        }
        if (!issued.isEmpty()) {
            throw new Refusal(issued.size() + " of the tasks that were issued have no receipt");
        }
    }

    /** A judge gives words, and code finds where they stand. A language model must give some for any stance that it takes. */
    static List<Answer> located(
            Judge.Opinion opinion, Judge.Identity judge, List<PassageText> questions, KnownAnswers keys) {
        checkCount(opinion.answers().size(), questions.size());
        var answers = new ArrayList<Answer>();
        for (Judge.Answer answer : opinion.answers()) {
            PassageText question = questions.get(answers.size());
            answer.probabilities().checked();
            check(answer.grounding(), question.question().statement());
            if (answer.quotes().isEmpty()
                    && !opinion.calls().isEmpty()
                    && answer.probabilities().stance() != Stance.NEUTRAL) {
                throw new Refusal("the judge took a stance on a passage, and quoted nothing from it");
            }
            List<Span> quoted = answer.grounding() != null
                    ? question.picked(answer.quotes())
                    : answer.quotes().stream()
                            .flatMap(quote -> question.locate(quote).stream())
                            .distinct()
                            .toList();
            answers.add(new Answer(
                    author(answer, judge),
                    answer.probabilities(),
                    quoted,
                    Text.of(keys.key(question)),
                    null,
                    answer.grounding()));
        }
        return answers;
    }

    private static Judge.Identity author(Judge.Answer answer, Judge.Identity judge) {
        Judge.Identity named = answer.identity();
        if (named == null || named.equals(judge)) {
            return judge;
        }
        if (!Stream.of(named.kind(), named.model(), requireNonNullElse(named.language(), "any"))
                .allMatch(name -> name != null && NAME.matcher(name).matches())) {
            throw new Refusal("an answer's identity needs a kind and a model, of 1 to 200 printable characters each");
        }
        return named;
    }

    static void check(List<Answer> answers, List<Offer> offers) {
        checkCount(answers.size(), offers.size());
        for (int i = 0; i < answers.size(); i++) {
            answers.get(i).probabilities().checked();
            if (!offers.get(i).passage().spans().containsAll(answers.get(i).quoted())) {
                throw new Refusal("the judge quoted a span that is not in the passage that it was given");
            }
        }
    }

    private static void checkCount(int answers, int questions) {
        if (answers != questions) {
            throw new Refusal("the judge gave " + answers + " answers to " + questions + " questions");
        }
    }

    static void check(@Nullable Grounding grounding, String statement) {
        if (grounding == null) {
            return;
        }
        if (Double.isNaN(grounding.doubt()) || grounding.doubt() < 0 || grounding.doubt() > 1) {
            throw new Refusal("the judge's doubt is not a probability");
        }
        int done = 0;
        for (Grounding.Words words : grounding.unsupported()) {
            if (words.start() < done
                    || words.end() <= words.start()
                    || words.end() > statement.codePointCount(0, statement.length())) {
                throw new Refusal("the judge's unsupported words are not stretches of the statement, in order");
            }
            done = words.end();
        }
    }

    static @Nullable Grounding rounded(@Nullable Grounding grounding) {
        return grounding == null
                ? null
                : new Grounding(Math.round(grounding.doubt() * 10_000) / 1e4, List.copyOf(grounding.unsupported()));
    }
}
