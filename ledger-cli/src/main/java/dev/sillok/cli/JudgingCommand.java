package dev.sillok.cli;

import dev.sillok.Settings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that needs a judge. */
abstract class JudgingCommand extends RunningCommand {
    @Mixin
    CheckingOptions checking = new CheckingOptions();

    @Option(
            names = "--workers",
            description = "Have `sillok worker` processes judge the claims, and wait for their report.")
    boolean workers;

    @Override
    void configure(Settings settings) {
        super.configure(settings);
        checking.configure(settings.workers(workers));
        gate.configure(settings);
    }
}
