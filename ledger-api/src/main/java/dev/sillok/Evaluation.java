package dev.sillok;

import dev.sillok.app.runs.RunReader;
import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.Entrant;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.Comparison;
import dev.sillok.evaluation.score.RunScore;
import dev.sillok.evaluation.score.Scorecard;
import dev.sillok.evaluation.score.TargetScore;
import dev.sillok.input.evaluation.GoldFile;
import dev.sillok.input.evaluation.PredictionFile;
import dev.sillok.report.Report;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunState;
import java.io.InputStream;
import java.nio.file.Path;

/** Holds runs and files of predictions to gold. It records nothing. A file that is named {@code -} is read from stdin. */
public final class Evaluation {
    private final RunReader reader;

    Evaluation(RunReader reader) {
        this.reader = reader;
    }

    /** Both files are in FactCircuit's layout. It needs no ledger. */
    public TargetScore score(Path gold, Path predictions, InputStream stdin) {
        AnswerKey.Targets targets = GoldFile.targets(gold, stdin);
        return TargetScore.of(targets.kind(), PredictionFile.read(predictions, stdin, targets));
    }

    /** The report as the run issued it. {@link GoldFile} reads the gold. */
    public Scorecard score(AnswerKey gold, String run, Bootstrap bootstrap) {
        RunHistory history = reader.named(run);
        RunState state = history.state();
        state.opened();
        return RunScore.of(gold, (Report) reader.atClose(history), state, bootstrap);
    }

    /** All three files are in FactCircuit's layout. It needs no ledger. */
    public Comparison compare(Path gold, Path baseline, Path candidate, InputStream stdin, Bootstrap bootstrap) {
        AnswerKey.Targets targets = GoldFile.targets(gold, stdin);
        Entrant before = PredictionFile.entrant(baseline, stdin, targets, null);
        Entrant after = PredictionFile.entrant(candidate, stdin, targets, before);
        return Comparison.of(targets.kind(), before, after, bootstrap);
    }
}
