package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.transparency.VerifierKey;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fork",
        description = {
            "Give a restored or copied ledger an origin of its own.",
            "A ledger that was restored, copied or replaced takes no commit until then."
        },
        footer = {"", "Example: sillok fork --reason \"restored from Monday's backup\""})
final class ForkCommand extends Subcommand {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the record.")
    String reason = "no reason given";

    @Option(
            names = "--lost-keys",
            description = "No operator's key is left: revoke every actor, and go on with new ones. Verifiers are told.")
    boolean lostKeys;

    @Override
    Exit run(Sillok sillok, Output out) {
        VerifierKey key =
                lostKeys ? sillok.keeper().adopt(reason) : sillok.keeper().fork(reason);
        out.print(Map.of("key", key.toString()), "Forked. Checkpoints are from here on signed by " + key + "\n");
        return Exit.OK;
    }
}
