package dev.sillok.cli;

import static java.util.Objects.requireNonNull;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.input.CorpusFiles;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.FileType;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.RunReport;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "coherence",
        description = {
            "Find where texts, or a table of claims, contradict one another.",
            "The run is recorded, and its report is printed."
        },
        footer = {"", "Example: sillok coherence --sources speeches/"})
final class CoherenceCommand extends RunningCommand {
    @Parameters(
            paramLabel = "CLAIMS",
            description =
                    "CSV or JSON Lines with id, subject, relation, object, valid_from, valid_to and source, or - for standard input.")
    List<Path> rest = new ArrayList<>();

    @Option(
            names = "--relations",
            order = FIRST,
            paramLabel = "FILE",
            description = "relation,cardinality: functional or multi (the default).")
    @Nullable
    Path relations;

    @Option(
            names = "--merges",
            order = FIRST,
            paramLabel = "FILE",
            description = "id,kind,a,b,status: names that may mean one thing.")
    @Nullable
    Path merges;

    @Option(names = "--merges-from", paramLabel = "RUN", description = "Take another run's merges, as they now stand.")
    @Nullable
    String mergesFrom;

    @Option(names = "--propose", description = "Also propose merges, from spelling and shared use.")
    boolean propose;

    @Option(
            names = "--sources",
            order = FIRST,
            paramLabel = "PATH",
            description = "The texts to search, or with CLAIMS those to quote. May be repeated.")
    List<Path> sources = new ArrayList<>();

    @Option(names = "--model", paramLabel = "NAME", description = "The local judge of texts, as in check.")
    @Nullable
    String model;

    @Option(
            names = "--max-pairs",
            paramLabel = "N",
            description = "Of sentences, to put to the judge (default: ${DEFAULT-VALUE}).")
    int maxPairs = ProseSubmission.MAX_PAIRS;

    @Option(names = "--on", paramLabel = "DATE", description = "Ask about one day (default: overlap at any time).")
    @Nullable
    LocalDate on;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "dmy or mdy, for dates like 01/02/2024.")
    @Nullable
    DateOrder dateOrder;

    @Option(
            names = "--subject",
            paramLabel = "NAME",
            description = "The actor whose case this is, who may not decide its merges.")
    @Nullable
    String subject;

    @Override
    void configure(Settings settings) {
        super.configure(settings);
        Optional.ofNullable(model).ifPresent(settings::model);
    }

    @Override
    List<Path> inputs() {
        return Stream.of(rest.stream(), Stream.of(relations, merges).filter(Objects::nonNull), sources.stream())
                .flatMap(paths -> paths)
                .toList();
    }

    @Override
    RunReport issue(Sillok sillok) {
        gate.policy().checkFitsCoherence();
        if (merges != null && mergesFrom != null) {
            throw new Refusal("give --merges or --merges-from, not both");
        }
        if (sources.isEmpty() && rest.size() != 1) {
            throw new Refusal("give texts with --sources, or one table of claims as CLAIMS");
        }
        return rest.size() == 1 && isTable(rest.get(0)) ? ofTable(sillok, rest.get(0)) : ofProse(sillok);
    }

    /** After --sources, a shell's pattern may give more texts. */
    private boolean isTable(Path file) {
        boolean first = requireNonNull(spec).commandLine().getParseResult().originalArgs().stream()
                .takeWhile(word -> !word.startsWith("--sources"))
                .anyMatch(file.toString()::equals);
        return first
                || relations != null
                || file.equals(Terminal.STANDARD)
                || Set.of(FileType.CSV, FileType.JSON, FileType.JSON_LINES).contains(FileType.of(file));
    }

    private RunReport ofTable(Sillok sillok, Path table) {
        if (maxPairs != ProseSubmission.MAX_PAIRS) {
            throw new Refusal("--max-pairs is for texts, and a table's rows are all compared");
        }
        CorpusSubmission given = new CorpusFiles(table, relations, merges, sources, dateOrder)
                .read(terminal().in(), this::note);
        var submission = new CorpusSubmission(
                given.corpus(), known(sillok, given.merges()), given.sources(), on, propose, FileNames.distinct(table));
        return sillok.coherence().scan(submission, subject);
    }

    private RunReport ofProse(Sillok sillok) {
        if (relations != null || on != null || dateOrder != null) {
            throw new Refusal("--relations, --on and --date-order are for a table, and no CLAIMS were given");
        }
        ProseSubmission given = CorpusFiles.prose(
                Stream.concat(sources.stream(), rest.stream()).toList(),
                merges,
                maxPairs,
                terminal().in(),
                this::note);
        var submission = new ProseSubmission(given.sources(), known(sillok, given.merges()), maxPairs, given.name());
        return sillok.coherence().scan(submission, subject);
    }

    private List<Merge> known(Sillok sillok, List<Merge> given) {
        return mergesFrom == null ? given : sillok.coherence().recorded(mergesFrom);
    }
}
