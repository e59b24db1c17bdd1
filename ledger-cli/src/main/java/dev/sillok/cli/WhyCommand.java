package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.audit.Why;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = {
            "Say why a claim has its verdict, or a finding holds.",
            "It names who submitted it, what each source said, and who decided."
        },
        footer = {"", "Example: sillok why latest c2"})
final class WhyCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RUN", description = RUN)
    String run = "";

    @Parameters(index = "1", paramLabel = "ID", description = "The id of a claim or a finding.")
    String claim = "";

    @Option(names = "--tree", description = "Also draw every step, with its entry.")
    boolean tree;

    @Override
    Exit run(Sillok sillok, Output out) {
        Why why = sillok.audit().why(run, claim);
        out.print(why, why.text(tree));
        return Exit.OK;
    }
}
