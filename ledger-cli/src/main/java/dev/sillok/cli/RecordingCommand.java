package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Sillok;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "recording",
        description = {"Print a language model's replies to a run.", "These are the JSON Lines that --recording reads."
        },
        footer = {"", "Example: sillok recording latest -o replies.jsonl"})
final class RecordingCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Override
    Exit run(Sillok sillok, Output out) {
        out.write(sillok.recording(run).lines().getBytes(UTF_8));
        return Exit.OK;
    }
}
