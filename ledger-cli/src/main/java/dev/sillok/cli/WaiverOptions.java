package dev.sillok.cli;

import dev.sillok.Settings;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command whose run can take in a file's waivers. */
final class WaiverOptions {
    @Option(
            names = "--waivers",
            paramLabel = "FILE",
            description = "Take in this file's waivers, if a reviewer in SILLOK_REVIEWERS signed them.")
    @Nullable
    Path file;

    void configure(Settings settings) {
        Optional.ofNullable(file).ifPresent(settings::waivers);
    }
}
