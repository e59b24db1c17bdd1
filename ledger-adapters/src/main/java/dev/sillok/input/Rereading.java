package dev.sillok.input;

import static java.util.stream.Collectors.toMap;

import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.sources.SourceReader;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.SourcePaths;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run's sources as they are now.
 *
 * @param files the absolute path of the file that holds each source, by its id; none for standard input
 * @param cases the claims of a case file, which say what each may now be traced through
 */
public record Rereading(SourcePaths sourcePaths, List<Source> sources, Map<String, Path> files, List<Claim> cases) {
    /** Makes the paths absolute, so that they hold from any working folder. */
    public static SourcePaths locate(List<Path> paths, boolean caseFile, @Nullable Path claimsFile) {
        var names = FileNames.among(paths);
        return new SourcePaths(
                paths.stream()
                        .distinct()
                        .map(path -> new SourcePaths.Place(absolute(path), names.apply(path)))
                        .toList(),
                caseFile,
                claimsFile == null || claimsFile.equals(InputFile.STDIN) ? null : absolute(claimsFile));
    }

    private static String absolute(Path path) {
        if (path.toString().isEmpty()) {
            throw new InputPlace("sources").refuse("a path is empty");
        }
        // A pipe, such as the shell's <(command), is as gone afterwards as standard input is.
        boolean pipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
        if (pipe || path.equals(InputFile.STDIN) || path.startsWith("/dev/stdin") || path.startsWith("/dev/fd")) {
            return SourcePaths.STDIN;
        }
        Path whole = path.toAbsolutePath();
        return (isSameFile(whole, whole.normalize()) ? whole.normalize() : whole).toString();
    }

    /** Normalising a path can change its target, when {@code ..} follows a symbolic link. */
    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    /** Reads what a run recorded. A file or folder that is gone has lost its sources, which is no fault. */
    public static Rereading of(SourcePaths sourcePaths, Consumer<String> notices) {
        var paths = new LinkedHashMap<Path, String>();
        for (SourcePaths.Place place : sourcePaths.places()) {
            Path path = Path.of(place.path());
            if (Files.notExists(path)) {
                notices.accept(path + " is gone; if it has moved, give --sources");
            } else {
                paths.put(path, place.given());
            }
        }
        return read(sourcePaths, paths, InputStream.nullInputStream());
    }

    /** Reads other paths in their place. A file that the run had keeps its id, however it is named now. */
    public static Rereading of(SourcePaths earlier, List<Path> given, InputStream stdin) {
        if (earlier.caseFile() && given.size() != 1) {
            throw new Refusal("--sources: this run came from a case file, so give just one, which is a case file too");
        }
        Map<String, String> names = earlier.places().stream()
                .filter(place -> !place.path().equals(SourcePaths.STDIN))
                .collect(toMap(SourcePaths.Place::path, SourcePaths.Place::given, (first, again) -> first));
        var paths = new LinkedHashMap<Path, String>();
        var newNames = FileNames.among(given);
        given.forEach(path -> paths.put(path, names.getOrDefault(absolute(path), newNames.apply(path))));
        List<SourcePaths.Place> places = paths.entrySet().stream()
                .map(path -> new SourcePaths.Place(absolute(path.getKey()), path.getValue()))
                .toList();
        return read(new SourcePaths(places, earlier.caseFile(), earlier.claimsFile()), paths, stdin);
    }

    private static Rereading read(SourcePaths sourcePaths, Map<Path, String> paths, InputStream stdin) {
        var files = new HashMap<String, Path>();
        BiConsumer<Source, Path> note = (source, file) -> {
            if (!file.equals(InputFile.STDIN)) {
                files.put(source.id(), file.toAbsolutePath().normalize());
            }
        };
        if (sourcePaths.caseFile() && !paths.isEmpty()) {
            Path file = paths.keySet().iterator().next();
            Submission read = CaseFiles.read(file, stdin);
            read.sources().forEach(source -> note.accept(source, file));
            return new Rereading(sourcePaths, read.sources(), files, read.claims());
        }
        Path claims = sourcePaths.claimsFile() == null ? null : Path.of(sourcePaths.claimsFile());
        return new Rereading(sourcePaths, SourceReader.read(paths, claims, stdin, note), files, List.of());
    }
}
