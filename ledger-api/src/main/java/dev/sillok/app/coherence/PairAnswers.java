package dev.sillok.app.coherence;

import static java.util.stream.Collectors.toSet;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.check.prose.Hearing;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.ProseEvent.PairWeighed;
import dev.sillok.verify.TrustedCommits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Answers a scan's questions: from the subject's earlier scans where it can, and otherwise by the judge. Safe for several threads. */
final class PairAnswers {
    private final Judge judge;
    private final Map<String, Hearing.Answer> earlier = new HashMap<>();

    /** A series of statements asks the same question of each two of its dates. */
    private final Map<Judge.Question, Judge.Answer> given = new ConcurrentHashMap<>();

    PairAnswers(Judge judge, PinnedLedger ledger, String subject, List<Hearing> hearings) {
        this.judge = judge;
        if (judge.identity().weights() == null) { // Nothing says that it is the judge that answered before.
            return;
        }
        Set<String> keys = hearings.stream()
                .flatMap(hearing -> hearing.questions().stream())
                .map(this::key)
                .collect(toSet());
        Set<String> statements = keys.stream()
                .map(key -> key.substring(0, PassageWeighed.STATEMENT_KEY))
                .collect(toSet());
        Map<String, Long> positions = new HashMap<>(ledger.views().answers(subject, statements));
        positions.keySet().retainAll(keys);
        TrustedCommits trusted = ledger.trustedCommits(subject);
        long learnt = -1;
        for (long position : new TreeSet<>(positions.values())) {
            for (Fact fact : position > learnt ? trusted.commitAt(position, Role.CRITIC) : List.<Fact>of()) {
                learn(fact);
                learnt = fact.entry().position();
            }
        }
    }

    private void learn(Fact fact) {
        if (fact.event() instanceof PairWeighed weighed
                && weighed.question() != null
                && weighed.question().isPresent()) {
            earlier.putIfAbsent(
                    weighed.question().value(),
                    new Hearing.Answer(
                            weighed.answer(),
                            weighed.grounded(),
                            null,
                            fact.entry().position()));
        }
    }

    Hearing.Answer ask(Judge.Question question) {
        String key = key(question);
        Hearing.Answer known = earlier.get(key);
        if (known != null) {
            return known;
        }
        Judge.Answer answer = given.get(question);
        if (answer == null) {
            List<Judge.Answer> answers = judge.weigh(List.of(question)).answers();
            if (answers.size() != 1) {
                throw new Refusal("the judge gave " + answers.size() + " answers to one question");
            }
            answer = answers.get(0);
            given.put(question, answer);
        }
        return new Hearing.Answer(
                answer.probabilities().checked().rounded(), answer.grounding() != null, Text.of(key), null);
    }

    private String key(Judge.Question question) {
        return KnownAnswers.key(judge.fingerprint(), question, 0);
    }
}
