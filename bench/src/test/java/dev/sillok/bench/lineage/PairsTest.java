package dev.sillok.bench.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.bench.lineage.Pairs.Pair;
import java.util.List;
import org.junit.jupiter.api.Test;

class PairsTest {
    @Test
    void onlyDerivedAndUnderivedPairsCountTowardsF1() {
        List<Pair> pairs = List.of(
                pair("revision", true),
                pair("near_copy", false),
                pair("not_derived", true),
                pair("not_derived", false),
                pair("partially_derived", true));
        assertThat(Pairs.f1(pairs)).isEqualTo(0.5);
    }

    private static Pair pair(String label, boolean joined) {
        return new Pair("set", "fit", label, joined);
    }
}
