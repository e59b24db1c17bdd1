package dev.sillok.report.graph;

import dev.sillok.coherence.Merges;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.Opening;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.Streams;
import dev.sillok.run.RunState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The events of one run, its lineage, cases, prose, merges and waivers, in ledger order. Reading it costs the same however large the ledger is. */
public record RunHistory(String run, List<Fact> facts) {
    public static RunHistory read(Ledger ledger, String run) {
        List<Fact> own = ledger.read(Streams.RUN.stream(run));
        var facts = new ArrayList<>(own);
        for (Fact fact : own) {
            if (fact.event() instanceof ClaimSubmitted claim) {
                facts.addAll(ledger.read(Streams.CASE.stream(run, claim.claim())));
                if (claim.scope() == claim.claim()) {
                    facts.addAll(ledger.read(Streams.LINEAGE.stream(run, claim.scope())));
                }
            }
        }
        for (int part = 0; facts.addAll(ledger.read(Streams.PROSE.stream(run, part))); ) {
            part++;
        }
        facts.addAll(ledger.read(Streams.MERGES.stream(run)));
        facts.addAll(ledger.read(Streams.WAIVERS.stream(run)));
        facts.sort(Comparator.comparingLong(fact -> fact.entry().position()));
        return new RunHistory(run, facts);
    }

    public Opening opening() {
        return (Opening) facts.get(0).event();
    }

    /** The history as it stood when the ledger had this many entries. */
    public RunHistory before(long size) {
        return new RunHistory(
                run,
                facts.stream().takeWhile(fact -> fact.entry().position() < size).toList());
    }

    public <E extends Event> Stream<Node<E>> all(Class<E> type) {
        return Node.select(facts, type);
    }

    public <E extends Event> Optional<Node<E>> first(Class<E> type) {
        return all(type).findFirst();
    }

    /** The rows of a coherence run, when the ledger had this many entries. They may be millions, so are read as needed. */
    public Stream<Fact> rows(Ledger ledger, long size) {
        return state().parts(run).stream()
                .flatMap(part -> ledger.readWithTexts(part).stream())
                .filter(fact -> fact.entry().position() < size);
    }

    public Merges merges() {
        return Merges.KIND.fold(facts.stream()
                .filter(fact -> fact.event() instanceof MergeEvent)
                .toList());
    }

    public RunState state() {
        return RunState.KIND.fold(
                facts.stream().filter(fact -> fact.event() instanceof RunEvent).toList());
    }
}
