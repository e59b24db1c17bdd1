package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.NAIVE;
import static dev.sillok.ledger.transparency.Fixtures.NODES;
import static dev.sillok.ledger.transparency.Fixtures.SIZE;
import static dev.sillok.ledger.transparency.Fixtures.STORED;
import static dev.sillok.ledger.transparency.Fixtures.assertUnproven;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.transparency.Unproven.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class TreeTest {
    private static final Hash STRANGER = Hash.of("not in the tree");

    @Test
    void everyProofOfASmallTreeIsTheNaiveOneAndVerifies() {
        for (int size = 1; size <= 40; size++) {
            for (int index = 0; index < size; index++) {
                checkProofs(index, size);
            }
        }
    }

    @Property(seed = "6962", tries = 200)
    void proofsOfLargerTreesAreTheNaiveOnesAndVerify(
            @ForAll @IntRange(min = 1, max = SIZE) int size, @ForAll @IntRange(max = SIZE) int pick) {
        checkProofs(pick % size, size);
    }

    @Property(seed = "6962", tries = 100)
    void aFrontierReadBackGrowsAsIfItHadNeverStopped(@ForAll @IntRange(max = SIZE) int size) {
        var stored = new ArrayList<>(STORED.subList(0, (int) Tree.storedCount(size)));
        var frontier = Frontier.of(size, index -> stored.get((int) index));
        assertThat(frontier.root()).isEqualTo(NAIVE.prefix(size).root());

        NAIVE.leaves().subList(size, SIZE).forEach(leaf -> frontier.add(leaf, stored::add));

        assertThat(stored).isEqualTo(STORED);
        assertThat(frontier.size()).isEqualTo(SIZE);
        assertThat(frontier.root()).isEqualTo(NAIVE.root());
    }

    @Test
    void everyStoredHashIsTheRootOfItsSubtree() {
        int count = 0;
        for (int level = 0; 1 << level <= SIZE; level++) {
            for (int n = 0; (n + 1) << level <= SIZE; n++, count++) {
                var subtree = new NaiveTree(NAIVE.leaves().subList(n << level, (n + 1) << level));
                assertThat(NODES.at(Tree.storedIndex(level, n))).isEqualTo(subtree.root());
            }
        }
        assertThat(Tree.storedCount(SIZE)).isEqualTo(count).isEqualTo(STORED.size());
    }

    @Test
    void aFailedWriteLeavesTheFrontierAsItWas() {
        var frontier = Frontier.of(7, NODES);
        var room = new ArrayBlockingQueue<Hash>(2);

        assertThatThrownBy(() -> frontier.add(STRANGER, room::add)).isInstanceOf(IllegalStateException.class);

        assertThat(frontier.size()).isEqualTo(7);
        assertThat(frontier.root()).isEqualTo(NAIVE.prefix(7).root());
    }

    /** With all leaves alike, a stored hash depends only on its level, so a huge tree needs no store. */
    @Property(seed = "6962", tries = 100)
    void aProofInAHugeTreeReadsFewHashesAndVerifies(
            @ForAll @LongRange(min = 1, max = 1L << 61) long size, @ForAll @LongRange(max = 1L << 61) long pick) {
        var byLevel = Stream.iterate(STRANGER, hash -> Hash.node(hash, hash))
                .limit(63)
                .toList();
        var reads = new AtomicInteger();
        Nodes nodes = stored -> {
            reads.incrementAndGet();
            long leaf = stored / 2;
            while (Tree.storedCount(leaf + 1) <= stored) {
                leaf++;
            }
            return byLevel.get((int) (stored - Tree.storedCount(leaf)));
        };
        long index = pick % size;

        var inclusion = Tree.inclusion(index, size, nodes);
        var consistency = Tree.consistency(index + 1, size, nodes);

        assertThat(reads).hasValueLessThan(4 * 62);
        Proofs.verifyInclusion(index, STRANGER, size, Tree.root(size, nodes), inclusion);
        Proofs.verifyConsistency(index + 1, Tree.root(index + 1, nodes), size, Tree.root(size, nodes), consistency);
    }

    @Test
    void aMismatchCarriesBothRoots() {
        Hash root = Tree.root(5, NODES);
        var path = Tree.inclusion(2, 5, NODES);

        assertThatThrownBy(() -> Proofs.verifyInclusion(2, NAIVE.leaves().get(2), 5, STRANGER, path))
                .hasMessageEndingWith("expected root " + STRANGER + ", got " + root);
    }

    @Test
    void positionsOutsideTheTreeAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Tree.inclusion(5, 5, NODES));
        assertThatIllegalArgumentException().isThrownBy(() -> Tree.inclusion(-1, 5, NODES));
        assertThatIllegalArgumentException().isThrownBy(() -> Tree.consistency(6, 5, NODES));
        assertThatIllegalArgumentException().isThrownBy(() -> Tree.root(-1, NODES));
        assertUnproven(() -> Proofs.verifyInclusion(1, STRANGER, 1, STRANGER, List.of()), Kind.WRONG_SIZE);
        assertUnproven(() -> Proofs.verifyConsistency(2, STRANGER, 1, STRANGER, List.of()), Kind.WRONG_SIZE);
        assertUnproven(() -> Proofs.verifyConsistency(0, Tree.EMPTY_ROOT, 1, STRANGER, List.of()), Kind.WRONG_SIZE);
    }

    private static void checkProofs(int index, int size) {
        NaiveTree naive = NAIVE.prefix(size);
        Hash root = naive.root();
        assertThat(Tree.root(size, NODES)).isEqualTo(root);

        Hash leaf = naive.leaves().get(index);
        var inclusion = Tree.inclusion(index, size, NODES);
        assertThat(inclusion).isEqualTo(naive.inclusion(index));
        passesOnlyUndamaged(inclusion, path -> Proofs.verifyInclusion(index, leaf, size, root, path));
        assertUnproven(() -> Proofs.verifyInclusion(index, STRANGER, size, root, inclusion), Kind.WRONG_ROOT);

        int oldSize = index + 1;
        Hash oldRoot = naive.prefix(oldSize).root();
        var consistency = Tree.consistency(oldSize, size, NODES);
        assertThat(consistency).isEqualTo(naive.consistency(oldSize));
        passesOnlyUndamaged(consistency, path -> Proofs.verifyConsistency(oldSize, oldRoot, size, root, path));
        assertUnproven(() -> Proofs.verifyConsistency(oldSize, STRANGER, size, root, consistency), Kind.WRONG_ROOT);
        assertUnproven(() -> Proofs.verifyConsistency(oldSize, oldRoot, size, STRANGER, consistency), Kind.WRONG_ROOT);
    }

    /** Replaces and drops each hash in turn, then adds one. */
    private static void passesOnlyUndamaged(List<Hash> path, Consumer<List<Hash>> verify) {
        verify.accept(path);
        for (int i = 0; i < path.size(); i++) {
            var damaged = new ArrayList<>(path);
            damaged.set(i, STRANGER);
            assertUnproven(() -> verify.accept(damaged), Kind.WRONG_ROOT);
            damaged.remove(i);
            assertUnproven(() -> verify.accept(damaged), Kind.WRONG_SIZE);
        }
        var longer = new ArrayList<>(path);
        longer.add(STRANGER);
        assertUnproven(() -> verify.accept(longer), Kind.WRONG_SIZE);
    }
}
