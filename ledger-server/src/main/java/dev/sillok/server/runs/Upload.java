package dev.sillok.server.runs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.circuit.Budget;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.CorpusFiles;
import dev.sillok.input.Inputs;
import dev.sillok.input.References;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.actors.Actor;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Reads the fields of a request into a submission, with the command line's own readers. */
final class Upload {
    /** The most that a caller may ask for a claim, in its fields or in a case file. */
    private static final Budget MOST = new Budget(12, 32, 128, 2_400);

    private final Fields fields;
    private final Consumer<String> notices;
    private final InputStream none = InputStream.nullInputStream();

    Upload(Fields fields, Consumer<String> notices) {
        this.fields = fields;
        this.notices = notices;
    }

    Optional<String> subject() {
        return fields.value("subject", Actor::checkName);
    }

    /** @param kept the sources of an earlier run, if it is checked again */
    Submission check(List<Source> kept) {
        List<String> given = Stream.of("report", "claims", "case")
                .filter(name -> !fields.nodes(name).isEmpty())
                .toList();
        if (given.size() != 1) {
            throw new Problem(
                    400, given.isEmpty() ? "report" : given.get(1), "give exactly one of report, claims and case");
        }
        Submission submission =
                read(given.get(0), files -> given.contains("case") ? trace(files) : claims(files, given.get(0), kept));
        return fields.value("as_of", Times::end).map(submission::asOf).orElse(submission);
    }

    private Submission claims(UploadedFiles files, String field, List<Source> kept) {
        NamedSources sources = files.sources();
        List<JsonNode> values = fields.nodes(field);
        Path file = field.equals("claims") && values.stream().allMatch(JsonNode::isTextual) ? null : files.file(field);
        if (file == null && !kept.isEmpty()) {
            throw new Problem(400, "again", "it takes a report or a file of claims");
        }
        Inputs read = file == null
                ? Inputs.of(fields.texts(field), sources.paths(), none)
                : Inputs.read(kept, sources.paths(), file, none, notices);
        Inputs inputs = Problem.blaming(422, "links", () -> References.link(read, fields.map("links")));
        return new Submission(inputs.claims(), sources.after(inputs.sources()), budget())
                .takenFrom(inputs.manuscript())
                .named(file == null ? null : file.toString());
    }

    /** A report as it would be read, before any reference is linked by hand. */
    Inputs preview(List<Source> kept) {
        return read(
                "report",
                files -> Inputs.read(
                        kept,
                        files.sources().paths(),
                        Optional.ofNullable(files.file("report"))
                                .orElseThrow(() -> new Problem(400, "report", "it is required")),
                        none,
                        notices));
    }

    Budget budget() {
        return new Budget(
                limit("max_rounds", Budget::rounds),
                limit("max_documents", Budget::documents),
                limit("max_calls", Budget::calls),
                limit("max_seconds", Budget::seconds));
    }

    private int limit(String name, ToIntFunction<Budget> part) {
        return (int) fields.number(name, 1, part.applyAsInt(MOST), part.applyAsInt(Budget.DEFAULT));
    }

    private Submission trace(UploadedFiles files) {
        fields.only("case", "subject", "strict");
        Submission read = CaseFiles.read(requireNonNull(files.file("case")), none);
        read.claims().forEach(Upload::checkBudget);
        // Without the case file's path, which a recheck would look for on the real disk.
        return new Submission(read.claims(), read.sources()).named(read.name());
    }

    private static void checkBudget(Claim claim) {
        Budget asked = requireNonNull(claim.tracing()).budget();
        if (Stream.<ToIntFunction<Budget>>of(Budget::rounds, Budget::documents, Budget::calls, Budget::seconds)
                .anyMatch(part -> part.applyAsInt(asked) > part.applyAsInt(MOST))) {
            throw new Problem(
                    422,
                    "case",
                    "claim %s may take %s rounds and %s documents, and a server allows %s rounds and %s documents; lower them in the file's config"
                            .formatted(
                                    Printable.quote(claim.id()),
                                    asked.rounds(),
                                    asked.documents(),
                                    MOST.rounds(),
                                    MOST.documents()));
        }
    }

    boolean isProse() {
        return fields.nodes("claims").isEmpty() && !fields.nodes("sources").isEmpty();
    }

    ProseSubmission prose() {
        fields.only("sources", "merges", "max_pairs", "subject", "strict");
        int pairs = (int) fields.number("max_pairs", 1, ProseSubmission.MAX_PAIRS, ProseSubmission.MAX_PAIRS);
        return read("sources", files -> CorpusFiles.prose(texts(files), files.file("merges"), pairs, none, notices));
    }

    private static List<Path> texts(UploadedFiles files) {
        NamedSources sources = files.sources();
        if (!sources.urls().isEmpty()) {
            throw new Problem(400, "sources", "a coherence run fetches nothing; send the text");
        }
        return sources.paths();
    }

    CorpusSubmission corpus() {
        return read("claims", files -> {
            List<Path> sources = texts(files);
            Path table = Optional.ofNullable(files.file("claims"))
                    .orElseThrow(() -> new Problem(400, "claims", "give a table of claims, or texts as sources"));
            CorpusSubmission read = new CorpusFiles(
                            table,
                            files.file("relations"),
                            files.file("merges"),
                            sources,
                            fields.value("date_order", word -> Words.parse(DateOrder.class, word))
                                    .orElse(null))
                    .read(none, notices);
            return new CorpusSubmission(
                    read.corpus(),
                    read.merges(),
                    read.sources(),
                    fields.value("on", Times::day).orElse(null),
                    fields.flag("propose"),
                    table.toString());
        });
    }

    /** @param mainField the one that is blamed for a refusal that names no file */
    <T> T read(String mainField, Function<UploadedFiles, T> reader) {
        var files = new UploadedFiles(fields);
        try (files) {
            return reader.apply(files);
        } catch (Refusal e) {
            String message = String.valueOf(e.getMessage());
            throw new Problem(422, files.fieldAtFault(message).orElse(mainField), message);
        }
    }
}
