package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.input.Inputs;
import dev.sillok.input.Rereading;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.Report;
import dev.sillok.run.Submission;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Check a report or claims against their sources.",
            "The run is recorded, and its report is printed."
        },
        footer = {"", "Example: sillok check report.md --sources sources/ --fail-on contradicted"})
final class CheckCommand extends JudgingCommand {
    @Parameters(
            paramLabel = "INPUT",
            arity = "0..1",
            description =
                    "A report (Markdown, text, HTML, DOCX, PDF or a model's saved reply), claims as JSON Lines or CSV, or - for standard input.")
    @Nullable
    Path input;

    @Option(
            names = "--claim",
            order = FIRST,
            paramLabel = "TEXT",
            description = "A claim, in place of INPUT. May be repeated.")
    List<String> claims = new ArrayList<>();

    @Option(
            names = "--sources",
            order = FIRST,
            paramLabel = "PATH|URL",
            description = "A document, a JSON Lines file of sources, a folder of them, or a URL. May be repeated.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--as-of",
            paramLabel = "TIME",
            converter = Converters.End.class,
            description = "The cutoff of each claim that has none: only what was available by then counts.")
    @Nullable
    Instant asOf;

    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose claims these are.")
    @Nullable
    String subject;

    @Option(names = "--follow", description = "Also fetch the pages that the sources link to, two links deep.")
    boolean follow;

    @Mixin
    BudgetOptions spending = new BudgetOptions();

    @Override
    void configure(Settings settings) {
        super.configure(settings.follow(follow));
    }

    @Override
    List<Path> inputs() {
        return Stream.concat(Stream.ofNullable(input), NamedSources.of(sources).paths().stream())
                .toList();
    }

    @Override
    Report issue(Sillok sillok) {
        if ((input == null) == claims.isEmpty()) {
            throw new Refusal(
                    input == null
                            ? "give a file of claims, or --claim TEXT"
                            : "give a file of claims or --claim, not both; each source needs its own --sources");
        }
        NamedSources places = NamedSources.of(sources);
        Inputs given = input == null
                ? Inputs.of(claims, places.paths(), terminal().in())
                : Inputs.read(places.paths(), input, terminal().in(), this::note);
        var submission = new Submission(given.claims(), places.after(given.sources()), spending.budget())
                .takenFrom(given.manuscript())
                .named(input == null ? null : FileNames.distinct(input))
                .from(Rereading.locate(places.paths(), false, input));
        return sillok.check(asOf == null ? submission : submission.asOf(asOf), subject);
    }
}
