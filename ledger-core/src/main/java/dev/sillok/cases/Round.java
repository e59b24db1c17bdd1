package dev.sillok.cases;

import dev.sillok.cases.CaseCommand.Answer;
import dev.sillok.cases.CaseCommand.CloseRound;
import dev.sillok.cases.CaseCommand.Offer;
import dev.sillok.circuit.CaseEvent.BudgetSpent;
import dev.sillok.circuit.CaseEvent.CriticObjected;
import dev.sillok.circuit.CaseEvent.GapOpened;
import dev.sillok.circuit.CaseEvent.GapResolved;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.CaseEvent.PassageWeighed;
import dev.sillok.circuit.CaseEvent.SearchExhausted;
import dev.sillok.circuit.CaseEvent.SubjectAssumed;
import dev.sillok.circuit.CaseEvent.VerdictReached;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Tracing;
import dev.sillok.critics.Critics;
import dev.sillok.critics.Objection;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides one round: its passages, answers and objections, then the gaps and both verdicts. */
final class Round {
    private final Draft draft;
    private final ReadingState readings;
    private final Brief brief;
    private final CloseRound command;

    Round(Draft draft, CloseRound command) {
        this.draft = draft;
        this.readings = draft.readings();
        this.brief = draft.brief();
        this.command = command;
    }

    void decide() {
        if (command.round() != readings.round() + 1) {
            throw new Refusal("round " + command.round() + " does not follow round " + readings.round());
        }
        command.offers().forEach(offer -> ProposalRules.check(offer.passage(), brief));
        Allowance allowance = Allowance.of(readings, brief.budget(), command.offers());
        ProposalRules.check(command.answers(), allowance.offers());
        if (!command.offers().isEmpty() || readings.sinceArrival() == 0) {
            rule(allowance.spent() == null);
        }
        if (command.offers().isEmpty()) {
            draft.add(new SearchExhausted(command.round()));
        }
        if (allowance.spent() != null) {
            draft.add(new BudgetSpent(allowance.spent()));
        }
    }

    private void rule(boolean whole) {
        int first = readings.passages().size();
        command.offers().forEach(this::retrieve);
        for (int i = 0; i < command.answers().size(); i++) {
            weigh(
                    readings.passages().get(first + i),
                    command.texts().get(i),
                    command.answers().get(i));
        }
        List<Judgement> evidence = evidence(readings, brief);
        VerdictReached verdict = EvidenceVerdict.reached(evidence, brief, command.round());
        resolveGaps(evidence);
        if (!EvidenceVerdict.settles(verdict.verdict())) {
            openGaps(evidence);
        }
        draft.add(verdict);
        var witnesses = new Witnesses(brief, readings.standing(brief.held()));
        ProvenanceTasks.update(draft, witnesses);
        WorldVerdict.assess(draft, witnesses);
        CitationCheck.assess(draft, witnesses, whole);
    }

    /** The judgements that the evidence verdict may rest on. It needs the whole of its scope, if it has one. */
    static List<Judgement> evidence(ReadingState readings, Brief brief) {
        Tracing<Integer> tracing = brief.tracing();
        if (tracing != null && !tracing.evidence().stream().allMatch(brief.held()::has)) {
            return List.of();
        }
        return readings.standing(brief.held()).stream()
                .filter(judgement -> judgement.passage().layer() == Layer.EVIDENCE)
                .toList();
    }

    private void retrieve(Offer offer) {
        draft.add(new PassageRetrieved(
                command.round(),
                offer.search(),
                readings.passages().size(),
                offer.probe(),
                offer.gap(),
                offer.layer(),
                offer.reach(),
                List.copyOf(offer.passage().spans()),
                List.copyOf(offer.passage().key())));
    }

    private void weigh(PassageRetrieved passage, PassageText text, Answer answer) {
        text.antecedent()
                .ifPresent(assumed ->
                        draft.add(new SubjectAssumed(passage.passage(), Text.of(assumed.name()), assumed.opening())));
        var weighed = new PassageWeighed(
                passage.passage(),
                answer.judge(),
                ProposalRules.rounded(answer.probabilities()),
                List.copyOf(answer.quoted()),
                answer.question(),
                answer.reused());
        draft.add(weighed);
        criticise(passage, text, weighed)
                .ifPresent(raised -> draft.add(new CriticObjected(
                        passage.passage(),
                        raised.critic(),
                        raised.contradicts() ? Stance.CONTRADICTS : Stance.NEUTRAL,
                        Text.of(raised.claimed()),
                        raised.found() == null ? null : passage.spans().get(raised.found()))));
    }

    private Optional<Objection> criticise(PassageRetrieved passage, PassageText text, PassageWeighed weighed) {
        String statement = readings.probes().get(passage.probe());
        Stance stance = Judgement.stanceOf(weighed.answer());
        var question = new Critics.Question(
                statement,
                text.sentences(),
                passage.probe() > 0 || (passage.reach() == Retriever.Reach.JOINED && !brief.named()),
                hasRivals(passage),
                brief.isFromPage(passage.key().get(0)));
        var answer = new Critics.Answer(
                stance == Stance.SUPPORTS,
                stance == Stance.CONTRADICTS,
                Math.max(weighed.answer().supports(), weighed.answer().contradicts()),
                weighed.quoted().stream().map(passage.spans()::indexOf).toList(),
                weighed.judge().knowsOnlyEnglish());
        return Critics.of(question, answer)
                .or(() -> stance == Stance.CONTRADICTS && weighed.quoted().isEmpty()
                        ? Confirmation.setAside(passage, readings, brief)
                        : Optional.empty());
    }

    /** Whether the passage was picked from one source among several. */
    private boolean hasRivals(PassageRetrieved passage) {
        Set<Integer> among = brief.scope()
                .filter(scope -> passage.layer() == Layer.EVIDENCE)
                .orElse(brief.held().numbers());
        return among.stream().filter(brief.held()::isCurrent).limit(2).count() > 1;
    }

    /** A gap closes when its probe is answered either way, or the whole claim is. */
    private void resolveGaps(List<Judgement> evidence) {
        for (GapOpened gap : readings.openGaps()) {
            evidence.stream()
                    .filter(one -> one.stance() != Stance.NEUTRAL && (one.probe() == gap.probe() || one.probe() == 0))
                    .findFirst()
                    .ifPresent(one ->
                            draft.add(new GapResolved(gap.gap(), one.passage().passage())));
        }
    }

    /** As narrow as can be told: the words a critic missed, else the parts, else the whole claim. */
    private void openGaps(List<Judgement> evidence) {
        if (readings.gaps().isEmpty()) {
            for (Judgement judgement : evidence) {
                CriticObjected objection = judgement.objection();
                if (judgement.lowered() && objection != null && readings.gaps().isEmpty()) {
                    draft.add(new GapOpened(0, 0, "confirm", objection.claimed()));
                }
            }
            for (int part = 1; part < readings.probes().size(); part++) {
                search(part);
            }
        }
        if (readings.openGaps().isEmpty()) {
            search(0);
        }
    }

    private void search(int probe) {
        draft.add(new GapOpened(
                readings.gaps().size(),
                probe,
                "search",
                Text.of(readings.probes().get(probe))));
    }
}
