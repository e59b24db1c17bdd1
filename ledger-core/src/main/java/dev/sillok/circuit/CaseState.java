package dev.sillok.circuit;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.CaseCommand.CloseRound;
import dev.sillok.circuit.CaseCommand.FailCase;
import dev.sillok.circuit.CaseCommand.OpenCase;
import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.ClaimFrozen;
import dev.sillok.circuit.CaseEvent.CriticObjected;
import dev.sillok.circuit.CaseEvent.GapOpened;
import dev.sillok.circuit.CaseEvent.GapResolved;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.CaseEvent.PassageWeighed;
import dev.sillok.circuit.CaseEvent.ProbePlanned;
import dev.sillok.circuit.CaseEvent.ProposalRejected;
import dev.sillok.circuit.CaseEvent.VerdictReached;
import dev.sillok.language.Clauses;
import dev.sillok.language.Tidy;
import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The case of one claim: what its events add up to, and what each command adds to them. */
public final class CaseState implements Decider<CaseCommand, CaseEvent> {
    private final List<String> probes = new ArrayList<>();
    private final List<PassageRetrieved> passages = new ArrayList<>();
    private final SortedMap<Integer, Finding> findings = new TreeMap<>();
    private final List<GapOpened> gaps = new ArrayList<>();
    private final Set<Integer> resolved = new HashSet<>();
    private @Nullable Budget budget;
    private int rounds;
    private boolean stopped;

    public CaseState() {}

    public boolean stopped() {
        return stopped;
    }

    @Override
    public List<CaseEvent> decide(CaseCommand command) {
        if (stopped) {
            throw new Refusal("the case has stopped, and nothing can be added to it");
        }
        if (command instanceof FailCase failure) {
            return fail(failure);
        }
        if (command instanceof OpenCase open) {
            return open(open.brief());
        }
        if (!opened()) {
            throw new Refusal("the case has not been opened");
        }
        if (command instanceof CloseRound round) {
            return new Round(copy(), round).decide();
        }
        return List.of(new CaseStopped(StopReason.TIME_BUDGET, null));
    }

    private List<CaseEvent> open(Brief brief) {
        if (opened()) {
            throw new Refusal("the claim is already frozen");
        }
        List<CaseEvent> events = plan(brief);
        if (brief.admitted().isEmpty()) {
            events.add(Ruling.on(List.of(), 0));
            events.add(new CaseStopped(StopReason.NO_SOURCES, null));
        }
        return events;
    }

    private List<CaseEvent> fail(FailCase failure) {
        List<CaseEvent> events = opened() ? new ArrayList<>() : plan(failure.brief());
        if (failure.rejected()) {
            events.add(new ProposalRejected(rounds + 1, Text.of(failure.error())));
        }
        events.add(new CaseStopped(failure.reason(), Text.of(failure.error())));
        return events;
    }

    private static List<CaseEvent> plan(Brief brief) {
        List<CaseEvent> events = new ArrayList<>();
        events.add(new ClaimFrozen(Text.of(brief.claim()), brief.cutoff(), brief.budget()));
        String whole = Tidy.of(brief.claim());
        events.add(new ProbePlanned(0, Text.of(whole)));
        int probe = 1;
        for (String part : Clauses.of(whole)) {
            events.add(new ProbePlanned(probe++, Text.of(part)));
        }
        return events;
    }

    @Override
    public void evolve(CaseEvent event) {
        if (event instanceof ClaimFrozen frozen) {
            budget = frozen.budget();
        } else if (event instanceof ProbePlanned planned) {
            probes.add(planned.statement().value());
        } else if (event instanceof PassageRetrieved passage) {
            passages.add(passage);
        } else if (event instanceof PassageWeighed weighed) {
            findings.put(weighed.passage(), new Finding(passages.get(weighed.passage()), weighed.answer(), null));
        } else if (event instanceof CriticObjected objection) {
            findings.computeIfPresent(
                    objection.passage(), (number, old) -> new Finding(old.passage(), old.answer(), objection));
        } else if (event instanceof GapOpened gap) {
            gaps.add(gap);
        } else if (event instanceof GapResolved resolution) {
            resolved.add(resolution.gap());
        } else if (event instanceof VerdictReached verdict) {
            rounds = verdict.round();
        } else if (event instanceof CaseStopped) {
            stopped = true;
        }
    }

    /** A round works on a copy, so that each of its steps sees the earlier ones and deciding changes nothing. */
    private CaseState copy() {
        CaseState copy = new CaseState();
        copy.probes.addAll(probes);
        copy.passages.addAll(passages);
        copy.findings.putAll(findings);
        copy.gaps.addAll(gaps);
        copy.resolved.addAll(resolved);
        copy.budget = budget;
        copy.rounds = rounds;
        return copy;
    }

    boolean opened() {
        return budget != null;
    }

    Budget budget() {
        return requireNonNull(budget);
    }

    int rounds() {
        return rounds;
    }

    List<String> probes() {
        return probes;
    }

    List<PassageRetrieved> passages() {
        return passages;
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    List<GapOpened> gaps() {
        return gaps;
    }

    List<GapOpened> openGaps() {
        return gaps.stream().filter(gap -> !resolved.contains(gap.gap())).toList();
    }
}
