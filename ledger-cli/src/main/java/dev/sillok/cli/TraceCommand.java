package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.input.CaseFiles;
import dev.sillok.report.Report;
import dev.sillok.run.Submission;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trace",
        description = "Follow a claim to its origin, and say whether it happened.",
        footer = {"", "Example: sillok trace case.json"})
class TraceCommand extends JudgingCommand {
    @Parameters(paramLabel = "CASE", description = "A case file, or - for standard input.")
    Path file = Path.of("");

    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose claim this is.")
    @Nullable
    String subject;

    @Option(names = "--offline", description = "Fetch no source.")
    boolean offline;

    @Override
    final List<Path> inputs() {
        return List.of(file);
    }

    Submission submission() {
        return CaseFiles.read(file, terminal().in());
    }

    @Override
    final Report issue(Sillok sillok) {
        return subject == null ? sillok.check(submission()) : sillok.check(submission(), subject);
    }
}
