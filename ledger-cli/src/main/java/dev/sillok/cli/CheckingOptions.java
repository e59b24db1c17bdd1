package dev.sillok.cli;

import dev.sillok.Settings;
import picocli.CommandLine.Mixin;

/** What every command that checks claims takes: its judge, and how it fetches. */
final class CheckingOptions {
    @Mixin
    JudgeOptions judge = new JudgeOptions();

    @Mixin
    FetchOptions fetch = new FetchOptions();

    void configure(Settings settings) {
        judge.configure(settings);
        settings.fetching(fetch::configure);
    }
}
