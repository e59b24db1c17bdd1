package dev.sillok.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.Tree;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

        /** The salt for a document that this hash stands for, and then any that it was given before. A random one is never found again. */
        default List<Hash> salts(Hash document) {
            return List.of(Hash.of(UUID.randomUUID().toString()));
        }

        /** Told where a commit that it admitted lies, once that has been stored. */
        default void recorded(long from, long to) {}
    }

    /** The first entry's hash, and whether its format salts documents, as all but format 1 do. */
    private record Founding(Hash hash, boolean salts) {
        static Founding of(Entry first) {
            Entry.Slice json = first.payload();
            String canonical = new String(json.bytes(), json.offset(), json.length(), UTF_8);
            return new Founding(first.hash(), !canonical.contains("\"format\":1,"));
        }
    }

    private final Store store;
    private final EventTypes types;
    private final Gate gate;
    private final InstantSource clock;
    private volatile @Nullable Founding founding;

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
        EventEncoder.Encoded encoded = EventEncoder.encode(
                events, types, document -> storedForms(document).findFirst().orElseThrow());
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

    /** A document that an entry names. */
    public Content document(Hash name) {
        return new Content(name, () -> store.content(name), saltsDocuments());
    }

    /** A document as it would be stored now, and then as it may have been before. */
    public Stream<Content> storedForms(Content document) {
        return document.isSalted() || !saltsDocuments()
                ? Stream.of(document)
                : gate
                        .salts(Hash.of(
                                requireNonNull(founding).hash().bytes(),
                                document.hash().bytes()))
                        .stream()
                        .map(document::salted);
    }

    private boolean saltsDocuments() {
        if (founding == null) {
            founding = store.commitsFrom(0)
                    .findFirst()
                    .map(commit -> Founding.of(commit.entries().get(0)))
                    .orElse(null);
        }
        return founding != null && founding.salts();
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

    /** The same with all their texts at hand, which a store gives in few reads for each commit. */
    public List<Fact> readWithTexts(String stream) {
        var facts = new ArrayList<Fact>();
        for (Commit commit : store.commits(stream)) {
            Map<Hash, byte[]> packs = store.contents(commit.entries().stream()
                    .flatMap(entry -> Stream.ofNullable(entry.texts()))
                    .collect(toCollection(LinkedHashSet::new)));
            Function<Hash, Optional<byte[]>> content =
                    hash -> Optional.ofNullable(packs.get(hash)).or(() -> store.content(hash));
            facts.addAll(facts(commit, new EventDecoder(types, content, saltsDocuments())));
        }
        return facts;
    }

    public List<Fact> facts(Commit commit) {
        return facts(commit, decoder());
    }

    private static List<Fact> facts(Commit commit, EventDecoder decoder) {
        var facts = new ArrayList<Fact>();
        for (Entry entry : commit.entries()) {
            if (!entry.isSeal()) {
                facts.add(new Fact(entry, decoder.decode(entry)));
            }
        }
        return facts;
    }

    public EventDecoder decoder() {
        return new EventDecoder(types, store::content, saltsDocuments());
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
