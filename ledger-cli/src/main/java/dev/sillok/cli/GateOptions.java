package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.circuit.Verdict;
import dev.sillok.gates.Concern;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.input.GatesFile;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Turns a report into an exit code. */
final class GateOptions {
    private static final int LINES_SHOWN = 50;

    @Option(
            names = "--fail-on",
            paramLabel = "WHAT",
            split = ",",
            converter = Converters.FailOn.class,
            completionCandidates = Converters.FailOn.class,
            description =
                    "Exit 1 for these verdicts or rules of findings, or for any, and for a claim that was not checked: contradicted, dangling_citation, ...")
    List<String> failOn = new ArrayList<>();

    @Option(
            names = "--fail-on-world",
            paramLabel = "VERDICT",
            split = ",",
            description = "The same for the world verdict.")
    Set<Verdict> failOnWorld = new LinkedHashSet<>();

    @Option(names = "--fail-on-findings", description = "Exit 1 if a finding holds, as the merges stand.")
    boolean failOnFindings;

    @Option(
            names = "--gates",
            paramLabel = "FILE",
            description = "Hold a check to this file's thresholds, which go on record before it.")
    @Nullable
    Path gates;

    private @Nullable Policy policy;

    /** The gates file is read once, so what judges a run is what was registered. */
    Policy policy() {
        if (policy == null) {
            policy = new Policy(failOn, failOnWorld, failOnFindings, gates == null ? null : GatesFile.forCheck(gates));
        }
        return policy;
    }

    void configure(Settings settings) {
        Optional.ofNullable(policy().gates()).ifPresent(settings::gates);
    }

    /**
     * The last line says how the command ends.
     *
     * @param shown whether the report is on the same screen, where a list of its faults would only push it off
     */
    Exit exit(GateCheck.Outcome outcome, RunReport report, boolean shown, Terminal terminal) {
        Optional.ofNullable(outcome.skipped()).ifPresent(skipped -> terminal.say("note: " + skipped));
        outcome.waived().forEach(waiver -> terminal.say("note: " + Escapes.terminal(waiver.text())));
        for (GateCheck.Failure failure : outcome.failures()) {
            terminal.say("Gate failed by " + failure.summary() + ".");
            if (!shown) {
                list(failure.concerns(), terminal);
            }
        }
        if (exit(report, terminal) != Exit.OK) {
            return Exit.INCOMPLETE;
        }
        if (!outcome.passed()) {
            if (!shown) {
                terminal.say("The gate failed.");
            }
            return Exit.FAILED;
        }
        if (policy().isSet()) {
            terminal.say("The gate passed.");
        }
        return Exit.OK;
    }

    private static void list(List<Concern> concerns, Terminal terminal) {
        concerns.stream().limit(LINES_SHOWN).forEach(concern -> terminal.say("  " + Escapes.terminal(concern.line())));
        if (concerns.size() > LINES_SHOWN) {
            terminal.say("  and " + (concerns.size() - LINES_SHOWN) + " more, which the report has");
        }
    }

    /** With no gate, only an incomplete run fails. */
    static Exit exit(RunReport report, Terminal terminal) {
        Optional<String> shortfall = report.shortfall();
        shortfall.ifPresent(why -> terminal.say("Incomplete: " + why + "."));
        return shortfall.isPresent() ? Exit.INCOMPLETE : Exit.OK;
    }
}
