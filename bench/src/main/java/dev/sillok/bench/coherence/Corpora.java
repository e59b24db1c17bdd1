package dev.sillok.bench.coherence;

import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Seeded, invented corpora. Each subject has runs of consecutive terms, and one term in a hundred starts too early. */
final class Corpora {
    static final int RELATIONS = 20;

    /** The even ones are functional. */
    static final List<Relation> DECLARED = IntStream.range(0, RELATIONS)
            .mapToObj(i ->
                    new Relation("r" + i, i % 2 == 0 ? Relation.Cardinality.FUNCTIONAL : Relation.Cardinality.MULTI))
            .toList();

    private static final int TERM_DAYS = 700;

    /** How the claims of one subject and relation can be laid out. */
    enum Shape {
        /** All differ and all overlap. */
        CROWD,
        /** Each begins as the last ends. */
        SUCCESSION,
        /** Two values over random intervals, so that the findings are as many as the pairs. */
        FEUD,
        /** All agree, but for one. */
        CHORUS
    }

    private final Random random = new Random(1);
    private final List<StructuredClaim> claims = new ArrayList<>();
    private final Map<String, String> names = new HashMap<>();

    static List<StructuredClaim> ordinary(int size) {
        return new Corpora().fill(size);
    }

    /** A tenth of the claims share one subject and relation. */
    static List<StructuredClaim> withGroup(int size, Shape shape) {
        var corpus = new Corpora();
        for (int i = 0; i < size / 10; i++) {
            int day = corpus.random.nextInt(100_000);
            switch (shape) {
                case CROWD -> corpus.add("hub", 0, "v" + i, -1 - day, day + 1);
                case SUCCESSION -> corpus.add("hub", 0, "v" + i, i, i + 1);
                case FEUD -> corpus.add("hub", 0, "v" + i % 2, day, day + 1 + corpus.random.nextInt(100_000));
                case CHORUS -> corpus.add("hub", 0, i == 0 ? "v1" : "v0", -1 - day, day + 1);
            }
        }
        return corpus.fill(size);
    }

    private List<StructuredClaim> fill(int size) {
        for (int subject = 0; claims.size() < size; subject++) {
            int first = random.nextInt(RELATIONS);
            for (int relation : List.of(first, (first + 3) % RELATIONS, (first + 8) % RELATIONS)) {
                int day = random.nextInt(10_000);
                for (int terms = 1 + random.nextInt(7); terms > 0 && claims.size() < size; terms--, day += TERM_DAYS) {
                    int early = random.nextInt(100) == 0 ? 100 : 0;
                    add("s" + subject, relation, "o" + random.nextInt(size / 10), day - early, day + TERM_DAYS);
                }
            }
        }
        Collections.shuffle(claims, random);
        return claims;
    }

    private void add(String subject, int relation, String object, int from, int to) {
        Period period = Period.of(
                shared(LocalDate.ofEpochDay(from).toString()),
                shared(LocalDate.ofEpochDay(to).toString()));
        claims.add(new StructuredClaim(
                "c" + claims.size(), shared(subject), shared("r" + relation), shared(object), period, "invented"));
    }

    private String shared(String name) {
        return names.computeIfAbsent(name, Function.identity());
    }

    /** Undecided merges of subjects, each between the two that the functions give for its number. */
    static List<Merge> merges(int count, IntUnaryOperator one, IntUnaryOperator other) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Merge(
                        "m" + i,
                        Merge.Kind.ENTITY,
                        "s" + one.applyAsInt(i),
                        "s" + other.applyAsInt(i),
                        Merge.Status.PROPOSED))
                .toList();
    }
}
