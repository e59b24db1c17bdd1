package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.gates.AnswersReport;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.GateCheck;
import dev.sillok.gates.Policy;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.AnswerGate;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.View;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = {"Print a run's report, as issued or under other merges.", "It writes nothing to the ledger."},
        footer = {"", "Example: sillok report latest --format md --output report.md"})
final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Option(
            names = "--at",
            paramLabel = "WHEN",
            description = "A position, a time, or latest (default: where the run closed).")
    @Nullable
    At at;

    @Option(
            names = "--confirm",
            paramLabel = "MERGE",
            description = "Show the alternate with this merge confirmed. May be repeated.")
    Set<String> confirm = new HashSet<>();

    @Option(names = "--reject", paramLabel = "MERGE", description = "The same with it rejected.")
    Set<String> reject = new HashSet<>();

    @Option(names = "--on", paramLabel = "DATE", description = "Ask a coherence run about one day.")
    @Nullable
    LocalDate on;

    @Option(names = "--all", description = ALL)
    boolean all;

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    ShareOptions share = new ShareOptions();

    @Override
    List<Format> formats() {
        return List.of(Format.values());
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        RunReport report = sillok.project(run, new View(at, confirm, reject, on));
        Policy policy = gate.policy();
        if (share.isSet()) {
            return byShare(sillok, report, policy, out);
        }
        // The bytes stay as they were issued, but a gate is a question about now.
        GateCheck.Outcome outcome =
                at == null ? sillok.hold(report, policy) : sillok.hold(report, policy, report.waivers());
        out.report(report, all);
        out.flush();
        // A look back at a run in progress has done what was asked, unless it is to pass a gate.
        return at != null && !report.closed() && !policy.isSet()
                ? Exit.OK
                : gate.exit(outcome, report, out.isOnScreen(), terminal());
    }

    private Exit byShare(Sillok sillok, RunReport report, Policy policy, Output out) {
        if (!(report instanceof Report check) || check.answers() == null) {
            throw new Refusal(
                    "--min-passed and --abstentions are for a run of answers, and run " + report.run() + " is not one");
        }
        if (share.minPassed == null
                || policy.gates() != null
                || policy.failOnFindings()
                || !policy.failOnWorld().isEmpty()) {
            throw new Refusal("give --min-passed with no other gate than --fail-on and --abstentions");
        }
        AnswerGate asked = share.gate(policy.failOn(), check.answers().gate());
        AnswersReport answers =
                at == null ? sillok.answers().hold(check, asked) : AnswersReport.of(check, asked, new Concerns(check));
        out.report(report, all);
        out.flush();
        return ShareOptions.exit(answers, terminal());
    }
}
