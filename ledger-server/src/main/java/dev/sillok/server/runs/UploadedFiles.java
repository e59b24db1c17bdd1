package dev.sillok.server.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.sillok.input.replies.SavedReply;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.snapshot.Pages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one request, in a file system in memory that holds only what was sent. No name in it, and no citation,
 * can lead to a file of the server's.
 */
final class UploadedFiles implements AutoCloseable {
    private static final int LONGEST_NAME = 1_000;

    private final FileSystem files = Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setBlockSize(512).build());
    private final Map<String, String> fieldOfFile = new HashMap<>();
    private final Fields fields;

    UploadedFiles(Fields fields) {
        this.fields = fields;
    }

    /** A reader's refusal begins with the name of the file at fault, which tells its field. */
    Optional<String> fieldAtFault(String message) {
        return fieldOfFile.entrySet().stream()
                .filter(file -> message.startsWith(file.getKey() + ":") || message.startsWith(file.getKey() + ", "))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Each is a file, a URL, or a row as in a JSON Lines file of sources. */
    NamedSources sources() {
        var paths = new ArrayList<Path>();
        var urls = new ArrayList<String>();
        var rows = new ArrayList<JsonNode>();
        for (JsonNode source : fields.nodes("sources")) {
            if (isFile(source)) {
                paths.add(save("sources", source));
            } else if (source.isObject()) {
                rows.add(source);
            } else if (source.isTextual() && Pages.isWeb(source.textValue())) {
                urls.add(source.textValue());
            } else {
                throw new Problem(
                        400, "sources", "expected a file, an object with id and text, or an http or https URL");
            }
        }
        if (!rows.isEmpty()) {
            paths.add(saveRows("sources", rows));
        }
        return new NamedSources(paths, urls);
    }

    /** A field that holds one file: sent as one, as its bare text, as a model's reply, or as its rows. */
    @Nullable
    Path file(String field) {
        List<JsonNode> values = fields.nodes(field);
        if (values.isEmpty()) {
            return null;
        }
        JsonNode first = values.get(0);
        if (values.size() == 1 && first.isTextual()) {
            return save(field, field, fields.texts(field).get(0).getBytes(UTF_8));
        }
        if (values.size() == 1 && isFile(first)) {
            return save(field, first);
        }
        if (values.size() == 1 && field.equals("report") && SavedReply.isOne(first)) {
            return save(field, field, Fields.bytes(first));
        }
        if (field.equals("report") || values.stream().anyMatch(value -> !value.isObject() || isFile(value))) {
            throw new Problem(
                    400,
                    field,
                    field.equals("report") ? "expected text, or one file" : "expected one file, or a list of one kind");
        }
        return saveRows(field, values);
    }

    private static boolean isFile(JsonNode value) {
        return value.has("name") && !value.has("id");
    }

    Path saveRows(String field, List<JsonNode> rows) {
        var lines = new ByteArrayOutputStream();
        for (JsonNode row : rows) {
            lines.writeBytes(Fields.bytes(row));
            lines.write('\n');
        }
        return save(field, "(" + field + ").jsonl", lines.toByteArray());
    }

    private Path save(String field, JsonNode file) {
        JsonNode text = file.path("text");
        try {
            byte[] bytes = text.isTextual() && UTF_8.newEncoder().canEncode(text.textValue())
                    ? text.textValue().getBytes(UTF_8)
                    : file.path("base64").binaryValue();
            if (bytes == null || file.size() != 2 || !file.path("name").isTextual()) {
                throw new Problem(400, field, "a file has a name, and either text or base64");
            }
            return save(field, file.path("name").textValue(), bytes);
        } catch (IOException e) {
            throw new Problem(400, field, "a file's base64 is malformed");
        }
    }

    private Path save(String field, String name, byte[] bytes) {
        if (name.length() > LONGEST_NAME) {
            throw new Problem(400, field, "a file's name may have 1,000 characters");
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)
                || Stream.of(name.split("/", -1)).anyMatch(Set.of("", ".", "..")::contains)) {
            throw new Problem(400, field, Printable.quote(name) + " is not a plain, relative file name");
        }
        try {
            Path file = files.getPath(name);
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            fieldOfFile.put(name, field);
            return Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Problem(400, field, "the name " + Printable.quote(name) + " is used twice");
        }
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
