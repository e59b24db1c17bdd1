package dev.sillok.circuit;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/** Puts passages together from the sentences that a function scores best. */
final class ScoredSentences implements Retriever.Index {
    /** A claim's searches repeat its statements, and some dozens of statements are open at once. */
    private static final int STATEMENTS_KEPT = 64;

    private static final int MOST_WEIGHED_ALONE = 4;

    private record Hit(Snapshot source, Span span, double score) {
        /** With what it needs to be understood, such as the sentence that its pronoun points to. */
        Stream<Span> inContext() {
            return Stream.concat(source.context(span).stream(), Stream.of(span));
        }
    }

    private final List<Snapshot> sources;
    private final ToDoubleBiFunction<String, String> score;
    private final Map<String, List<Hit>> ranked = new LinkedHashMap<>(STATEMENTS_KEPT, 1, true);

    ScoredSentences(Collection<Snapshot> sources, ToDoubleBiFunction<String, String> score) {
        this.sources = List.copyOf(sources);
        this.score = score;
    }

    @Override
    public List<Retriever.Passage> search(Retriever.Query query) {
        List<Hit> hits = ranked.computeIfAbsent(query.statement(), this::rank).stream()
                .filter(hit -> query.allows(hit.source().number()))
                .toList();
        if (ranked.size() > STATEMENTS_KEPT) {
            ranked.remove(ranked.keySet().iterator().next());
        }
        if (hits.isEmpty() || hits.get(0).score() < query.coverage()) {
            return List.of();
        }
        return switch (query.reach()) {
            case BEST_SOURCE -> List.of(passage(fitting(hits, 1, query.characters())));
            case JOINED -> List.of(passage(fitting(hits, query.sources(), query.characters())));
            case IN_FULL -> List.of(whole(hits.get(0)));
            case EACH_SENTENCE ->
                hits.stream()
                        .takeWhile(hit -> hit.score() >= query.coverage())
                        .limit(MOST_WEIGHED_ALONE)
                        .map(hit -> passage(List.of(hit)))
                        .toList();
        };
    }

    private List<Hit> rank(String statement) {
        return sources.stream()
                .flatMap(source -> source.atoms().stream()
                        .map(source::span)
                        .map(span -> new Hit(source, span, score.applyAsDouble(statement, source.slice(span)))))
                .filter(hit -> hit.score() > 0)
                .sorted(comparingDouble(Hit::score).reversed())
                .toList();
    }

    /** The best hits of the best sources, until the passage is full. The first is kept whatever its length. */
    private static List<Hit> fitting(List<Hit> hits, int mostSources, int characters) {
        var kept = new ArrayList<Hit>();
        var drawnOn = new HashSet<Integer>();
        int room = characters;
        for (Hit hit : hits) {
            if (drawnOn.size() < mostSources || drawnOn.contains(hit.source().number())) {
                room -= hit.span().end() - hit.span().start();
                if (room < 0 && !kept.isEmpty()) {
                    break;
                }
                drawnOn.add(hit.source().number());
                kept.add(hit);
            }
        }
        return kept;
    }

    /** The key is what is quoted, so it leaves out the sentences that score less than half of the best. */
    private static Retriever.Passage passage(List<Hit> hits) {
        return new Retriever.Passage(
                hits.stream()
                        .flatMap(Hit::inContext)
                        .distinct()
                        .sorted(comparingInt(Span::snapshot).thenComparingInt(Span::start))
                        .toList(),
                hits.stream()
                        .takeWhile(hit -> hit.score() >= hits.get(0).score() / 2)
                        .map(Hit::span)
                        .toList());
    }

    private static Retriever.Passage whole(Hit best) {
        Snapshot source = best.source();
        return new Retriever.Passage(source.atoms().stream().map(source::span).toList(), List.of(best.span()));
    }
}
