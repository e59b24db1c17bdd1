package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {"Make a new ledger from a bundle.", "The bundle must verify, and every hash stays the same."},
        footer = {"", "Example: sillok import bundle/ --ledger restored/"})
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "The bundle.")
    Path folder = Path.of("");

    @Override
    List<Path> inputs() {
        return List.of(folder);
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        Checkpoint imported = sillok.keeper().importBundle(folder);
        out.print(imported, "Imported %s of %s.\n".formatted(Words.count(imported.size(), "entry"), imported.origin()));
        return Exit.OK;
    }
}
