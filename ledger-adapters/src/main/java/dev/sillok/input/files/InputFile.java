package dev.sillok.input.files;

import dev.sillok.ledger.files.Io;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that the user named. A failure to read it is a refusal that names it.
 *
 * @param size in bytes, or 0 if only reading it can tell
 */
public record InputFile(InputPlace place, FileType format, Io.Call<Long> size, Io.Call<InputStream> opener) {
    public static final Path STDIN = Path.of("-");

    public interface Reader<T> {
        T read(InputStream bytes) throws IOException;
    }

    /** @param stdin read if the path is {@code -}, and left open */
    public static InputFile of(Path path, InputStream stdin) {
        return path.equals(STDIN) ? of("standard input", stdin) : of(path);
    }

    public static InputFile of(Path path) {
        return new InputFile(
                new InputPlace(path.toString()),
                FileType.of(path),
                () -> Files.size(path),
                () -> Files.newInputStream(path));
    }

    /** @param bytes left open */
    public static InputFile of(String name, InputStream bytes) {
        return new InputFile(new InputPlace(name), FileType.UNKNOWN, () -> 0L, () -> new FilterInputStream(bytes) {
            @Override
            public void close() {}
        });
    }

    /** The same file once it has been opened, as a pipe cannot be opened twice. */
    public InputFile from(InputStream opened) {
        return new InputFile(place, format, size, () -> opened);
    }

    /** The same file once it has been read, so that the bytes that are hashed are those that are parsed. */
    public InputFile from(byte[] bytes) {
        return new InputFile(place, format, size, () -> new ByteArrayInputStream(bytes));
    }

    public <T> T read(Reader<T> reader) {
        try (InputStream bytes = opener.call()) {
            return reader.read(bytes);
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    public long knownSize() {
        try {
            return size.call();
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    /** One that is known to be too large is refused before any of it is held. */
    public byte[] bytes(int limit) {
        byte[] bytes = read(opened -> {
            place.check(size.call(), limit, "bytes");
            return opened.readNBytes(limit + 1);
        });
        place.check(bytes.length, limit, "bytes");
        return bytes;
    }
}
