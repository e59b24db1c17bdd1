package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.gates.trials.GateReport;
import dev.sillok.input.GatesFile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "gates",
        description = "Register thresholds, then hold findings on gold corpora to them.",
        footer = {"", "Example: sillok gates gates.json"})
final class GatesCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The thresholds and the corpora (default: gates.json).")
    Path file = Path.of("gates.json");

    @Override
    List<Path> inputs() {
        return List.of(file);
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        GateReport report = sillok.coherence().gates(GatesFile.read(file, this::note));
        out.print(report, report.text());
        if (report.corpora().stream().anyMatch(corpus -> corpus.incomplete() != null)) {
            return Exit.INCOMPLETE;
        }
        return report.passed() ? Exit.OK : Exit.FAILED;
    }
}
