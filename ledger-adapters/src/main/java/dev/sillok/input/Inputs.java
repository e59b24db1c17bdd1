package dev.sillok.input;

import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.sources.SourceList;
import dev.sillok.input.sources.SourceReader;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Claim;
import dev.sillok.run.Manuscript;
import dev.sillok.run.Source;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The claims and sources of one run. Ids are unique, and every source that a claim names is here.
 *
 * @param references what each of a report's citations points to, in the report's own words
 */
public record Inputs(
        List<Claim> claims,
        List<Source> sources,
        @Nullable Manuscript manuscript,
        Map<Statement.Citation<String>, Set<String>> references) {
    public Inputs(List<Claim> claims, List<Source> sources, @Nullable Manuscript manuscript) {
        this(claims, sources, manuscript, Map.of());
    }

    public Inputs {
        claims = List.copyOf(claims);
        sources = List.copyOf(sources);
    }

    /**
     * Reads a report or a claims file, and its sources. An empty file gives no claims.
     *
     * @param sourcePaths files and folders
     * @param stdin read in place of the one path that is {@code -}, and left open
     * @throws Refusal naming the file, line and field of the first fault
     */
    public static Inputs read(List<Path> sourcePaths, Path claimsFile, InputStream stdin, Consumer<String> notices) {
        return read(List.of(), sourcePaths, claimsFile, stdin, notices);
    }

    /** The same with sources that are in hand. A file replaces the one that has its id. */
    public static Inputs read(
            List<Source> kept, List<Path> sourcePaths, Path claimsFile, InputStream stdin, Consumer<String> notices) {
        if (claimsFile.equals(InputFile.STDIN) && sourcePaths.contains(InputFile.STDIN)) {
            throw new Refusal("standard input (-) can hold the claims or the sources, but not both");
        }
        var sources = new LinkedHashMap<String, Source>();
        Stream.concat(kept.stream(), SourceReader.read(sourcePaths, claimsFile, stdin).stream())
                .forEachOrdered(source -> sources.put(source.id(), source));
        return ReportOrClaims.read(claimsFile, stdin, List.copyOf(sources.values()), notices);
    }

    /** @throws Refusal if the claims were given as a list */
    public Manuscript report() {
        if (manuscript == null) {
            throw new Refusal("this is a list of claims, and not a report; `sillok check` takes it as it is");
        }
        return manuscript;
    }

    /** A file that is one source. */
    public static Source source(Path file) {
        if (Files.isDirectory(file) || file.equals(InputFile.STDIN) || SourceList.isOne(file)) {
            throw new InputPlace(file.toString()).refuse("give one document, not a folder or a list of sources");
        }
        return SourceReader.read(List.of(file), null, InputStream.nullInputStream())
                .get(0);
    }

    /** Sources with no claims. They are never split into atoms or recorded, so there may be more text. */
    public static List<Source> forLineage(List<Path> sourcePaths, InputStream stdin) {
        return SourceReader.read(sourcePaths, null, stdin, Limits.LINEAGE_SIZE);
    }

    /** Reads the sources for claims given as plain texts, which get the ids {@code c1}, {@code c2} and so on. */
    public static Inputs of(List<String> claimTexts, List<Path> sourcePaths, InputStream stdin) {
        return new Inputs(ClaimReader.of(claimTexts), SourceReader.read(sourcePaths, null, stdin), null);
    }
}
