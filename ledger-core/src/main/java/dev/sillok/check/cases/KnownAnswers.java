package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.Rules;
import dev.sillok.snapshot.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A cache of the judge's answers, from this run and from earlier ones, keyed by the rules, the judge and the question. */
public final class KnownAnswers {
    /** The answers of earlier runs. */
    public interface Earlier {
        Earlier NONE = question -> List.of();

        /** The events of a commit that answers this question and can be trusted; otherwise none. */
        List<Fact> answering(String question);
    }

    /** @param quoted which of the passage's spans the judge quoted */
    private record Known(long entry, PassageWeighed weighed, List<Integer> quoted) {}

    private final Map<String, Known> known = new ConcurrentHashMap<>();

    private final String fingerprint;
    private final Earlier earlier;

    public KnownAnswers(Judge judge, Earlier earlier) {

        this.fingerprint = judge.fingerprint();
        this.earlier = earlier;
    }

    /** How the keys of all the questions that a claim can give rise to begin, which is known before any search. */
    public static Stream<String> statementKeys(Judge judge, ClaimParts parts, String claim) {
        return parts.probes(claim).map(probe -> statementKey(judge.fingerprint(), probe));
    }

    /** The rules decide what a judge is shown, so an answer counts only under the same ones. */
    private static String statementKey(String fingerprint, String statement) {
        return Hash.of(Rules.CURRENT + "\n" + fingerprint + "\n" + statement).toString();
    }

    /** A guess at the words could be tested against it, so it is recorded only as a salted text. */
    String key(PassageText text) {
        return key(fingerprint, text.question(), text.spans().size());
    }

    /** @param spans how many the passage has, among which an answer's quotes are placed */
    public static String key(String fingerprint, Judge.Question question, int spans) {
        return statementKey(fingerprint, question.statement()) + Hash.of(spans + "\n" + question.passage());
    }

    /** Whether the question has an answer, in this run or an earlier one. */
    boolean recall(String key) {
        if (!known.containsKey(key)) {
            learn(earlier.answering(key));
        }
        return known.containsKey(key);
    }

    /** An answer that has been recalled, with its quotes placed in this passage. */
    Optional<Answer> find(PassageText text) {
        return Optional.ofNullable(known.get(key(text)))
                .map(found -> new Answer(
                        found.weighed().judge(),
                        found.weighed().answer(),
                        found.quoted().stream().map(text.spans()::get).toList(),
                        null,
                        found.entry(),
                        found.weighed().grounding()));
    }

    /** Takes in the answers of whole commits, but for those that were themselves reused, or have been redacted. */
    public void learn(List<Fact> facts) {
        var passages = new HashMap<Integer, List<Span>>();
        for (Fact fact : facts) {
            if (fact.event() instanceof PassageRetrieved passage) {
                passages.put(passage.passage(), passage.spans());
            } else if (fact.event() instanceof PassageWeighed weighed
                    && weighed.question() != null
                    && weighed.question().isPresent()) {
                List<Span> spans = passages.getOrDefault(weighed.passage(), List.of());
                List<Integer> quoted =
                        weighed.quoted().stream().map(spans::indexOf).toList();
                known.putIfAbsent(
                        weighed.question().value(), new Known(fact.entry().position(), weighed, quoted));
            }
        }
    }
}
