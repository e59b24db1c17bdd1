package dev.sillok.cli;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.Finding;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import java.util.LinkedHashSet;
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

    @Option(names = "--fail-on-findings", description = "Exit 1 if a coherence finding holds, as the merges stand.")
    boolean failOnFindings;

    static Refusal noVerdicts() {
        return new Refusal("--fail-on: a coherence run has no verdicts; its gate is --fail-on-findings");
    }

    boolean isSet() {
        return failOnFindings || !failOn.isEmpty();
    }

    Exit judge(RunReport report, Terminal terminal) {
        boolean failed = false;
        if (report instanceof Report check && !check.failing(failOn).isEmpty()) {
            failed = true;
            terminal.say("Gate failed by %s of %s (--fail-on %s)."
                    .formatted(
                            check.failing(failOn).size(),
                            Words.count(check.claims().size(), "claim"),
                            Words.join(failOn)));
        }
        if (failOnFindings
                && Stream.concat(report.findings().stream(), report.coherence().moreFindings())
                        .anyMatch(Finding::holds)) {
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
}
