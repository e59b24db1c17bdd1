package dev.sillok.cli;

import dev.sillok.format.Format;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that every command takes, before or after its name. */
final class Globals {
    @Option(
            names = "--ledger",
            paramLabel = "DIR|URL",
            scope = CommandLine.ScopeType.INHERIT,
            description =
                    "A folder, a jdbc:postgresql:// URL, or a bundle to read (default: $SILLOK_LEDGER or .sillok).")
    @Nullable
    String ledger;

    @Option(
            names = "--actor",
            paramLabel = "NAME",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Who reads and signs (default: the first actor whose key is at hand).")
    @Nullable
    String actor;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            scope = CommandLine.ScopeType.INHERIT,
            description = "text or json; for a report, also md, html, sarif, junit or csv.")
    @Nullable
    Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Write the result here, in place of standard output.")
    @Nullable
    Path output;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;
}
