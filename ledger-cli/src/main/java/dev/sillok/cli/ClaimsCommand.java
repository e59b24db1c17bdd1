package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.format.wording.ClaimsText;
import dev.sillok.input.Inputs;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.report.ClaimsView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "claims",
        description = {
            "Show a report's claims, citations and skipped text.",
            "It records nothing, fetches nothing and loads no judge."
        },
        footer = {"", "Example: sillok claims report.md"})
final class ClaimsCommand extends Subcommand {
    @Parameters(paramLabel = "REPORT", description = "A report, as check takes it, or - for standard input.")
    Path report = Terminal.STANDARD;

    @Option(
            names = "--sources",
            paramLabel = "PATH",
            description = "Sources to link the citations to, as check takes them. May be repeated.")
    List<String> sources = new ArrayList<>();

    @Override
    List<Path> inputs() {
        return Stream.concat(Stream.of(report), NamedSources.of(sources).paths().stream())
                .toList();
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        ClaimsView view = sillok.claims(
                Inputs.read(NamedSources.of(sources).paths(), report, terminal().in(), this::note));
        out.print(view, ClaimsText.render(view));
        return Exit.OK;
    }
}
