package dev.sillok.cli;

import dev.sillok.Settings;
import picocli.CommandLine.Mixin;

/** A command that needs a judge. */
abstract class JudgingCommand extends RunningCommand {
    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Mixin
    FetchOptions fetch = new FetchOptions();

    @Override
    void configure(Settings settings) {
        judge.configure(settings);
        settings.fetching(fetch::configure);
        gate.configure(settings);
    }
}
