package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.ledger.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code check} and {@code resume} share: a judge. */
abstract class JudgingCommand extends RunningCommand {
    @Option(names = "--judge", paramLabel = "JUDGE", description = "local: an entailment model run in this process.")
    String judge = "local";

    @Option(names = "--model", paramLabel = "MODEL", description = "default, fast, a folder, or OWNER/NAME.")
    @Nullable
    String model;

    @Override
    final void configure(Settings settings) {
        if (!judge.equalsIgnoreCase("local")) {
            throw new Refusal("--judge: there is no judge '" + judge + "'; this release has local");
        }
        Optional.ofNullable(model).ifPresent(settings::model);
    }
}
