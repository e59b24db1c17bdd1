package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Sillok;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "respond",
        description = {"Put a subject's or a reviewer's word on the record.", "It changes no verdict."},
        footer = {"", "Example: sillok respond latest --claim c2 \"The figure was corrected in May.\" --actor subject"})
final class RespondCommand extends Subcommand {
    private static final int MAX_BYTES = 1 << 20;

    @Parameters(index = "0", paramLabel = "RUN", description = RUN)
    String run = "";

    @Parameters(index = "1", paramLabel = "TEXT", description = "What there is to say, or - for standard input.")
    String text = "";

    @Option(names = "--claim", paramLabel = "ID", description = "The claim that it is about (default: the whole run).")
    @Nullable
    String claim;

    @Override
    Exit run(Sillok sillok, Output out) {
        String id = sillok.respond(
                run,
                claim,
                text.equals("-") ? new String(terminal().read(Terminal.STANDARD, MAX_BYTES), UTF_8).strip() : text);
        out.print(Map.of("run", id), "Recorded. `sillok report " + id + " --at latest` shows it.\n");
        return Exit.OK;
    }
}
