package dev.sillok.input.files;

import dev.sillok.ledger.transparency.Hash;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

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

    /** The shorter, unless another of these files has it too. */
    public static String among(List<Path> paths, Path path) {
        String name = shown(path);
        return isOutside(path)
                        && paths.stream()
                                .anyMatch(other ->
                                        !other.equals(path) && shown(other).equals(name))
                ? distinct(path)
                : name;
    }

    private static boolean isOutside(Path path) {
        return path.isAbsolute() && !path.startsWith(HERE);
    }
}
