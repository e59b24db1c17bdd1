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
import java.util.function.Function;
import java.util.stream.Stream;

/** The events of one run, its lineage, cases, prose, merges and waivers, in ledger order. Reading it costs the same however large the ledger is. */
public record RunHistory(String run, List<Fact> facts) {
    public static RunHistory read(Ledger ledger, String run) {
        List<Fact> own = ledger.read(Streams.RUN.stream(run));
        var facts = new ArrayList<>(own);
        restingOn(ledger, run, Node.select(own, ClaimSubmitted.class).map(Node::event))
                .forEach(stream -> facts.addAll(ledger.read(stream)));
        facts.sort(Comparator.comparingLong(fact -> fact.entry().position()));
        return new RunHistory(run, facts);
    }

    /** The streams that a run's report rests on, beside its own. */
    public static Stream<String> restingOn(Ledger ledger, String run, Stream<ClaimSubmitted> claims) {
        return Stream.of(
                        claims.flatMap(claim -> claim.scope() == claim.claim()
                                ? Stream.of(Streams.CASE, Streams.LINEAGE).map(kind -> kind.stream(run, claim.claim()))
                                : Stream.of(Streams.CASE.stream(run, claim.claim()))),
                        Stream.iterate(0, part -> part + 1)
                                .map(part -> Streams.PROSE.stream(run, part))
                                .takeWhile(stream -> ledger.store().end(stream).isPresent()),
                        Stream.of(Streams.MERGES.stream(run), Streams.WAIVERS.stream(run)))
                .flatMap(Function.identity());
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
