package dev.sillok.bench.coherence;

import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.coherence.scan.Index;
import dev.sillok.coherence.scan.Quotes;
import dev.sillok.coherence.scan.Scan;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.text.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Run with {@code -Xmx2g}, and any of {@code sql}, {@code scaling}, {@code alternates} and {@code merges}. */
public final class Speed {
    private static final int MILLION = 1_000_000;
    private static final int MERGES = 200;

    private Speed() {}

    public static void main(String[] args) throws Exception {
        var small = new Index(Corpora.ordinary(MILLION / 10), Corpora.DECLARED, Values::of);
        for (int warm = 0; warm < 300; warm++) {
            scan(small, List.of());
        }
        for (String part : args.length == 0 ? List.of("sql", "scaling", "alternates", "merges") : List.of(args)) {
            switch (part) {
                case "sql" -> sql();
                case "scaling" -> scaling();
                case "alternates" -> alternates();
                case "merges" -> merges();
                default -> throw new IllegalArgumentException("there is no part " + part);
            }
        }
    }

    private static void sql() throws Exception {
        List<StructuredClaim> claims = Corpora.ordinary(MILLION);
        double load = millis(() -> new Index(claims, Corpora.DECLARED, Values::of));
        var index = new Index(claims, Corpora.DECLARED, Values::of);
        double scan = millis(() -> scan(index, List.of()));
        long ours = scan(index, List.of()).findings().stream()
                .mapToLong(Speed::pairs)
                .sum();
        long start = System.nanoTime();
        try (var table = new SelfJoin(claims)) {
            double insert = (System.nanoTime() - start) / 1e6;
            if (table.pairs() != ours) {
                throw new IllegalStateException(
                        "the self-join finds " + table.pairs() + " pairs, and the scan " + ours);
            }
            double join = millis(table::pairs);
            print("%,d pairs: scan %.0f ms, self-join %.0f ms, %.1fx", ours, scan, join, join / scan);
            print(
                    "loading: index %.0f ms, table %.0f ms; with loading, %.1fx",
                    load, insert, (insert + join) / (load + scan));
        }
    }

    private static void scaling() throws Exception {
        scale("ordinary", Corpora::ordinary);
        for (Corpora.Shape shape : Corpora.Shape.values()) {
            scale(Words.of(shape), size -> Corpora.withGroup(size, shape));
        }
    }

    /** One small corpus, scanned again and again, stays in the processor's cache. Ten of them in turn do not. */
    private static void scale(String name, IntFunction<List<StructuredClaim>> corpus) throws Exception {
        double cached = eachOf(1, () -> corpus.apply(MILLION / 10));
        double inTurn = eachOf(10, () -> corpus.apply(MILLION / 10));
        double large = eachOf(1, () -> corpus.apply(MILLION));
        print(
                "%-10s %.0f ms: %.1fx a tenth of it in turn, %.1fx a tenth of it in cache",
                name, large, large / inTurn, large / cached);
    }

    private static double eachOf(int copies, Supplier<List<StructuredClaim>> corpus) throws Exception {
        List<Index> indexes = Stream.generate(() -> new Index(corpus.get(), Corpora.DECLARED, Values::of))
                .limit(copies)
                .toList();
        return millis(() ->
                        indexes.stream().map(index -> scan(index, List.of())).toList())
                / copies;
    }

    private static void alternates() throws Exception {
        var index = new Index(Corpora.ordinary(MILLION), Corpora.DECLARED, Values::of);
        List<Merge> pairs = Corpora.merges(MERGES, i -> 2 * i, i -> 2 * i + 1);
        alternate("two subjects", index, pairs.subList(0, 1));
        alternate("two subjects, among 200 undecided", index, pairs);
        alternate(
                "two relations that no subject shares",
                index,
                List.of(new Merge("m", Merge.Kind.RELATION, "r0", "r2", Merge.Status.PROPOSED)));
        alternate(
                "two relations that thousands share",
                index,
                List.of(new Merge("m", Merge.Kind.RELATION, "r0", "r8", Merge.Status.PROPOSED)));
    }

    private static void alternate(String name, Index index, List<Merge> merges) throws Exception {
        double scan = millis(() -> scan(index, merges));
        Scan base = Scan.of(index, merges, null);
        var decided = new ArrayList<>(merges);
        decided.set(0, merges.get(0).with(Merge.Status.CONFIRMED));
        Callable<Delta> alternate = () -> base.under(decided).delta(Quotes.NONE);
        double cost = millis(alternate);
        print(
                "%-38s %.3f ms, %.2f%% of a %.0f ms scan; %s",
                name, cost, 100 * cost / scan, scan, alternate.call().summary());
    }

    private static void merges() throws Exception {
        var index = new Index(Corpora.ordinary(MILLION), Corpora.DECLARED, Values::of);
        var random = new Random(1);
        var layouts = new LinkedHashMap<String, List<Merge>>();
        layouts.put("none", List.of());
        layouts.put("200 apart", Corpora.merges(MERGES, i -> 2 * i, i -> 2 * i + 1));
        layouts.put("a chain of 200", Corpora.merges(MERGES, i -> i, i -> i + 1));
        layouts.put("a ladder of 200", Corpora.merges(MERGES, i -> i / 2, i -> i / 2 + 1 + i % 2));
        layouts.put("200 among 25 names", Corpora.merges(MERGES, i -> random.nextInt(25), i -> random.nextInt(25)));
        for (var layout : layouts.entrySet()) {
            print(
                    "%-20s %.0f ms; %,d findings",
                    layout.getKey(),
                    millis(() -> scan(index, layout.getValue())),
                    Scan.of(index, layout.getValue(), null).count());
        }
    }

    /** From the loaded claims to findings with their ids and wording. */
    private static Findings scan(Index index, List<Merge> merges) {
        return Scan.of(index, merges, null).findings(Quotes.NONE);
    }

    private static long pairs(Finding finding) {
        long claims = finding.sides().stream().mapToLong(List::size).sum();
        return finding.sides().stream()
                        .mapToLong(side -> side.size() * (claims - side.size()))
                        .sum()
                / 2;
    }

    /** The fastest of at least three runs and two seconds, which leaves out warming up and other programs' work. */
    private static double millis(Callable<?> work) throws Exception {
        long fastest = Long.MAX_VALUE;
        System.gc();
        long began = System.nanoTime();
        for (int run = 0; run < 3 || System.nanoTime() - began < 2_000_000_000L; run++) {
            long start = System.nanoTime();
            work.call();
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        return fastest / 1e6;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
