package dev.sillok.cli;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.report.Report;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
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

    Exit judge(Report report, Terminal terminal) {
        int failing = report.failing(failOn).size();
        if (failing > 0) {
            terminal.say("Gate failed by %s of %s (--fail-on %s)."
                    .formatted(failing, Words.count(report.claims().size(), "claim"), Words.join(failOn)));
        }
        Optional<String> shortfall = report.shortfall();
        shortfall.ifPresent(why -> terminal.say("Incomplete: " + why + "."));
        if (shortfall.isPresent()) {
            return Exit.INCOMPLETE;
        }
        return failing > 0 ? Exit.FAILED : Exit.OK;
    }
}
