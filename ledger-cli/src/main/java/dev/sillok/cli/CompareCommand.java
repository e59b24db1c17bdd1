package dev.sillok.cli;

import dev.sillok.Evaluation;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.Scorecard;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = {
            "Compare two systems' predictions, with paired intervals.",
            "It prints JSON by default, and records nothing."
        },
        footer = {"", "Example: sillok compare gold.json baseline.json candidate.json --format text"})
final class CompareCommand extends ScoringCommand {
    @Parameters(
            index = "1",
            paramLabel = "BASELINE",
            description = "Predictions in FactCircuit's layout, with their run and usage.")
    Path baseline = Terminal.STANDARD;

    @Parameters(index = "2", paramLabel = "CANDIDATE", description = "The same, on the same model, corpus and budget.")
    Path candidate = Terminal.STANDARD;

    @Override
    List<Path> inputs() {
        return List.of(gold, baseline, candidate);
    }

    @Override
    Scorecard score(Evaluation evaluation, Bootstrap bootstrap) {
        return evaluation.compare(gold, baseline, candidate, terminal().in(), bootstrap);
    }
}
