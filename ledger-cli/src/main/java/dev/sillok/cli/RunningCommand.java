package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.gates.Review;
import dev.sillok.report.RunReport;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that takes a run to its report, prints that, and holds it to its gate. */
abstract class RunningCommand extends Subcommand {
    /** The place in the help of an option that comes before those which these commands share. */
    static final int FIRST = -2;

    @Option(names = "--all", description = ALL)
    boolean all;

    @Mixin
    GateOptions gate = new GateOptions();

    @Mixin
    WaiverOptions waivers = new WaiverOptions();

    @Override
    void configure(Settings settings) {
        waivers.configure(settings);
    }

    abstract RunReport issue(Sillok sillok);

    @Override
    final List<Format> formats() {
        return List.of(Format.values());
    }

    @Override
    final Exit run(Sillok sillok, Output out) {
        long start = System.nanoTime();
        RunReport report = issue(sillok);
        out.report(report, all);
        out.flush();
        terminal().say(took(start, sillok, report));
        return exit(sillok, report, out);
    }

    Exit exit(Sillok sillok, RunReport report, Output out) {
        if (!gate.policy().isSet() && Review.of(report).standing() == Review.Standing.FAIL) {
            terminal().say("No gate was asked for, so this exits 0. `--fail-on any` is one.");
        }
        return gate.exit(sillok.hold(report, gate.policy()), report, out.isOnScreen(), terminal());
    }

    static String took(long startNanos, Sillok sillok, RunReport report) {
        return String.format(
                Locale.ROOT,
                "\nTook %.1f s. The report is in the ledger at %s; `sillok report %s --format html` (or md, text or json) prints it.",
                (System.nanoTime() - startNanos) / 1e9,
                sillok.location(),
                report.run());
    }
}
