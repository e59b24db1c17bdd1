package dev.sillok.ledger;

import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.Tree;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Events in, events out: encodes, chains and signs commits for a {@link Store}, and reads them back. */
public final class Ledger {
    /** Has the last word on every commit. Called under the store's lock, so no revocation can slip past it. */
    public interface Gate {
        /**
         * The key to sign with.
         *
         * @throws Refusal if this actor may not record these events here
         */
        SigningKey admit(Ledger ledger, String stream, List<? extends Event> events, Acting acting);

        /** Told where a commit that it admitted lies, once that has been stored. */
        default void recorded(long from, long to) {}
    }

    private final Store store;
    private final EventTypes types;
    private final Gate gate;
    private final InstantSource clock;

    public Ledger(Store store, EventTypes types, Gate gate, InstantSource clock) {
        this.store = store;
        this.types = types;
        this.gate = gate;
        this.clock = clock;
    }

    /**
     * Records the events as one commit, which is durable when this returns.
     *
     * @param sequence what the first event's number in the stream must be
     * @return the position of the first event
     * @throws WriteConflict if the stream has moved on
     */
    public long append(String stream, long sequence, List<? extends Event> events, Acting acting) {
        if (events.isEmpty()) {
            throw new IllegalArgumentException("a commit needs an event");
        }
        EventEncoder.Encoded encoded = EventEncoder.encode(events, types);
        long position = store.appending(stream, sequence, () -> {
            Optional<StreamEnd> end = store.end(stream);
            if (sequence != end.map(last -> last.sequence() + 1).orElse(0L)) {
                throw new WriteConflict(stream);
            }
            SigningKey key = gate.admit(this, stream, events, acting);
            Acting caused = acting.cause() == null && end.isPresent()
                    ? acting.because(end.get().position())
                    : acting;
            Head head = store.head();
            if (caused.cause() != null && (caused.cause() < 0 || caused.cause() >= head.size())) {
                throw new IllegalArgumentException("a cause must be an earlier entry, not " + caused.cause());
            }
            var writer = new CommitWriter(head, stream, sequence, caused, clock.instant());
            store.append(writer.write(encoded.payloads(), key), encoded.content());
            return head.size();
        });
        gate.recorded(position, position + events.size() + 1);
        return position;
    }

    /** A stream's events, oldest first. */
    public List<Fact> read(String stream) {
        return store.commits(stream).stream()
                .flatMap(commit -> facts(commit).stream())
                .toList();
    }

    /** The events of a stream's latest commit. */
    public List<Fact> lastCommit(String stream) {
        return store.end(stream)
                .flatMap(end -> store.commitsFrom(end.position()).findFirst())
                .map(this::facts)
                .orElse(List.of());
    }

    /** Every event from this position to the present head. */
    public Stream<Fact> readFrom(long position) {
        return ReadAhead.of(store.commitsFrom(position), this::facts)
                .dropWhile(fact -> fact.entry().position() < position);
    }

    public List<Fact> facts(Commit commit) {
        EventDecoder decoder = decoder();
        var facts = new ArrayList<Fact>();
        for (Entry entry : commit.entries()) {
            if (!entry.isSeal()) {
                facts.add(new Fact(entry, decoder.decode(entry)));
            }
        }
        return facts;
    }

    public EventDecoder decoder() {
        return new EventDecoder(types, store::content);
    }

    /** The state that a stream has reached. */
    public <S extends Decider<C, E>, C, E extends Event> S load(Kind<C, E, S> kind, String stream) {
        return kind.fold(read(stream));
    }

    /** The entries of the commit that holds this position. */
    public List<Entry> commitAt(long position) {
        return store.commitsFrom(position)
                .findFirst()
                .orElseThrow(() -> new Refusal("there is no position %s: the ledger has %s"
                        .formatted(position, Words.count(store.head().size(), "entry"))))
                .entries();
    }

    /** The root of the tree over the first entries. */
    public Hash root(long size) {
        return Tree.root(size, store::node);
    }

    public Store store() {
        return store;
    }

    public EventTypes types() {
        return types;
    }
}
