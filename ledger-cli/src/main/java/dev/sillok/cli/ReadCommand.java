package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.report.SourceView;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "read",
        description = {
            "Show a document's text and metadata as Sillok sees them.",
            "It records nothing and loads no model."
        },
        footer = {"", "Example: sillok read sources/notice.pdf"})
final class ReadCommand extends Subcommand {
    @Parameters(paramLabel = "FILE|URL", description = "A web page, a PDF, a Word file, Markdown or text.")
    String place = "";

    @Mixin
    FetchOptions fetch = new FetchOptions();

    @Override
    void configure(Settings settings) {
        settings.fetching(fetch::configure);
    }

    @Override
    List<Path> inputs() {
        return NamedSources.of(List.of(place)).paths();
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        SourceView source = Pages.isWeb(place)
                ? SourceView.of(sillok.fetch(List.of(Source.at(place))).get(0))
                : sillok.read(Path.of(place));
        out.print(source, source.shown());
        return source.state() == null ? Exit.OK : Exit.INCOMPLETE;
    }
}
