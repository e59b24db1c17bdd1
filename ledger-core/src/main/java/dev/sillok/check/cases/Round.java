package dev.sillok.check.cases;

import dev.sillok.check.cases.CaseCommand.Answer;
import dev.sillok.check.cases.CaseCommand.CloseRound;
import dev.sillok.check.cases.CaseCommand.Offer;
import dev.sillok.check.critics.Critics;
import dev.sillok.check.critics.Objection;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Tracing;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.record.CaseEvent.BudgetSpent;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.GapOpened;
import dev.sillok.record.CaseEvent.GapResolved;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.SearchExhausted;
import dev.sillok.record.CaseEvent.SubjectAssumed;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Decides one round: its passages, answers and objections, then the gaps and both verdicts. */
final class Round {
    private final PendingCommit commit;
    private final ReadingState readings;
    private final CaseContext context;
    private final CloseRound command;

    Round(PendingCommit commit, CloseRound command) {
        this.commit = commit;
        this.readings = commit.readings();
        this.context = commit.context();
        this.command = command;
    }

    void decide() {
        if (command.round() != readings.round() + 1) {
            throw new Refusal("round " + command.round() + " does not follow round " + readings.round());
        }
        command.offers().forEach(offer -> ProposalRules.check(offer.passage(), context));
        Allowance allowance = Allowance.of(readings, context.budget(), command.offers());
        ProposalRules.check(command.answers(), allowance.offers());
        if (!command.offers().isEmpty() || readings.sinceArrival() == 0) {
            rule(allowance.spent() == null);
        }
        if (command.offers().isEmpty()) {
            commit.add(new SearchExhausted(command.round()));
        }
        if (allowance.spent() != null) {
            commit.add(new BudgetSpent(allowance.spent()));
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
        List<Judgement> evidence = evidence(readings, context);
        VerdictReached verdict = EvidenceVerdict.reached(evidence, context, command.round());
        resolveGaps(evidence);
        if (!EvidenceVerdict.settles(verdict.verdict())) {
            openGaps(evidence);
        }
        commit.add(verdict);
        var verdicts = new SourceVerdicts(context, readings.standing(context.sources()));
        ProvenanceTasks.update(commit, verdicts);
        WorldVerdict.assess(commit, verdicts);
        CitationCheck.assess(commit, verdicts, whole);
    }

    /** The judgements that the evidence verdict may rest on. It needs the whole of its scope, if it has one. */
    static List<Judgement> evidence(ReadingState readings, CaseContext context) {
        Tracing<Integer> tracing = context.tracing();
        if (tracing != null && !tracing.evidence().stream().allMatch(context.sources()::has)) {
            return List.of();
        }
        return readings.standing(context.sources()).stream()
                .filter(judgement -> judgement.passage().layer() == Layer.EVIDENCE)
                .toList();
    }

    private void retrieve(Offer offer) {
        commit.add(new PassageRetrieved(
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
        ProposalRules.check(answer.grounding(), readings.probes().get(passage.probe()));
        text.antecedent()
                .ifPresent(assumed ->
                        commit.add(new SubjectAssumed(passage.passage(), Text.of(assumed.name()), assumed.opening())));
        var weighed = new PassageWeighed(
                passage.passage(),
                answer.judge(),
                answer.probabilities().rounded(),
                List.copyOf(answer.quoted()),
                answer.question(),
                answer.reused(),
                ProposalRules.rounded(answer.grounding()));
        commit.add(weighed);
        criticise(passage, text, weighed)
                .ifPresent(raised -> commit.add(new CriticObjected(
                        passage.passage(),
                        raised.critic(),
                        raised.contradicts() ? Stance.CONTRADICTS : Stance.NEUTRAL,
                        Text.of(raised.claimed()),
                        raised.found() == null ? null : passage.spans().get(raised.found()))));
    }

    private Optional<Objection> criticise(PassageRetrieved passage, PassageText text, PassageWeighed weighed) {
        String statement = readings.probes().get(passage.probe());
        Stance stance = weighed.answer().stance();
        var question = new Critics.Question(
                statement,
                text.sentences(),
                passage.probe() > 0 || (passage.reach() == Retriever.Reach.JOINED && !context.named()),
                hasRivals(passage),
                context.isFromPage(passage.key().get(0)));
        // Heads only pick out sentences. They do not vouch for them, as a language model does by quoting.
        List<Span> cited = weighed.grounding() == null ? weighed.quoted() : List.of();
        var answer = Critics.Answer.of(
                weighed.answer(),
                cited.stream().map(passage.spans()::indexOf).toList(),
                weighed.judge(),
                weighed.grounding() != null);
        return Critics.of(question, answer)
                .or(() -> stance == Stance.CONTRADICTS && cited.isEmpty()
                        ? Confirmation.setAside(passage, readings, context)
                        : Optional.empty());
    }

    /** Whether the passage was picked from one source among several. */
    private boolean hasRivals(PassageRetrieved passage) {
        Set<Integer> among = context.scope()
                .filter(scope -> passage.layer() == Layer.EVIDENCE)
                .orElse(context.sources().numbers());
        return among.stream().filter(context.sources()::isCurrent).limit(2).count() > 1;
    }

    /** A gap closes when its probe is answered either way, or the whole claim is. */
    private void resolveGaps(List<Judgement> evidence) {
        for (GapOpened gap : readings.openGaps()) {
            evidence.stream()
                    .filter(one -> one.stance() != Stance.NEUTRAL && (one.probe() == gap.probe() || one.probe() == 0))
                    .findFirst()
                    .ifPresent(one ->
                            commit.add(new GapResolved(gap.gap(), one.passage().passage())));
        }
    }

    /** As narrow as can be told: the words a critic missed, else the parts, else the whole claim. */
    private void openGaps(List<Judgement> evidence) {
        if (readings.gaps().isEmpty()) {
            for (Judgement judgement : evidence) {
                CriticObjected objection = judgement.objection();
                if (judgement.lowered() && objection != null && readings.gaps().isEmpty()) {
                    commit.add(new GapOpened(0, 0, "confirm", objection.claimed()));
                }
            }
            Predicate<String> inDoubt = inDoubt(evidence);
            for (int part = 1; part < readings.probes().size(); part++) {
                if (inDoubt.test(readings.probes().get(part))) {
                    search(part);
                }
            }
        }
        if (readings.openGaps().isEmpty()) {
            search(0);
        }
    }

    /** A judge that names the unbacked words has answered for the parts that have none of them. */
    private static Predicate<String> inDoubt(List<Judgement> evidence) {
        if (UnbackedWords.best(evidence).flatMap(Judgement::grounding).isEmpty()) {
            return part -> true;
        }
        Set<String> unbacked = new HashSet<>();
        UnbackedWords.of(evidence).forEach(words -> unbacked.addAll(ContentWords.stems(words)));
        return part -> !Collections.disjoint(unbacked, ContentWords.stems(part));
    }

    private void search(int probe) {
        commit.add(new GapOpened(
                readings.gaps().size(),
                probe,
                "search",
                Text.of(readings.probes().get(probe))));
    }
}
