package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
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
        boolean cancelled = sillok.serving().run(id).orElseThrow().cancelled();
        if (!cancelled) {
            throw new Refusal("run " + id + " is not a check that is still open");
        }
        out.print(
                Map.of("run", id),
                "Run %s is cancelled. If nothing is judging it, `sillok resume %<s` closes it.\n".formatted(id));
        return Exit.OK;
    }
}
