package dev.sillok.input.sources;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Lists the visible files under a folder, in the same order on every machine. */
final class FolderListing {
    /** The id is the path within the folder. */
    record Entry(String id, Path path, @Nullable Unreadable unreadable) {}

    private final Path root;
    private final Path realRoot;
    private final List<Entry> entries = new ArrayList<>();

    private FolderListing(Path root) throws IOException {
        this.root = root;
        this.realRoot = root.toRealPath();
    }

    static List<Entry> list(Path root) throws IOException {
        var folder = new FolderListing(root);
        folder.descend(root);
        folder.entries.sort(Comparator.comparing(Entry::id));
        return folder.entries;
    }

    private void descend(Path folder) throws IOException {
        try (var children = Files.newDirectoryStream(folder, child -> !isHidden(child))) {
            children.forEach(this::visit);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
    }

    private void visit(Path path) {
        try {
            Path real = path.toRealPath();
            if (!isListed(real)) {
                add(path, new Unreadable(State.REFUSED, "a link that leads out of the folder, or to something hidden"));
            } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                descend(path);
            } else if (Files.isDirectory(real)) {
                return; // A link to a folder in here, whose files are listed under their own names.
            } else if (!Files.isReadable(real)) {
                throw new AccessDeniedException(path.toString());
            } else {
                // Reading a pipe or a device might never end.
                add(path, Files.isRegularFile(real) ? null : new Unreadable(State.UNSUPPORTED, "not a regular file"));
            }
        } catch (IOException e) {
            add(path, new Unreadable(State.UNREACHABLE, InputPlace.reason(e)));
        }
    }

    private boolean isListed(Path real) {
        return real.startsWith(realRoot)
                && StreamSupport.stream(realRoot.relativize(real).spliterator(), false)
                        .noneMatch(FolderListing::isHidden);
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private void add(Path path, @Nullable Unreadable unreadable) {
        new InputPlace(root.toString()).check(entries.size() + 1L, Limits.COUNT, "files");
        // A URI keeps the name's bytes, where toString would garble them under a locale that is not UTF-8.
        entries.add(new Entry(root.toUri().relativize(path.toUri()).getPath(), path, unreadable));
    }
}
