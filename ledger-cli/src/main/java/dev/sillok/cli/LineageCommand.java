package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.check.lineage.report.LineageReport;
import dev.sillok.input.Inputs;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.report.output.JsonOutput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lineage",
        description = {"Show which sources share an origin.", "It records nothing and loads no model."},
        footer = {"", "Example: sillok lineage sources/"})
final class LineageCommand extends Subcommand {
    @Parameters(
            paramLabel = "SOURCES",
            arity = "1..*",
            description = "Documents, JSON Lines files of sources, folders of them, URLs, or - for standard input.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--as-of",
            paramLabel = "TIME",
            converter = Converters.End.class,
            description = "Leave out the sources that are undated, or were published after this.")
    @Nullable
    Instant asOf;

    @Mixin
    FetchOptions fetch = new FetchOptions();

    @Override
    void configure(Settings settings) {
        settings.fetching(fetch::configure);
    }

    @Override
    List<Path> inputs() {
        return NamedSources.of(sources).paths();
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        LineageReport report = sillok.lineage(
                NamedSources.of(sources)
                        .after(Inputs.forLineage(inputs(), terminal().in())),
                asOf);
        Consumer<String> write = text -> out.write(text.getBytes(UTF_8));
        if (out.isJson()) {
            JsonOutput.pretty(report, write);
        } else {
            report.text(write);
        }
        return report.origins().isEmpty() ? Exit.INCOMPLETE : Exit.OK;
    }
}
