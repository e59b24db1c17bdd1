package dev.sillok.coherence;

import static java.util.stream.Collectors.toMap;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.MergeEvent.MergeConfirmed;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.MergeEvent.MergeRejected;
import dev.sillok.record.MergeEvent.MergeReopened;
import dev.sillok.record.Streams;
import dev.sillok.record.coherence.Merge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The merges of one run, and how each stands. */
public final class Merges implements Decider<MergeCommand, MergeEvent> {
    public static final Kind<MergeCommand, MergeEvent, Merges> KIND = new Kind<>(Streams.MERGES, Merges::new);
    public static final int MAX_MERGES = 10_000;

    private static final int MAX_CHARACTERS = 10_000;

    private final List<MergeProposed> proposed = new ArrayList<>();
    private final Map<Integer, Merge.Status> decisions = new HashMap<>();

    @Override
    public List<MergeEvent> decide(MergeCommand command) {
        if (command instanceof MergeCommand.Propose propose) {
            return propose(propose.merges());
        }
        var decide = (MergeCommand.Decide) command;
        if (decide.reason() != null && decide.reason().length() > MAX_CHARACTERS) {
            throw new Refusal("--reason: a reason has at most 10,000 characters");
        }
        Map<String, Integer> numbers = numbers();
        var events = new ArrayList<MergeEvent>();
        for (String id : new LinkedHashSet<>(decide.ids())) {
            Integer number = numbers.get(id);
            if (number == null) {
                throw new Refusal(unknown(id));
            }
            if (status(number) != decide.decision()) { // A retry must not look like a second decision.
                events.add(decision(number, decide.decision(), Text.ofNullable(decide.reason())));
            }
        }
        return events;
    }

    public static String unknown(String id) {
        return "the run has no merge " + Printable.quote(id) + "; `sillok merge list` shows its merges";
    }

    private List<MergeEvent> propose(List<Merge> merges) {
        if (proposed.size() + merges.size() > MAX_MERGES) {
            throw new Refusal("a run has at most 10,000 merges");
        }
        var ids = new HashSet<>(numbers().keySet());
        var events = new ArrayList<MergeEvent>();
        int number = proposed.size();
        for (Merge merge : merges) {
            if (Stream.of(merge.a(), merge.b()).anyMatch(name -> name.isBlank() || name.length() > MAX_CHARACTERS)) {
                throw new Refusal("a merge needs two names, each of 1 to 10,000 characters");
            }
            String id = merge.id().isEmpty() ? freeId(ids, number) : merge.id();
            if (!ids.add(id)) {
                throw new Refusal("the merge id " + Printable.quote(id) + " is used twice");
            }
            events.add(new MergeProposed(
                    number, Text.of(id), merge.kind(), Text.of(merge.a()), Text.of(merge.b()), merge.reasons()));
            if (merge.status() != Merge.Status.PROPOSED) {
                events.add(decision(number, merge.status(), null));
            }
            number++;
        }
        return events;
    }

    private static String freeId(Set<String> taken, int number) {
        return Stream.iterate(number + 1, next -> next + 1)
                .map(next -> "m" + next)
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    private static MergeEvent decision(int merge, Merge.Status status, @Nullable Text reason) {
        return switch (status) {
            case CONFIRMED -> new MergeConfirmed(merge, reason);
            case REJECTED -> new MergeRejected(merge, reason);
            case PROPOSED -> new MergeReopened(merge, reason);
        };
    }

    @Override
    public void evolve(MergeEvent event) {
        if (event instanceof MergeProposed proposal) {
            proposed.add(proposal);
        } else if (event instanceof MergeConfirmed confirmed) {
            decisions.put(confirmed.merge(), Merge.Status.CONFIRMED);
        } else if (event instanceof MergeRejected rejected) {
            decisions.put(rejected.merge(), Merge.Status.REJECTED);
        } else if (event instanceof MergeReopened reopened) {
            decisions.remove(reopened.merge());
        }
    }

    /** In the order in which they were proposed, less those whose names have been redacted. */
    public List<Merge> all() {
        return readable()
                .map(merge -> new Merge(
                        merge.id().value(),
                        merge.kind(),
                        merge.a().value(),
                        merge.b().value(),
                        status(merge.merge()),
                        merge.reasons()))
                .toList();
    }

    public int redacted() {
        return proposed.size() - (int) readable().count();
    }

    private Stream<MergeProposed> readable() {
        return proposed.stream().filter(merge -> merge.id().isPresent());
    }

    private Map<String, Integer> numbers() {
        return readable().collect(toMap(merge -> merge.id().value(), MergeProposed::merge, (first, again) -> first));
    }

    private Merge.Status status(int merge) {
        return decisions.getOrDefault(merge, Merge.Status.PROPOSED);
    }
}
