package dev.sillok.input.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.FileType;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.json.JsonRow;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.TextChecks;
import dev.sillok.input.values.Times;
import dev.sillok.input.values.UniqueIds;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import dev.sillok.text.documents.Documents;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers sources from files and folders, in the order given. One that cannot be read is kept, with the reason. */
public final class SourceReader {
    private static final int BATCH = 16;

    private final @Nullable Path claimsFile;
    private final InputStream stdin;
    private final UniqueIds ids = new UniqueIds("sources");
    private final List<Source> sources = new ArrayList<>();
    private final BiConsumer<Source, Path> listener;
    private final int limit;
    private long characters;

    private SourceReader(@Nullable Path claimsFile, InputStream stdin, int limit, BiConsumer<Source, Path> listener) {
        this.limit = limit;
        this.listener = listener;
        this.claimsFile = claimsFile;
        this.stdin = stdin;
    }

    public static List<Source> read(List<Path> paths, @Nullable Path claimsFile, InputStream stdin) {
        return read(paths, claimsFile, stdin, Limits.TOTAL_SIZE);
    }

    /** @param limit of the characters of all the sources together */
    public static List<Source> read(List<Path> paths, @Nullable Path claimsFile, InputStream stdin, int limit) {
        var gathered = new SourceReader(claimsFile, stdin, limit, (source, file) -> {});
        var names = FileNames.among(paths);
        paths.stream().distinct().forEach(path -> gathered.addPath(path, names.apply(path)));
        return gathered.sources;
    }

    /**
     * @param paths each with the name by which it was first given
     * @param listener hears which file each source is in
     */
    public static List<Source> read(
            Map<Path, String> paths, @Nullable Path claimsFile, InputStream stdin, BiConsumer<Source, Path> listener) {
        var gathered = new SourceReader(claimsFile, stdin, Limits.TOTAL_SIZE, listener);
        paths.forEach(gathered::addPath);
        return gathered.sources;
    }

    private void addPath(Path path, String name) {
        var place = new InputPlace(path.toString());
        try {
            if (path.equals(InputFile.STDIN)) {
                addRows(path);
            } else if (path.toString().isEmpty()) {
                // An unset shell variable must not stand for the working folder.
                throw new InputPlace("sources").refuse("a path is empty");
            } else if (Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
                addFolder(path);
            } else if (holdsTheClaims(path)) {
                throw place.refuse("the claims file cannot be its own source");
            } else if (SourceList.isOne(path)) {
                addRows(path);
            } else {
                addFile(SourceFile.load(name.replace(File.separatorChar, '/'), path), path);
            }
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    /** A few files at a time are read on all cores, and added in order. */
    private void addFolder(Path folder) throws IOException {
        var entries = new ArrayList<FolderListing.Entry>();
        for (FolderListing.Entry entry : FolderListing.list(folder)) {
            if (entry.unreadable() != null || !holdsTheClaims(entry.path())) {
                entries.add(entry);
            }
        }
        for (List<FolderListing.Entry> batch : Lists.partition(entries, BATCH)) {
            List<Optional<Source>> loaded =
                    batch.parallelStream().map(SourceReader::load).toList();
            for (int i = 0; i < batch.size(); i++) {
                Path file = batch.get(i).path();
                loaded.get(i).ifPresentOrElse(source -> addFile(source, file), () -> addRows(file));
            }
        }
    }

    /** Empty for a file of rows. */
    private static Optional<Source> load(FolderListing.Entry entry) {
        if (entry.unreadable() != null) {
            return Optional.of(new Source(Imprint.of(entry.id(), null), "", entry.unreadable(), null));
        }
        boolean listing =
                FileType.of(entry.path()) == FileType.JSON_LINES || entry.path().endsWith(StormReferences.FILE);
        return listing && SourceList.isOne(entry.path())
                ? Optional.empty()
                : Optional.of(SourceFile.load(entry.id(), entry.path()));
    }

    private void addFile(Source loaded, Path file) {
        add(SourceFile.describe(loaded, file), file, new InputPlace(file.toString()));
    }

    private boolean holdsTheClaims(Path file) throws IOException {
        return claimsFile != null && Files.exists(claimsFile) && Files.isSameFile(file, claimsFile);
    }

    private void addRows(Path file) {
        InputFile rows = InputFile.of(file, stdin);
        JsonFiles.rows(rows, (object, line) -> {
            InputPlace place = rows.place().line(line);
            Stream<? extends JsonNode> each = StormReferences.isOne(object)
                    ? StormReferences.rows(JsonValue.of(object, rows.place()))
                    : Stream.of(object);
            each.forEach(row -> addRow(new JsonRow(row, place), file));
        });
    }

    private void addRow(JsonRow row, Path file) {
        String id = row.id();
        String text = row.text();
        String url = row.label(Field.URL);
        String title = row.label(Field.TITLE);
        Instant published = row.time(Field.PUBLISHED_AT, Times::published);
        State state = text.length() > Limits.SOURCE_SIZE ? State.OVERSIZED : State.CORRUPT;
        Unreadable fault = TextChecks.fault(text, Limits.SOURCE_SIZE)
                .map(why -> new Unreadable(state, why))
                .orElse(null);
        String kept = fault != null || TextChecks.isEmpty(text) ? "" : text;
        var imprint = new Imprint(id, url, title, row.outlet(), null, published, null);
        add(Documents.screen(new Source(imprint, kept, fault, null)), file, row.place(Field.ID));
    }

    private void add(Source source, Path file, InputPlace place) {
        ids.add(source.id(), place);
        characters += source.text().length()
                + (source.extraction() == null ? 0 : source.extraction().raw().bytes().length);
        if (characters > limit) {
            throw place.refuse("the sources together are " + Limits.past(limit, "characters"));
        }
        sources.add(source);
        listener.accept(source, file);
    }
}
