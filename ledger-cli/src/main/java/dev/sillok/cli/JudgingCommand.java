package dev.sillok.cli;

import dev.sillok.Settings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that needs a judge. */
abstract class JudgingCommand extends RunningCommand {
    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Mixin
    FetchOptions fetch = new FetchOptions();

    @Option(
            names = "--workers",
            description = "Have `sillok worker` processes judge the claims, and wait for their report.")
    boolean workers;

    @Override
    void configure(Settings settings) {
        judge.configure(settings.workers(workers));
        settings.fetching(fetch::configure);
        gate.configure(settings);
    }
}
