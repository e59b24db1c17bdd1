package dev.sillok.cli;

import dev.sillok.run.Submission;
import picocli.CommandLine.Command;

@Command(
        name = "risk",
        description = "Assess a claim's provenance in one pass, with all of its case's sources in hand.",
        footer = {"", "Example: sillok risk case.json"})
final class RiskCommand extends TraceCommand {
    @Override
    Submission submission() {
        return super.submission().inOnePass();
    }
}
