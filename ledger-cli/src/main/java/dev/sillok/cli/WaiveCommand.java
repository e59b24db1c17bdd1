package dev.sillok.cli;

import static java.util.stream.Collectors.joining;

import dev.sillok.Sillok;
import dev.sillok.format.wording.Headline;
import dev.sillok.gates.Review;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.report.At;
import dev.sillok.report.View;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Escapes;
import dev.sillok.run.waiver.Reviewers;
import dev.sillok.run.waiver.SignedWaiver;
import java.nio.file.Path;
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
            "That holds for this report while the evidence stays the same. It changes no verdict."
        },
        footer = {
            "",
            "Example: sillok waive latest 3fa85f64c1d2 --reason \"Confirmed by telephone.\" --until 2030-06-30"
        })
final class WaiveCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RUN", description = RUN)
    String run = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "ID",
            description = "The id of a finding, or of a claim with its findings.")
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

    @Option(names = "--waivers", paramLabel = "FILE", description = "Sign into this file, and not into the ledger.")
    @Nullable
    Path file;

    @Option(names = "--reviewer", paramLabel = "NAME", description = "The name that you sign that file under.")
    @Nullable
    String reviewer;

    @Override
    Exit run(Sillok sillok, Output out) {
        if (withdraw && until != null) {
            throw new Refusal("give --until or --withdraw, not both");
        }
        if ((file == null) != (reviewer == null)) {
            throw new Refusal("--waivers FILE and --reviewer NAME go together");
        }
        String id = sillok.id(run);
        if (withdraw) {
            List<String> findings = file == null || reviewer == null
                    ? sillok.withdraw(id, ids, reason)
                    : sillok.withdrawFrom(file, reviewer, id, ids, reason);
            out.print(
                    new TreeMap<>(Map.of("run", id, "withdrawn", findings)),
                    "No longer waived: " + String.join(", ", findings) + ".\n");
        } else if (file != null && reviewer != null) {
            List<SignedWaiver> signed = sillok.waiveInto(file, reviewer, id, ids, reason, until);
            String entry = Reviewers.entry(reviewer, signed.get(0).key());
            out.print(
                    new TreeMap<>(Map.of("run", id, "waivers", signed, "reviewer", entry)),
                    "Signed %s into %s. A check with --waivers counts that if %s has:\n%s\n"
                            .formatted(
                                    Words.count(signed.size(), "waiver"),
                                    Escapes.terminal(file.toString()),
                                    Reviewers.VARIABLE,
                                    entry));
        } else {
            List<Waiver> waivers = sillok.waive(id, ids, reason, until);
            out.print(
                    new TreeMap<>(Map.of("run", id, "waivers", waivers)),
                    waivers.stream()
                            .map(waiver -> Escapes.terminal(waiver.text()) + "\n")
                            .collect(joining()));
        }
        if (file == null) {
            out.flush();
            terminal()
                    .say("Now: "
                            + Headline.of(Review.of(sillok.project(id, View.at(At.LATEST)), Instant.now()))
                                    .line());
        }
        return Exit.OK;
    }
}
