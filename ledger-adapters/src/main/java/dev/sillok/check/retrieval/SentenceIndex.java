package dev.sillok.check.retrieval;

import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Tidy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.jspecify.annotations.Nullable;

/**
 * The Lucene index. Each source is a run of documents: one for each atom, then one for the whole. Segments are never
 * merged, so a document's id says which it is.
 */
final class SentenceIndex implements AutoCloseable {
    private static final String ATOM = "atom";
    private static final String WHOLE = "whole";
    private static final String NUMBER = "number";
    private static final int HITS = 60;
    private static final int HITS_PER_WORD = 2;
    private static final int MOST_STEMS = 200;
    private static final FieldType STEMS = new FieldType();

    static {
        STEMS.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        STEMS.freeze();
    }

    private final Candidates candidates = new Candidates();
    private final List<Snapshot> sources;
    private final int[] firstDocument;
    private final DirectoryReader reader;
    private final IndexSearcher searcher;

    SentenceIndex(Collection<Snapshot> admitted) {
        sources = admitted.stream().filter(source -> !source.atoms().isEmpty()).toList();
        firstDocument = new int[sources.size()];
        try (var analyzer = new WhitespaceAnalyzer();
                var writer = new IndexWriter(
                        new ByteBuffersDirectory(),
                        new IndexWriterConfig(analyzer)
                                .setMergePolicy(NoMergePolicy.INSTANCE)
                                .setUseCompoundFile(false)
                                .setCommitOnClose(false))) {
            for (int i = 0, next = 0; i < sources.size(); i++) {
                firstDocument[i] = next;
                next += sources.get(i).atoms().size() + 1;
                write(writer, sources.get(i));
            }
            reader = DirectoryReader.open(writer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
    }

    private static void write(IndexWriter writer, Snapshot source) throws IOException {
        IntPoint number = new IntPoint(NUMBER, source.number());
        StringJoiner whole = new StringJoiner(" ").add(String.join(" ", SearchTerms.of(Tidy.title(source))));
        for (Atom atom : source.atoms()) {
            String stems = ContentWords.of(Candidate.text(source, atom)).stream()
                    .map(word -> SearchTerms.ofStem(word.stem()))
                    .collect(Collectors.joining(" "));
            writer.addDocument(List.of(new Field(ATOM, stems, STEMS), number));
            whole.add(stems);
        }
        writer.addDocument(List.of(new Field(WHOLE, whole.toString(), STEMS), number));
    }

    /** How rare each stem is among the sentences, in the order given. */
    Map<String, Double> weights(Set<String> stems) {
        Map<String, Double> weights = new LinkedHashMap<>();
        try {
            for (String stem : stems.stream().limit(MOST_STEMS).toList()) {
                weights.put(stem, StrictMath.log(1 + reader.maxDoc() / (1.0 + reader.docFreq(new Term(ATOM, stem)))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return weights;
    }

    /** Matches the documents of these sources, or of all, less the skipped. */
    static Query among(@Nullable Set<Integer> only, Set<Integer> skipped) {
        return without(
                only == null ? new MatchAllDocsQuery() : IntPoint.newSetQuery(NUMBER, only),
                IntPoint.newSetQuery(NUMBER, skipped));
    }

    /** The best sentences, best first. A word that none of them has is looked up by itself, wherever it stands. */
    List<Candidate> sentences(Set<String> stems, Query allowed) {
        List<Candidate> found = new ArrayList<>();
        top(any(ATOM, stems), allowed, HITS).forEach(hit -> found.add(candidate(hit.doc)));
        if (found.size() == HITS) {
            for (String stem : stems) {
                if (found.stream().noneMatch(candidate -> candidate.stems().contains(stem))) {
                    top(any(ATOM, Set.of(stem)), allowed, HITS_PER_WORD).forEach(hit -> found.add(candidate(hit.doc)));
                }
            }
        }
        return found;
    }

    /** The best of those that lack at least one of the figures among the stems. */
    List<Candidate> sentencesWithOtherFigures(Set<String> stems, Query allowed) {
        BooleanQuery.Builder everyFigure = new BooleanQuery.Builder();
        stems.stream()
                .filter(ContentWords::isFigure)
                .forEach(stem -> everyFigure.add(new TermQuery(new Term(ATOM, stem)), Occur.MUST));
        return top(any(ATOM, stems), without(allowed, everyFigure.build()), HITS).stream()
                .map(hit -> candidate(hit.doc))
                .toList();
    }

    /** A source ranks by its whole text and by its best sentence, so that a long one is not lost for its length. */
    List<Candidate> sentencesOfBestSource(Set<String> stems, Query allowed) {
        Map<Integer, Float> scores = new LinkedHashMap<>();
        for (ScoreDoc hit : top(any(ATOM, stems), allowed, HITS)) {
            scores.putIfAbsent(sourceOf(hit.doc), hit.score);
        }
        for (ScoreDoc hit : top(any(WHOLE, stems), allowed, HITS)) {
            scores.merge(sourceOf(hit.doc), hit.score, Float::sum);
        }
        if (scores.isEmpty()) {
            return List.of();
        }
        Snapshot best = sources.get(
                Collections.max(scores.entrySet(), Map.Entry.comparingByValue()).getKey());
        return sentences(stems, IntPoint.newExactQuery(NUMBER, best.number()));
    }

    /** Every sentence of these sources, in order. */
    List<Candidate> all(@Nullable Set<Integer> only) {
        return sources(only)
                .flatMap(source ->
                        IntStream.range(0, source.atoms().size()).mapToObj(atom -> candidates.of(source, atom)))
                .toList();
    }

    private Stream<Snapshot> sources(@Nullable Set<Integer> only) {
        return sources.stream().filter(source -> only == null || only.contains(source.number()));
    }

    /** The first sentence of each of the first sources. */
    List<Candidate> openings(@Nullable Set<Integer> only, int count) {
        return sources(only)
                .limit(count)
                .map(source -> candidates.of(source, 0))
                .toList();
    }

    private List<ScoreDoc> top(Query words, Query allowed, int count) {
        try {
            Query query = new BooleanQuery.Builder()
                    .add(words, Occur.MUST)
                    .add(allowed, Occur.FILTER)
                    .build();
            // Lucene would otherwise count a thousand hits before it began to skip those that cannot win.
            return List.of(searcher.search(query, new TopScoreDocCollectorManager(count, count)).scoreDocs);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Query without(Query wanted, Query unwanted) {
        return new BooleanQuery.Builder()
                .add(wanted, Occur.FILTER)
                .add(unwanted, Occur.MUST_NOT)
                .build();
    }

    private static Query any(String field, Set<String> stems) {
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        stems.forEach(stem -> any.add(new TermQuery(new Term(field, stem)), Occur.SHOULD));
        return any.build();
    }

    private Candidate candidate(int document) {
        int source = sourceOf(document);
        return candidates.of(sources.get(source), document - firstDocument[source]);
    }

    private int sourceOf(int document) {
        int found = Arrays.binarySearch(firstDocument, document);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
