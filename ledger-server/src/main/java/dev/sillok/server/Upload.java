package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.sillok.actors.Actor;
import dev.sillok.circuit.Budget;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.CorpusFiles;
import dev.sillok.input.DateOrder;
import dev.sillok.input.Inputs;
import dev.sillok.input.NamedSources;
import dev.sillok.input.Times;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.run.Claim;
import dev.sillok.run.CorpusSubmission;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Pages;
import dev.sillok.transparency.Printable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a submission with the command line's own readers, from a file system in memory that holds only what was sent.
 * No name in it, and no citation, can lead to a file of the server's.
 */
final class Upload {
    static final String[] CHECK = {
        "report",
        "claims",
        "case",
        "sources",
        "as_of",
        "subject",
        "max_rounds",
        "max_documents",
        "max_calls",
        "max_seconds"
    };
    static final String[] COHERENCE = {
        "claims", "relations", "merges", "sources", "on", "propose", "date_order", "subject"
    };

    private static final int LONGEST_NAME = 1_000;
    /** The most that a caller may ask for a claim, in its fields or in a case file. */
    private static final Budget MOST = new Budget(12, 32, 128, 2_400);

    private final Fields fields;
    private final Consumer<String> notices;
    private final Map<String, String> fieldOfFile = new HashMap<>();
    private final InputStream none = InputStream.nullInputStream();

    Upload(Fields fields, Consumer<String> notices) {
        this.fields = fields;
        this.notices = notices;
    }

    Optional<String> subject() {
        return fields.value("subject", Actor::checkName);
    }

    Submission check() {
        List<String> given = Stream.of("report", "claims", "case")
                .filter(name -> !fields.nodes(name).isEmpty())
                .toList();
        if (given.size() != 1) {
            throw new Problem(
                    400, given.isEmpty() ? "report" : given.get(1), "give exactly one of report, claims and case");
        }
        Submission submission =
                read(given.get(0), files -> given.contains("case") ? trace(files) : claims(files, given.get(0)));
        return fields.value("as_of", Times::end).map(submission::asOf).orElse(submission);
    }

    private Submission claims(FileSystem files, String field) {
        NamedSources sources = sources(files);
        List<JsonNode> values = fields.nodes(field);
        Inputs inputs = field.equals("claims") && values.stream().allMatch(JsonNode::isTextual)
                ? Inputs.of(fields.texts(field), sources.paths(), none)
                : Inputs.read(sources.paths(), requireNonNull(file(files, field)), none, notices);

        var budget = new Budget(
                limit("max_rounds", Budget::rounds),
                limit("max_documents", Budget::documents),
                limit("max_calls", Budget::calls),
                limit("max_seconds", Budget::seconds));
        return new Submission(inputs.claims(), sources.after(inputs.sources()), budget).takenFrom(inputs.manuscript());
    }

    private int limit(String name, ToIntFunction<Budget> part) {
        return (int) fields.number(name, 1, part.applyAsInt(MOST), part.applyAsInt(Budget.DEFAULT));
    }

    private Submission trace(FileSystem files) {
        fields.only("case", "subject");
        Submission read = CaseFiles.read(requireNonNull(file(files, "case")), none);
        read.claims().forEach(Upload::checkBudget);
        // Without the case file's path, which a recheck would look for on the real disk.
        return new Submission(read.claims(), read.sources());
    }

    private static void checkBudget(Claim claim) {
        Budget asked = requireNonNull(claim.tracing()).budget();
        if (Stream.<ToIntFunction<Budget>>of(Budget::rounds, Budget::documents, Budget::calls, Budget::seconds)
                .anyMatch(part -> part.applyAsInt(asked) > part.applyAsInt(MOST))) {
            throw new Problem(
                    422,
                    "case",
                    "claim %s may take %s rounds and %s documents, and a server allows %s and %s; lower them in the file's config"
                            .formatted(
                                    Printable.quote(claim.id()),
                                    asked.rounds(),
                                    asked.documents(),
                                    MOST.rounds(),
                                    MOST.documents()));
        }
    }

    CorpusSubmission corpus() {
        return read("claims", files -> {
            NamedSources sources = sources(files);
            if (!sources.urls().isEmpty()) {
                throw new Problem(400, "sources", "a coherence run fetches nothing; send the text");
            }
            CorpusSubmission read = new CorpusFiles(
                            Optional.ofNullable(file(files, "claims"))
                                    .orElseThrow(() -> new Problem(400, "claims", "it is required")),
                            file(files, "relations"),
                            file(files, "merges"),
                            sources.paths(),
                            fields.value("date_order", word -> Words.parse(DateOrder.class, word))
                                    .orElse(null))
                    .read(none, notices);
            return new CorpusSubmission(
                    read.corpus(),
                    read.merges(),
                    read.sources(),
                    fields.value("on", Upload::day).orElse(null),
                    fields.flag("propose"));
        });
    }

    static LocalDate day(String text) {
        return LocalDate.ofInstant(Times.start(text), ZoneOffset.UTC);
    }

    /** A reader's refusal begins with the name of the file at fault, which tells its field. */
    private <T> T read(String mainField, Function<FileSystem, T> reader) {
        try (FileSystem files = Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setBlockSize(512).build())) {
            return reader.apply(files);
        } catch (Refusal e) {
            String message = String.valueOf(e.getMessage());
            String field = fieldOfFile.entrySet().stream()
                    .filter(file -> message.startsWith(file.getKey() + ":") || message.startsWith(file.getKey() + ", "))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(mainField);
            throw new Problem(422, field, message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each is a file, a URL, or a row as in a JSON Lines file of sources. */
    private NamedSources sources(FileSystem files) {
        var paths = new ArrayList<Path>();
        var urls = new ArrayList<String>();
        var rows = new ArrayList<JsonNode>();
        for (JsonNode source : fields.nodes("sources")) {
            if (isFile(source)) {
                paths.add(save(files, "sources", source));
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
            paths.add(saveRows(files, "sources", rows));
        }
        return new NamedSources(paths, urls);
    }

    /** A field that holds one file: sent as one, as its bare text, or as its rows. */
    private @Nullable Path file(FileSystem files, String field) {
        List<JsonNode> values = fields.nodes(field);
        if (values.isEmpty()) {
            return null;
        }
        JsonNode first = values.get(0);
        if (values.size() == 1 && first.isTextual()) {
            return save(files, field, field, fields.texts(field).get(0).getBytes(UTF_8));
        }
        if (values.size() == 1 && isFile(first)) {
            return save(files, field, first);
        }
        if (field.equals("report") || values.stream().anyMatch(value -> !value.isObject() || isFile(value))) {
            throw new Problem(
                    400,
                    field,
                    field.equals("report") ? "expected text, or one file" : "expected one file, or a list of one kind");
        }
        return saveRows(files, field, values);
    }

    private static boolean isFile(JsonNode value) {
        return value.has("name") && !value.has("id");
    }

    private Path saveRows(FileSystem files, String field, List<JsonNode> rows) {
        var lines = new ByteArrayOutputStream();
        for (JsonNode row : rows) {
            lines.writeBytes(Fields.bytes(row));
            lines.write('\n');
        }
        return save(files, field, "(" + field + ").jsonl", lines.toByteArray());
    }

    private Path save(FileSystem files, String field, JsonNode file) {
        JsonNode text = file.path("text");
        try {
            byte[] bytes = text.isTextual() && UTF_8.newEncoder().canEncode(text.textValue())
                    ? text.textValue().getBytes(UTF_8)
                    : file.path("base64").binaryValue();
            if (bytes == null || file.size() != 2 || !file.path("name").isTextual()) {
                throw new Problem(400, field, "a file has a name, and either text or base64");
            }
            return save(files, field, file.path("name").textValue(), bytes);
        } catch (IOException e) {
            throw new Problem(400, field, "a file's base64 is malformed");
        }
    }

    private Path save(FileSystem files, String field, String name, byte[] bytes) {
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
}
