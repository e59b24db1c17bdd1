package dev.sillok.ledger.transparency;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A fictional log of numbered entries, its keys, and a witness's. */
final class Fixtures {
    static final int SIZE = 1100;
    static final String ORIGIN = "log.example/annals";
    static final SigningKey KEY = SigningKey.fromSeed(Hash.of("log").bytes());
    static final VerifierKey LOG = VerifierKey.ofLog(ORIGIN, KEY.publicKey());
    static final SigningKey WITNESS_KEY = SigningKey.fromSeed(Hash.of("witness").bytes());
    static final VerifierKey WITNESS =
            new VerifierKey("witness.example/one", VerifierKey.Type.COSIGNER, WITNESS_KEY.publicKey());

    static final NaiveTree NAIVE = new NaiveTree(
            IntStream.range(0, SIZE).mapToObj(i -> Hash.leaf(entry(i))).toList());
    static final List<Hash> STORED = store(NAIVE.leaves());
    static final Nodes NODES = index -> STORED.get(Math.toIntExact(index));

    private Fixtures() {}

    static byte[] entry(int index) {
        return bytes("entry " + index);
    }

    static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    static List<Hash> store(List<Hash> leaves) {
        var stored = new ArrayList<Hash>();
        var frontier = new Frontier();
        leaves.forEach(leaf -> frontier.add(leaf, stored::add));
        return stored;
    }

    static Checkpoint checkpoint(int size) {
        return new Checkpoint(ORIGIN, size, Tree.root(size, NODES));
    }

    static void assertUnproven(ThrowingCallable call, Kind kind) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        Unproven.class, e -> assertThat(e.kind()).isEqualTo(kind));
    }

    static void assertMalformed(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(Malformed.class).hasMessageContaining(words);
    }
}
