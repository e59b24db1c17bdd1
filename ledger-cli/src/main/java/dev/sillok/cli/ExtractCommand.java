package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.app.coherence.Extracted;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.input.CorpusFiles;
import dev.sillok.input.coherence.ClaimTable;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.record.coherence.StructuredClaim;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "extract",
        description = {
            "Have a language model turn texts into structured claims.",
            "They are printed as CSV or JSON Lines, and the run is recorded."
        },
        footer = {"", "Example: sillok extract sources/ --base-url http://localhost:8080/v1 --model NAME -o claims.csv"
        })
final class ExtractCommand extends Subcommand {
    private static final int REJECTIONS_SHOWN = 10;

    @Parameters(
            paramLabel = "SOURCES",
            arity = "1..*",
            description = "Files or folders of source texts, or - for standard input.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = "--relations",
            paramLabel = "FILE",
            description = "relation,cardinality: the labels to use where they fit.")
    @Nullable
    Path relations;

    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose case this is.")
    @Nullable
    String subject;

    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Override
    void configure(Settings settings) {
        judge.configure(settings);
    }

    @Override
    List<Path> inputs() {
        return Stream.concat(
                        sources.stream(), Stream.of(relations, judge.recording).filter(Objects::nonNull))
                .toList();
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        CorpusSubmission given =
                CorpusFiles.toExtract(sources, relations, terminal().in(), this::note);
        Extracted made =
                sillok.coherence().extract(given.sources(), given.corpus().relations(), subject);
        List<StructuredClaim> claims = made.corpus().claims();
        if (out.isJson()) {
            out.lines(claims.stream().map(ClaimTable::object), Object::toString);
        } else {
            out.write(ClaimTable.csv(claims).getBytes(UTF_8));
        }
        out.flush();

        List<Rejection> rejected = made.corpus().rejected();
        rejected.stream()
                .limit(REJECTIONS_SHOWN)
                .forEach(row -> terminal().say("rejected: line " + row.line() + ": " + row.reason()));
        terminal()
                .say("Extracted %s, with %s among them. `sillok report %s` lists the findings and the rejected rows."
                        .formatted(
                                Words.count(claims.size(), "claim"),
                                Words.count(made.report().findings().size(), "finding"),
                                made.report().run()));
        return GateOptions.exit(made.report(), terminal());
    }
}
