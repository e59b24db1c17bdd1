package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.report.Report;
import dev.sillok.run.Submission;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that submits claims to be traced. */
abstract class TracingCommand extends JudgingCommand {
    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose claim this is.")
    @Nullable
    String subject;

    abstract Submission submission(Sillok sillok);

    @Override
    final Report issue(Sillok sillok) {
        return subject == null ? sillok.check(submission(sillok)) : sillok.check(submission(sillok), subject);
    }
}
