package dev.sillok.check.cases;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.context.InContext;
import dev.sillok.check.critics.Sentence;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Refusal;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Clock;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Quotation;
import dev.sillok.text.Tidy;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts spans into the words that the judge and the critics read. The spans themselves stay on the original text. */
final class PassageText {
    private static final Pattern ENDED = Pattern.compile("[.!?:;,。][\"')\\]]{0,3}$");
    private static final Pattern MID_SENTENCE = Pattern.compile("[\\p{Ll}(\\[,;.]");

    private static final int LEAST_PROSE = 4;

    private final StringBuilder passage = new StringBuilder();
    /** The span that each stretch of the passage words, by where it starts. A title goes with the sentence after it. */
    private final NavigableMap<Integer, Span> stretches = new TreeMap<>();

    /** Where the stretches start that are sentences of prose, and assert something. */
    private final Set<Integer> prose = new HashSet<>();

    private final List<Span> spans;
    private final String statement;
    private final List<Sentence> sentences;
    private final Optional<Antecedent> antecedent;

    private PassageText(List<Span> spans, CaseContext context, String statement) {
        this.spans = spans;
        this.statement = statement;
        this.sentences = InContext.read(spans, context::snapshot, statement);
        this.antecedent = Antecedent.of(spans, context, statement);
    }

    /** Each source's sentences, after its title. */
    static PassageText of(List<Span> spans, CaseContext context, String statement) {
        var made = new PassageText(spans, context, statement);
        List<Quantity> claimed = Quantities.of(statement);
        Optional<String> assumed = made.antecedent.map(Antecedent::name);
        boolean otherClock = Clock.hasTwelveHours(statement)
                && made.sentences.stream().map(Sentence::text).anyMatch(Clock::hasTwentyFourHours);
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            String text = made.sentences.get(i).text();
            String title = assumed.orElse(Tidy.title(context.snapshot(span)));
            if (i == 0 || spans.get(i - 1).snapshot() != span.snapshot()) {
                made.add(ImpliedTopic.of(span, spans, context, statement).orElse(""), span);
                made.add(text.equals(title) ? "" : title, span);
            }
            made.add(restated(otherClock ? Clock.inTwelveHours(text) : text, claimed), span);
            Atom.Role role = context.snapshot(span)
                    .atomAround(span.start())
                    .map(Atom::role)
                    .orElse(Atom.Role.ITEM);
            if (role == Atom.Role.SENTENCE
                    && !text.isEmpty()
                    && !ContentWords.isQuestion(text)
                    && !text.equals(title)) {
                made.prose.add(made.stretches.lastKey());
            }
        }
        if (made.passage.isEmpty()) {
            made.add("The source says nothing of this.", spans.get(0));
        }
        return made;
    }

    private void add(String words, Span span) {
        if (!words.isEmpty()) {
            passage.append(passage.isEmpty() ? lead(words) : " ");
            stretches.put(passage.length(), span);
            passage.append(ended(words));
        }
    }

    /** Met with a text that opens in mid-sentence, the default model stops reading and gives its prior. */
    private static String lead(String opening) {
        return MID_SENTENCE.matcher(opening).lookingAt() ? "This is an excerpt. " : "";
    }

    List<Span> spans() {
        return spans;
    }

    Judge.Question question() {
        return new Judge.Question(passage.toString(), statement);
    }

    /** The spans that a judge's quote from this passage lies in. */
    Collection<Span> locate(String quote) {
        Quotation found = Quotation.find(quote, passage.toString())
                .orElseThrow(() -> new Refusal("the judge quoted words that are not in the passage that it was given"));
        return stretches
                .subMap(requireNonNull(stretches.floorKey(found.start())), found.end())
                .values();
    }

    /**
     * The spans of the sentences that a judge's heads picked. They learnt on long passages of prose, so in any other the
     * retriever's key is the better guide.
     */
    List<Span> picked(List<String> sentences) {
        return prose.size() < Math.max(LEAST_PROSE, spans.size() - 1)
                ? List.of()
                : sentences.stream()
                        .flatMap(sentence -> Stream.ofNullable(stretches.floorKey(passage.indexOf(sentence))))
                        .filter(prose::contains)
                        .map(start -> requireNonNull(stretches.get(start)))
                        .distinct()
                        .toList();
    }

    List<Sentence> sentences() {
        return sentences;
    }

    Optional<Antecedent> antecedent() {
        return antecedent;
    }

    /** Judges are poor at arithmetic, so "$1.2 billion" becomes "$1.2 billion ($1,200 million)" if that is claimed. */
    private static String restated(String text, List<Quantity> claimed) {
        StringBuilder words = new StringBuilder();
        int done = 0;
        for (Quantity given : claimed.isEmpty() ? List.<Quantity>of() : Quantities.of(text)) {
            words.append(text, done, given.end());
            done = given.end();
            claimed.stream()
                    .filter(quantity -> quantity.restates(given))
                    .findFirst()
                    .ifPresent(quantity ->
                            words.append(" (").append(quantity.text()).append(')'));
        }
        return words.append(text, done, text.length()).toString();
    }

    private static String ended(String text) {
        return ENDED.matcher(text).find() ? text : text + (ContentWords.isQuestion(text) ? "?" : ".");
    }
}
