package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.views.RunSummary;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "cancel",
        description = {
            "Give up the claims of a run that are still open.",
            "It reaches the run wherever it is being judged."
        },
        footer = {"", "Example: sillok cancel latest"})
final class CancelCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Override
    Exit run(Sillok sillok, Output out) {
        String id = sillok.id(run);
        sillok.serving().cancel(id);
        RunSummary summary = sillok.serving().run(id).orElseThrow();
        if (!summary.cancelled()) {
            throw new Refusal("run " + id + " has finished, so there is nothing to cancel");
        }
        out.print(
                Map.of("run", id),
                (summary.issued()
                                ? "Run %s is cancelled and closed. `sillok report %<s` shows how far it came.\n"
                                : "Run %s is cancelled. If nothing is working on it, `sillok resume %<s` closes it.\n")
                        .formatted(id));
        return Exit.OK;
    }
}
