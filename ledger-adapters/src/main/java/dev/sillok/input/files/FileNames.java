package dev.sillok.input.files;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sillok.ledger.transparency.Hash;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a run calls the files that it was given. A name goes into reports and bundles, so it is never an absolute path. */
public final class FileNames {
    private static final Path HERE = Path.of("").toAbsolutePath();

    private FileNames() {}

    /** A relative path as it was typed. An absolute one from the working folder, or if it lies outside, just its last part. */
    public static String shown(Path path) {
        Path name = isOutside(path) ? path.getFileName() : path.isAbsolute() ? HERE.relativize(path) : path;
        return String.valueOf(name).replace(File.separatorChar, '/');
    }

    /** The same, but two files outside the working folder never share one. */
    public static String distinct(Path path) {
        return isOutside(path)
                ? Hash.of(String.valueOf(path.normalize().getParent()))
                                .toString()
                                .substring(0, 8) + "/" + shown(path)
                : shown(path);
    }

    /** Names each of these files by the shorter, unless another of them has it too. */
    public static Function<Path, String> among(List<Path> paths) {
        Map<String, Long> uses = paths.stream().distinct().collect(groupingBy(FileNames::shown, counting()));
        return path -> uses.getOrDefault(shown(path), 0L) > 1 ? distinct(path) : shown(path);
    }

    private static boolean isOutside(Path path) {
        return path.isAbsolute() && !path.startsWith(HERE);
    }
}
