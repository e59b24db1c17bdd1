package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.format.Format;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = {"Show how two runs differ.", "It writes nothing to the ledger."},
        footer = {"", "Example: sillok diff 3f2a latest --format md"})
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BEFORE", description = RUN)
    String before = "";

    @Parameters(index = "1", paramLabel = "AFTER", description = "The run to compare it with.")
    String after = "";

    @Override
    List<Format> formats() {
        return List.of(Format.TEXT, Format.JSON, Format.MD);
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        out.write(sillok.diff(before, after).render(out.format()));
        return Exit.OK;
    }
}
