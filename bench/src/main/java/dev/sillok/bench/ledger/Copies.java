package dev.sillok.bench.ledger;

import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.DecompositionEvent.SourceDecomposed;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.Streams;
import dev.sillok.run.Decomposition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Records a real run again under other ids and with other sources, commit for commit, through the rules and with
 * signatures. That is many times quicker than checking its claims again. A copy is closed, and issues no report.
 */
final class Copies {
    private final Ledger ledger;
    private final String run;
    private final String decomposer;
    private final List<List<Fact>> commits;

    /** @param run the ledger's latest */
    Copies(Ledger ledger, String run) {
        Fact opened = ledger.read(Streams.RUN.stream(run)).get(0);
        this.ledger = ledger;
        this.run = run;
        this.decomposer = ((RunOpened) opened.event()).decomposer();
        this.commits = ledger.store()
                .commitsFrom(opened.entry().position())
                .map(ledger::facts)
                .takeWhile(facts -> !(facts.get(0).event() instanceof ReportIssued))
                .toList();
    }

    /** @return the ledger's new size */
    long add() {
        return ledger.store().exclusively(() -> {
            long start = ledger.store().head().size();
            long shift = start - commits.get(0).get(0).entry().position();
            var copy = new Copy(Hash.of(run + start).toString().substring(0, run.length()));
            for (List<Fact> facts : commits) {
                Entry entry = facts.get(0).entry();
                ledger.append(
                        copy.streams.getOrDefault(entry.stream(), entry.stream().replace(run, copy.id)),
                        entry.sequence(),
                        facts.stream().map(fact -> copy.of(fact.event())).toList(),
                        new Acting(
                                entry.actor(), entry.behalf(), entry.cause() == null ? null : entry.cause() + shift));
            }
            return ledger.store().head().size();
        });
    }

    private final class Copy {
        final String id;
        final Map<String, String> streams = new HashMap<>();
        final Map<Hash, Hash> sources = new HashMap<>();

        Copy(String id) {
            this.id = id;
        }

        Event of(Event event) {
            if (event instanceof SnapshotTaken was) {
                Content text = ledger.storedForms(
                                Content.of(was.content().text().replace(Fill.PORT, id)))
                        .findFirst()
                        .orElseThrow();
                sources.put(was.content().hash(), text.hash());
                streams.put(
                        Decomposition.stream(was.content().hash(), decomposer),
                        Decomposition.stream(text.hash(), decomposer));
                return new SnapshotTaken(
                        was.snapshot(),
                        was.id(),
                        was.url(),
                        was.title(),
                        was.outlet(),
                        was.domain(),
                        was.publishedAt(),
                        was.availability(),
                        text,
                        was.length(),
                        null,
                        Map.of(),
                        false);
            }
            return event instanceof SourceDecomposed was
                    ? new SourceDecomposed(sources.getOrDefault(was.content(), was.content()), decomposer)
                    : event;
        }
    }
}
