package dev.sillok.ledger.bundle;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Head;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StreamEnd;
import dev.sillok.ledger.files.DataFile;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A verified bundle, read in place as a ledger that takes no commits. Its index lives in memory. */
public final class BundleStore implements Store {
    private record Place(long position, long offset, int length) {}

    private final Bundle bundle;
    private final DataFile entries;
    private final TreeMap<Long, Place> byPosition = new TreeMap<>();
    private final Map<String, List<Place>> byStream = new HashMap<>();
    private final Map<String, StreamEnd> ends = new HashMap<>();
    private final List<Hash> nodes = new ArrayList<>();
    private final Frontier tree = new Frontier();
    private Head head = Head.EMPTY;
    private long offset;

    public BundleStore(Bundle bundle) {
        this.bundle = bundle;
        bundle.commits(commit -> index(commit.sealed()));
        this.entries = new DataFile(bundle.entries(), false);
    }

    private void index(Commit.Sealed sealed) {
        var place = new Place(head.size(), offset, sealed.commit().bytes().length);
        byPosition.put(place.position(), place);
        byStream.computeIfAbsent(sealed.stream(), unused -> new ArrayList<>()).add(place);
        sealed.hashes().forEach(hash -> tree.add(hash, nodes::add));
        head = new Head(tree.size(), sealed.hashes().get(sealed.hashes().size() - 1));
        ends.put(sealed.stream(), new StreamEnd(sealed.sequence(), head.size() - 2));
        offset += place.length();
    }

    @Override
    public Head head() {
        return head;
    }

    @Override
    public Optional<StreamEnd> end(String stream) {
        return Optional.ofNullable(ends.get(stream));
    }

    @Override
    public List<Commit> commits(String stream) {
        return byStream.getOrDefault(stream, List.of()).stream().map(this::read).toList();
    }

    @Override
    public Stream<Commit> commitsFrom(long position) {
        return position < 0 || position >= head.size()
                ? Stream.empty()
                : byPosition.tailMap(byPosition.floorKey(position)).values().stream()
                        .map(this::read);
    }

    private Commit read(Place place) {
        return new Commit(place.position(), entries.read(place.offset(), place.length()));
    }

    @Override
    public Hash node(long index) {
        return nodes.get(Math.toIntExact(index));
    }

    @Override
    public Optional<byte[]> content(Hash hash) {
        return bundle.content(hash);
    }

    @Override
    public <T> T exclusively(Supplier<T> work) {
        throw readOnly();
    }

    @Override
    public void append(Commit.Sealed commit, Map<Hash, byte[]> content) {
        throw readOnly();
    }

    @Override
    public void flush() {
        throw readOnly();
    }

    @Override
    public void erase(Set<Hash> content) {
        throw readOnly();
    }

    private static Refusal readOnly() {
        return new Refusal("a bundle is read-only; `sillok import` makes a ledger of it");
    }

    @Override
    public void close() {
        entries.close();
    }
}
