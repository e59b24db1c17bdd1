package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.circuit.Budget;
import dev.sillok.record.StopReason;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The leading offers of a round that the budget still pays for.
 *
 * @param spent the budget that cut the rest off, if any were
 */
record Allowance(List<Offer> offers, @Nullable StopReason spent) {
    static Allowance of(ReadingState readings, Budget budget, List<Offer> offers) {
        Set<Integer> documents = new HashSet<>();
        List<Judgement> judgements = readings.judgements();
        judgements.forEach(judgement -> judgement.passage().spans().forEach(span -> documents.add(span.snapshot())));
        for (int i = 0; i < offers.size(); i++) {
            offers.get(i).passage().spans().forEach(span -> documents.add(span.snapshot()));
            if (judgements.size() + i >= budget.calls()) {
                return new Allowance(offers.subList(0, i), StopReason.CALL_BUDGET);
            }
            if (documents.size() > budget.documents()) {
                return new Allowance(offers.subList(0, i), StopReason.DOCUMENT_BUDGET);
            }
        }
        return new Allowance(offers, null);
    }
}
