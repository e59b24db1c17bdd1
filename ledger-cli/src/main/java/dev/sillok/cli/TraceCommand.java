package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.Report;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Pages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trace",
        description = "Follow a claim to its origin, and say whether it happened.",
        footer = {"", "Example: sillok trace https://news.example/story --claim \"The quay reopened in May.\""})
final class TraceCommand extends JudgingCommand {
    @Parameters(paramLabel = "CASE|URL", description = "A case file, - for standard input, or the page to start from.")
    String start = "";

    @Option(
            names = "--claim",
            order = FIRST,
            paramLabel = "TEXT",
            description = "A claim on the page (default: its headline or lead). May be repeated.")
    List<String> claims = new ArrayList<>();

    @Option(
            names = "--follow",
            description = "Fetch the links that a case file has no version of, as is always done from a URL.")
    boolean follow;

    @Option(names = "--subject", paramLabel = "NAME", description = "The actor whose claim this is.")
    @Nullable
    String subject;

    @Override
    void configure(Settings settings) {
        super.configure(settings.follow(follow));
    }

    @Override
    List<Path> inputs() {
        return NamedSources.of(List.of(start)).paths();
    }

    @Override
    Report issue(Sillok sillok) {
        return sillok.check(submission(sillok), subject);
    }

    private Submission submission(Sillok sillok) {
        if (Pages.isWeb(start)) {
            return sillok.tracing(start, claims);
        }
        if (!claims.isEmpty()) {
            throw new Refusal(
                    "--claim goes with a URL, and a case file has its own claims. To trace through saved pages, run `sillok check --claim TEXT --sources FOLDER`");
        }
        return CaseFiles.read(Path.of(start), terminal().in());
    }
}
