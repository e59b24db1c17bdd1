package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.input.CorpusFiles;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.input.files.FileNames;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.RunReport;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "coherence",
        description = {
            "Find where structured claims contradict one another.",
            "The run is recorded, and its report is printed."
        },
        footer = {"", "Example: sillok coherence claims.csv --relations relations.csv --merges merges.csv"})
final class CoherenceCommand extends RunningCommand {
    @Parameters(
            paramLabel = "CLAIMS",
            description =
                    "CSV or JSON Lines with id, subject, relation, object, valid_from, valid_to and source, or - for standard input.")
    Path claims = Terminal.STANDARD;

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
            paramLabel = "PATH",
            description = "The source texts, to quote and to see which gave no claim. May be repeated.")
    List<Path> sources = new ArrayList<>();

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

    @Option(names = "--all", description = ALL)
    boolean all;

    @Override
    List<Path> inputs() {
        return files().paths();
    }

    private CorpusFiles files() {
        return new CorpusFiles(claims, relations, merges, sources, dateOrder);
    }

    @Override
    boolean listsAll() {
        return all;
    }

    @Override
    RunReport issue(Sillok sillok) {
        gate.policy().checkFitsCoherence();
        if (merges != null && mergesFrom != null) {
            throw new Refusal("give --merges or --merges-from, not both");
        }
        CorpusSubmission given = files().read(terminal().in(), this::note);
        List<Merge> known =
                mergesFrom == null ? given.merges() : sillok.coherence().recorded(mergesFrom);
        return sillok.coherence()
                .scan(
                        new CorpusSubmission(
                                given.corpus(), known, given.sources(), on, propose, FileNames.distinct(claims)),
                        subject);
    }
}
