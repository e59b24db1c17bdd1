package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.gates.trials.GateReport;
import dev.sillok.input.GatesFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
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

    @Option(names = "--model", paramLabel = "NAME", description = "The local judge of the gates on prose, as in check.")
    @Nullable
    String model;

    @Override
    void configure(Settings settings) {
        Optional.ofNullable(model).ifPresent(settings::model);
    }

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
