package dev.sillok.cli;

import static java.util.stream.Collectors.joining;

import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Escapes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "waive",
        description = {
            "Let findings pass a gate.",
            "That holds in this run and in its subject's later ones. It changes no verdict."
        },
        footer = {
            "",
            "Example: sillok waive latest 3fa85f64c1d2 --reason \"Confirmed by telephone.\" --until 2030-06-30"
        })
final class WaiveCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RUN", description = RUN)
    String run = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "ID", description = "The id of a finding, or of a claim.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--reason", paramLabel = "TEXT", required = true, description = "Why, for the record.")
    String reason = "";

    @Option(
            names = "--until",
            paramLabel = "TIME",
            converter = Converters.End.class,
            description = "When it lapses (default: never).")
    @Nullable
    Instant until;

    @Option(names = "--withdraw", description = "Take the waivers back, in every run that has them.")
    boolean withdraw;

    @Override
    Exit run(Sillok sillok, Output out) {
        if (withdraw && until != null) {
            throw new Refusal("give --until or --withdraw, not both");
        }
        String id = sillok.id(run);
        if (withdraw) {
            List<String> findings = sillok.withdraw(id, ids, reason);
            out.print(
                    new TreeMap<>(Map.of("run", id, "withdrawn", findings)),
                    "No longer waived: " + String.join(", ", findings) + ".\n");
        } else {
            List<Waiver> waivers = sillok.waive(id, ids, reason, until);
            out.print(
                    new TreeMap<>(Map.of("run", id, "waivers", waivers)),
                    waivers.stream()
                            .map(waiver -> Escapes.terminal(waiver.text()) + "\n")
                            .collect(joining()));
        }
        return Exit.OK;
    }
}
