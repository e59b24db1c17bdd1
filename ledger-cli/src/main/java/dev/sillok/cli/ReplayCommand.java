package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.ledger.Words;
import dev.sillok.replay.Replay;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = {
            "Reproduce a run's report from the ledger alone.",
            "The bytes are compared with those that the run issued."
        },
        footer = {"", "Example: sillok replay latest --execute --ledger bundle/"})
final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Option(names = "--execute", description = "Also run the loop again on the recorded inputs, with no model.")
    boolean execute;

    @Override
    List<Format> formats() {
        return List.of(Format.values());
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        Replay replay = execute ? sillok.execute(run) : sillok.replay(run);
        out.report(replay.report(), false);
        out.flush();
        return exit(replay.outcome(), replay.findings(), terminal());
    }

    static Exit exit(Replay.Outcome outcome, List<String> findings, Terminal terminal) {
        findings.forEach(finding -> terminal.say(Words.of(outcome) + ": " + finding));
        return switch (outcome) {
            case IDENTICAL -> Exit.OK;
            case DIFFERS -> Exit.FAILED;
            case INCOMPLETE -> Exit.INCOMPLETE;
        };
    }
}
