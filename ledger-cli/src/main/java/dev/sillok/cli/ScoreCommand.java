package dev.sillok.cli;

import dev.sillok.Evaluation;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.Scorecard;
import dev.sillok.input.evaluation.GoldFile;
import dev.sillok.ledger.Refusal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "score",
        description = {
            "Score a run, or a file of predictions, against gold.",
            "It prints JSON by default, and records nothing."
        },
        footer = {"", "Example: sillok score gold.jsonl --run latest --format text"})
final class ScoreCommand extends ScoringCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PREDICTIONS",
            description = "In FactCircuit's layout, as the gold must then be.")
    @Nullable
    Path predictions;

    @Option(names = "--run", paramLabel = "RUN", description = RUN)
    @Nullable
    String run;

    @Override
    List<Path> inputs() {
        return predictions == null ? List.of(gold) : List.of(gold, predictions);
    }

    @Override
    Scorecard score(Evaluation evaluation, Bootstrap bootstrap) {
        if (predictions != null && run == null) {
            return evaluation.score(gold, predictions, terminal().in());
        }
        if (predictions == null && run != null) {
            return evaluation.score(GoldFile.read(gold, terminal().in()), run, bootstrap);
        }
        throw new Refusal("give either a file of PREDICTIONS or --run RUN");
    }
}
