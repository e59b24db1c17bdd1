package dev.sillok.circuit;

import dev.sillok.circuit.CaseCommand.Answer;
import dev.sillok.circuit.CaseCommand.CloseRound;
import dev.sillok.circuit.CaseCommand.Offer;
import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.CriticObjected;
import dev.sillok.circuit.CaseEvent.GapOpened;
import dev.sillok.circuit.CaseEvent.GapResolved;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.CaseEvent.PassageWeighed;
import dev.sillok.circuit.CaseEvent.VerdictReached;
import dev.sillok.critics.Critics;
import dev.sillok.critics.Objection;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides one round: its passages, answers and objections, then the gaps, the verdict and perhaps the stop. */
final class Round {
    private final CaseState state;
    private final CloseRound command;
    private final List<CaseEvent> events = new ArrayList<>();

    /** @param state a copy, which the round evolves as it goes */
    Round(CaseState state, CloseRound command) {
        this.state = state;
        this.command = command;
    }

    List<CaseEvent> decide() {
        if (command.round() != state.rounds() + 1) {
            throw new Refusal("round " + command.round() + " does not follow round " + state.rounds());
        }
        command.offers().forEach(offer -> Proposals.check(offer.passage(), command.brief()));
        Allowance allowance = Allowance.of(state, command.offers());
        Proposals.check(
                command.answers().stream().map(Answer::probabilities).toList(),
                allowance.offers().size());
        if (command.offers().isEmpty() && state.rounds() > 0) {
            return List.of(new CaseStopped(StopReason.SOURCES_EXHAUSTED, null));
        }
        int first = state.passages().size();
        command.offers().forEach(this::retrieve);
        for (int i = 0; i < command.answers().size(); i++) {
            weigh(state.passages().get(first + i), command.answers().get(i));
        }
        VerdictReached verdict = Ruling.on(state.findings(), command.round());
        resolveGaps();
        if (!Ruling.settles(verdict.verdict())) {
            openGaps();
        }
        add(verdict);
        stopReason(verdict.verdict(), allowance).ifPresent(reason -> add(new CaseStopped(reason, null)));
        return events;
    }

    private void retrieve(Offer offer) {
        add(new PassageRetrieved(
                command.round(),
                state.passages().size(),
                offer.probe(),
                offer.gap(),
                offer.reach(),
                List.copyOf(offer.passage().spans()),
                List.copyOf(offer.passage().key())));
    }

    private void weigh(PassageRetrieved passage, Answer answer) {
        Probabilities rounded = Proposals.rounded(answer.probabilities());
        add(new PassageWeighed(passage.passage(), answer.judge(), rounded));
        Critics.Hearing hearing = new Critics.Hearing(
                state.probes().get(passage.probe()),
                Wording.sentences(passage.spans(), command.brief()),
                passage.probe() > 0
                        || (passage.reach() == Retriever.Reach.JOINED
                                && !command.brief().named()),
                command.brief().admitted().size() > 1);
        Optional<Objection> objection = switch (Finding.stanceOf(rounded)) {
            case SUPPORTS -> Critics.ofSupport(hearing);
            case CONTRADICTS -> Critics.ofContradiction(hearing, rounded.contradicts());
            case NEUTRAL -> Critics.ofNeutral(hearing);
        };
        objection.ifPresent(raised -> add(new CriticObjected(
                passage.passage(),
                raised.critic(),
                raised.contradicts() ? Stance.CONTRADICTS : Stance.NEUTRAL,
                Text.of(raised.claimed()),
                raised.found() == null ? null : passage.spans().get(raised.found()))));
    }

    /** A gap closes when its probe is answered either way, or the whole claim is. */
    private void resolveGaps() {
        for (GapOpened gap : state.openGaps()) {
            state.findings().stream()
                    .filter(f -> f.stance() != Stance.NEUTRAL && (f.probe() == gap.probe() || f.probe() == 0))
                    .findFirst()
                    .ifPresent(f -> add(new GapResolved(gap.gap(), f.passage().passage())));
        }
    }

    /** As narrow as can be told: the words a critic missed, else the parts, else the whole claim. */
    private void openGaps() {
        if (state.gaps().isEmpty()) {
            for (Finding finding : state.findings()) {
                CriticObjected objection = finding.objection();
                if (finding.lowered() && objection != null && state.gaps().isEmpty()) {
                    add(new GapOpened(0, 0, "confirm", objection.claimed()));
                }
            }
            for (int part = 1; part < state.probes().size(); part++) {
                search(part);
            }
        }
        if (state.openGaps().isEmpty()) {
            search(0);
        }
    }

    private void search(int probe) {
        add(new GapOpened(
                state.gaps().size(), probe, "search", Text.of(state.probes().get(probe))));
    }

    private Optional<StopReason> stopReason(Verdict verdict, Allowance allowance) {
        if (allowance.spent() != null) {
            return Optional.of(allowance.spent());
        }
        if (Ruling.settles(verdict)) {
            return Optional.of(StopReason.COMPLETE);
        }
        if (command.offers().isEmpty()) {
            return Optional.of(StopReason.SOURCES_EXHAUSTED);
        }
        return state.rounds() < state.budget().rounds() ? Optional.empty() : Optional.of(StopReason.ROUND_BUDGET);
    }

    private void add(CaseEvent event) {
        events.add(event);
        state.evolve(event);
    }
}
