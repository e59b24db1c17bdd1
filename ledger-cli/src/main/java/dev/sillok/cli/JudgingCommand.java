package dev.sillok.cli;

import dev.sillok.Settings;
import picocli.CommandLine.Mixin;

/** A command that needs a judge. */
abstract class JudgingCommand extends RunningCommand {
    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Override
    final void configure(Settings settings) {
        judge.configure(settings);
    }
}
