package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.report.SourceView;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "read",
        description = "Show a document's text and metadata as Sillok sees them. It records nothing and loads no model.",
        footer = {"", "Example: sillok read sources/notice.pdf"})
final class ReadCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A web page, a PDF, a Word file, Markdown or text.")
    Path file = Path.of("");

    @Override
    List<Path> inputs() {
        return List.of(file);
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        SourceView source = sillok.read(file);
        out.print(source, source.shown());
        return source.state() == null ? Exit.OK : Exit.INCOMPLETE;
    }
}
