package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.audit.Why;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = {"Trace one verdict back to its sources.", "Each step has its actor and time."},
        footer = {"", "Example: sillok why latest c2"})
final class WhyCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RUN", description = RUN)
    String run = "";

    @Parameters(index = "1", paramLabel = "CLAIM", description = "The claim's id.")
    String claim = "";

    @Override
    Exit run(Sillok sillok, Output out) {
        Why why = sillok.audit().why(run, claim);
        out.print(why, why.text());
        return Exit.OK;
    }
}
