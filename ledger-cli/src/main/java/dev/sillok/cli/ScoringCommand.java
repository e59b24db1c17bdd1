package dev.sillok.cli;

import dev.sillok.Evaluation;
import dev.sillok.Sillok;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.Scorecard;
import dev.sillok.format.Format;
import dev.sillok.ledger.Refusal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that holds answers to gold. It prints JSON unless it is asked for text, as FactCircuit's scripts expect. */
abstract class ScoringCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "GOLD", description = "The right answers, or - for standard input.")
    Path gold = Terminal.STANDARD;

    @Option(
            names = "--bootstrap-samples",
            paramLabel = "N",
            description = "Draws for each interval: 20 to 10,000 (default: 500).")
    int samples = Bootstrap.USUAL.samples();

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the draws (default: 0).")
    BigInteger seed = Bootstrap.USUAL.seed();

    abstract Scorecard score(Evaluation evaluation, Bootstrap bootstrap);

    @Override
    final List<Format> formats() {
        return List.of(Format.JSON, Format.TEXT);
    }

    @Override
    final Exit run(Sillok sillok, Output out) {
        if (inputs().stream().filter(Terminal.STANDARD::equals).count() > 1) {
            throw new Refusal("only one of the files can come from standard input");
        }
        Scorecard score = score(sillok.evaluation(), new Bootstrap(samples, seed));
        out.print(score, score.text());
        out.flush();
        if (out.isJson() && terminal().interactive()) {
            note("--format text prints this as a table");
        }
        return Exit.OK;
    }
}
