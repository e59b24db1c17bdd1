package dev.sillok.ledger.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.files.Withheld;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A bundle to read. It may come from anyone, so it is never written to, and no link in it is followed. */
public final class Bundle implements Archive {
    public static final String ENTRIES = "entries.jsonl";
    public static final String CHECKPOINT = "checkpoint";
    public static final String BLOBS = "blobs";

    private static final Pattern BLOB_NAME = Pattern.compile("[0-9a-f]{64}");

    private final Path folder;

    public Bundle(Path folder) {
        this.folder = folder;
        checked(folder.resolve(ENTRIES), Long.MAX_VALUE);
        checked(folder.resolve(CHECKPOINT), SignedCheckpoint.MAX_BYTES);
        for (String optional : List.of(BLOBS, Withheld.FILE)) {
            refuseLink(folder.resolve(optional));
        }
        if (new String(read(folder.resolve(CHECKPOINT)), ISO_8859_1).contains("\r\n")) {
            throw new Refusal("the line ends in " + folder
                    + " have been changed to CRLF, as git's autocrlf does, so it cannot be verified."
                    + " Clone it again with `git clone -c core.autocrlf=false`");
        }
    }

    public static boolean isAt(Path folder) {
        return Files.exists(folder.resolve(ENTRIES), LinkOption.NOFOLLOW_LINKS);
    }

    public SignedCheckpoint checkpoint() {
        return SignedCheckpoint.parse(read(folder.resolve(CHECKPOINT)));
    }

    @Override
    public void read(Reader reader) {
        Path blobs = folder.resolve(BLOBS);
        List<String> names = Io.get("list", blobs, () -> PrivateFiles.names(blobs)).stream()
                .filter(name -> !name.startsWith(".")) // File managers leave these.
                .toList();
        for (String name : names) {
            if (!BLOB_NAME.matcher(name).matches()) {
                throw new Refusal(blobs.resolve(name) + " is not named by a hash");
            }
            checked(blobs.resolve(name), Content.MAX_BYTES);
        }
        commits(reader::commit);
        names.forEach(name -> reader.content(Hash.fromHex(name), read(blobs.resolve(name)), BLOBS + "/" + name));
    }

    @Override
    public Set<Hash> withheld() {
        return Withheld.read(folder);
    }

    void commits(Consumer<Commit> each) {
        Io.run("read", entries(), () -> {
            try (InputStream lines = Files.newInputStream(entries())) {
                new CommitSplitter(entries(), each).split(lines);
            }
        });
    }

    Optional<byte[]> content(Hash hash) {
        Path file = folder.resolve(BLOBS).resolve(hash.toString());
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                ? Content.checked(hash, read(checked(file, Content.MAX_BYTES)), BLOBS + "/" + hash)
                : Optional.empty();
    }

    Path entries() {
        return folder.resolve(ENTRIES);
    }

    private static byte[] read(Path file) {
        return Io.get("read", file, () -> Files.readAllBytes(file));
    }

    private static Path checked(Path file, long maxBytes) {
        refuseLink(file);
        if (!Files.isRegularFile(file)) {
            throw new Refusal("the bundle is malformed: " + file + " is missing, or is not a plain file");
        }
        if (Io.get("read", file, () -> Files.size(file)) > maxBytes) {
            throw new Refusal(file + " is too large: the limit is " + maxBytes + " bytes");
        }
        return file;
    }

    private static void refuseLink(Path path) {
        if (Files.isSymbolicLink(path)) {
            throw new Refusal(path + " is a link, and a bundle may not point outside itself");
        }
    }
}
