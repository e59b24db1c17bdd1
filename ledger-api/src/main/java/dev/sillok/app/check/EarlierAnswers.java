package dev.sillok.app.check;

import static java.util.stream.Collectors.toSet;

import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.check.cases.KnownAnswers;
import dev.sillok.check.runner.Plugins;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Role;
import dev.sillok.verify.TrustedCommits;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds, with one query before a run begins, what its judge has already said about its claims. */
public final class EarlierAnswers {
    private EarlierAnswers() {}

    /** A judge with nothing on record is sure to be needed, so it is loaded now, while it can still be refused. */
    public static KnownAnswers of(
            PinnedLedger ledger, Plugins plugins, Stream<String> claims, String subject, boolean fresh) {
        Judge judge = plugins.judge();
        // Without its weights, nothing says that a judge is the one that answered before.
        Map<String, Long> answered = fresh || judge.identity().weights() == null || !ledger.isFounded()
                ? Map.of()
                : ledger.views()
                        .answers(
                                subject,
                                claims.flatMap(claim -> KnownAnswers.statementKeys(judge, plugins.parts(), claim))
                                        .collect(toSet()));
        if (answered.isEmpty()) {
            judge.prepare();
            return new KnownAnswers(judge, KnownAnswers.Earlier.NONE);
        }
        TrustedCommits trusted = ledger.trustedCommits(subject);
        return new KnownAnswers(
                judge,
                question -> answered.containsKey(question)
                        ? trusted.commitAt(answered.get(question), Role.CRITIC)
                        : List.of());
    }
}
