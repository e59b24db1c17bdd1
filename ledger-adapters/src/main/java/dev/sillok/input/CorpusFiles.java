package dev.sillok.input;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.input.coherence.ClaimRows;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.sources.SourceReader;
import dev.sillok.input.table.Columns;
import dev.sillok.input.table.Table;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.Labels;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.run.Source;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one corpus. Each table is CSV or JSON Lines.
 *
 * @param sources files and folders
 * @param dateOrder how to read 01/02/2024, if the file's own dates do not show it
 */
public record CorpusFiles(
        Path claims,
        @Nullable Path relations,
        @Nullable Path merges,
        List<Path> sources,
        @Nullable DateOrder dateOrder) {
    private static final Columns RELATIONS = new Columns(List.of("relation", "cardinality"), List.of());
    private static final Columns MERGES = new Columns(List.of("id", "kind", "a", "b", "status"), List.of());

    public List<Path> paths() {
        return Stream.concat(Stream.of(claims, relations, merges).filter(Objects::nonNull), sources.stream())
                .toList();
    }

    /**
     * A faulty claim is recorded as rejected. Any other fault is a refusal that names its file, line and field.
     *
     * @param stdin read in place of the one path that is {@code -}, and left open
     */
    public CorpusSubmission read(InputStream stdin, Consumer<String> notices) {
        if (Collections.frequency(paths(), InputFile.STDIN) > 1) {
            throw new Refusal("standard input (-) can stand for one file only");
        }
        List<Relation> declared = relations(relations, stdin, notices);
        List<Merge> given =
                merges == null ? List.of() : merges(new Table(InputFile.of(merges, stdin), MERGES, notices));
        List<Source> texts = SourceReader.read(sources, claims, stdin);
        Corpus corpus = ClaimRows.read(InputFile.of(claims, stdin), dateOrder, declared, texts, notices);
        noteUnmatchedNames(corpus, given, texts, notices);
        return new CorpusSubmission(corpus, given, texts, null, false);
    }

    /** Texts to search as they are. */
    public static ProseSubmission prose(
            List<Path> sources, @Nullable Path merges, int maxPairs, InputStream stdin, Consumer<String> notices) {
        checkOneStdin(merges, sources);
        return new ProseSubmission(
                SourceReader.read(sources, merges, stdin),
                merges == null ? List.of() : merges(new Table(InputFile.of(merges, stdin), MERGES, notices)),
                maxPairs,
                sources.stream().map(FileNames::shown).collect(joining(", ")));
    }

    /** Sources whose claims are yet to be extracted, with the relations that are declared for them. */
    public static CorpusSubmission toExtract(
            List<Path> sources, @Nullable Path relations, InputStream stdin, Consumer<String> notices) {
        checkOneStdin(relations, sources);
        List<Relation> declared = relations(relations, stdin, notices);
        return new CorpusSubmission(
                new Corpus(List.of(), declared), List.of(), SourceReader.read(sources, relations, stdin), null, false);
    }

    private static void checkOneStdin(@Nullable Path table, List<Path> sources) {
        if (InputFile.STDIN.equals(table) && sources.contains(InputFile.STDIN)) {
            throw new Refusal("standard input (-) can stand for one file only");
        }
    }

    private static List<Relation> relations(@Nullable Path file, InputStream stdin, Consumer<String> notices) {
        if (file == null) {
            return List.of();
        }
        var seen = new HashMap<String, Relation.Cardinality>();
        return new Table(InputFile.of(file, stdin), RELATIONS, notices).strictly(cells -> {
            var relation = new Relation(
                    cells.required("relation"), cells.word("cardinality", Relation.Cardinality.class, null));
            if (seen.computeIfAbsent(Labels.key(relation.label()), unused -> relation.cardinality())
                    != relation.cardinality()) {
                throw new Refusal(Printable.quote(relation.label()) + " is declared both functional and multi");
            }
            return relation;
        });
    }

    private static List<Merge> merges(Table table) {
        var ids = new HashSet<String>();
        return table.strictly(cells -> {
            if (!ids.add(cells.required("id"))) {
                throw new Refusal("id: " + Printable.quote(cells.get("id")) + " is used twice");
            }
            return new Merge(
                    cells.get("id"),
                    cells.word("kind", Merge.Kind.class, null),
                    cells.required("a"),
                    cells.required("b"),
                    cells.word("status", Merge.Status.class, Merge.Status.PROPOSED));
        });
    }

    /** A name that matches nothing is allowed, but is usually a typo. */
    private static void noteUnmatchedNames(
            Corpus corpus, List<Merge> merges, List<Source> sources, Consumer<String> notices) {
        var unused = new LinkedHashMap<String, String>();
        Stream.concat(
                        corpus.relations().stream()
                                .filter(relation -> relation.cardinality() == Relation.Cardinality.FUNCTIONAL)
                                .map(Relation::label),
                        merges.stream().flatMap(merge -> Stream.of(merge.a(), merge.b())))
                .forEach(name -> unused.put(Labels.key(name), name));
        for (int i = 0; i < corpus.claims().size() && !unused.isEmpty(); i++) {
            StructuredClaim claim = corpus.claims().get(i);
            Stream.of(claim.subject(), claim.relation(), claim.object())
                    .map(Labels::key)
                    .forEach(unused::remove);
        }
        note("no claim has these functional relations or merged names: ", unused.values().stream(), notices);
        if (!sources.isEmpty()) {
            Set<String> given = sources.stream().map(Source::id).collect(toSet());
            Stream<String> absent = corpus.claims().stream()
                    .map(StructuredClaim::source)
                    .filter(id -> !id.isEmpty() && !given.contains(id));
            note("claims name sources that were not given: ", absent, notices);
        }
    }

    private static void note(String what, Stream<String> names, Consumer<String> notices) {
        List<String> some = names.distinct().limit(6).map(Printable::quote).toList();
        if (!some.isEmpty()) {
            notices.accept(what
                    + (some.size() > 5
                            ? String.join(", ", some.subList(0, 5)) + " and more"
                            : String.join(", ", some)));
        }
    }
}
