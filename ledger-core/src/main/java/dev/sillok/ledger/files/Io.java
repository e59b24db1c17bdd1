package dev.sillok.ledger.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Runs file work, and says what was being done if it fails. */
public final class Io {
    public interface Call<T> {
        T call() throws IOException;
    }

    public interface Action {
        void run() throws IOException;
    }

    private Io() {}

    public static <T> T get(String doing, Path path, Call<T> call) {
        try {
            return call.call();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot " + doing + " " + path + ": " + reason(e), e);
        }
    }

    public static void run(String doing, Path path, Action action) {
        get(doing, path, () -> {
            action.run();
            return path;
        });
    }

    /** Up to one byte past the limit, so that the caller can refuse a larger file without holding it. */
    public static byte[] read(Path file, int limit) {
        return get("read", file, () -> {
            try (InputStream bytes = Files.newInputStream(file)) {
                return bytes.readNBytes(limit + 1);
            }
        });
    }

    /** These exceptions carry only a path as their message. */
    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        return e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
    }
}
