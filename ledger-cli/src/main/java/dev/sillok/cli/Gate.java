package dev.sillok.cli;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.Finding;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Turns a report into an exit code. */
final class Gate {
    @Option(
            names = "--fail-on",
            paramLabel = "VERDICT",
            split = ",",
            description =
                    "Exit 1 if a claim has one of these verdicts, or was not checked: partial, contradicted, conflicting, unresolved.")
    Set<Verdict> failOn = new LinkedHashSet<>();

    @Option(
            names = "--fail-on-world",
            paramLabel = "VERDICT",
            split = ",",
            description = "The same for the world verdict.")
    Set<Verdict> failOnWorld = new LinkedHashSet<>();

    @Option(names = "--fail-on-findings", description = "Exit 1 if a finding holds, as the merges stand.")
    boolean failOnFindings;

    static Refusal noVerdicts() {
        return new Refusal("--fail-on: a coherence run has no verdicts; its gate is --fail-on-findings");
    }

    boolean isSet() {
        return failOnFindings || isOnVerdicts();
    }

    boolean isOnVerdicts() {
        return !failOn.isEmpty() || !failOnWorld.isEmpty();
    }

    Exit judge(RunReport report, Terminal terminal) {
        boolean failed = false;
        if (report instanceof Report check) {
            failed = fails(check.failing(failOn), check, "--fail-on " + Words.join(failOn), terminal);
            failed |= fails(
                    check.failingInTheWorld(failOnWorld),
                    check,
                    "--fail-on-world " + Words.join(failOnWorld),
                    terminal);
        }
        if (failOnFindings
                && (!report.flags().isEmpty()
                        || Stream.concat(
                                        report.findings().stream(),
                                        report.coherence().moreFindings())
                                .anyMatch(Finding::holds))) {
            failed = true;
            terminal.say("Gate failed: a finding holds (--fail-on-findings).");
        }
        Optional<String> shortfall = report.shortfall();
        shortfall.ifPresent(why -> terminal.say("Incomplete: " + why + "."));
        if (shortfall.isPresent()) {
            return Exit.INCOMPLETE;
        }
        return failed ? Exit.FAILED : Exit.OK;
    }

    private static boolean fails(List<ClaimResult> failing, Report report, String gate, Terminal terminal) {
        if (!failing.isEmpty()) {
            terminal.say("Gate failed by %s of %s (%s)."
                    .formatted(failing.size(), Words.count(report.claims().size(), "claim"), gate));
        }
        return !failing.isEmpty();
    }
}
