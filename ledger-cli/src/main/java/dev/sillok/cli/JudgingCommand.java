package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.Report;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code check} and {@code resume} share: a judge, then a report and its gate. */
abstract class JudgingCommand extends Subcommand {
    @Mixin
    Gate gate = new Gate();

    @Option(names = "--judge", paramLabel = "JUDGE", description = "local: an entailment model run in this process.")
    String judge = "local";

    @Option(names = "--model", paramLabel = "MODEL", description = "default, fast, a folder, or OWNER/NAME.")
    @Nullable
    String model;

    abstract Report judge(Sillok sillok);

    @Override
    final void configure(Settings settings) {
        if (!judge.equalsIgnoreCase("local")) {
            throw new Refusal("--judge: there is no judge '" + judge + "'; this release has local");
        }
        Optional.ofNullable(model).ifPresent(settings::model);
    }

    @Override
    final boolean printsReport() {
        return true;
    }

    @Override
    final Exit run(Sillok sillok, Output out) {
        long start = System.nanoTime();
        Report report = judge(sillok);
        out.report(report);
        out.flush();
        terminal()
                .say(String.format(
                        Locale.ROOT,
                        "%nTook %.1f s. The report is in the ledger at %s; `sillok report %s --format md` (or text, or json) prints it.",
                        (System.nanoTime() - start) / 1e9,
                        sillok.path(),
                        report.run()));
        return gate.judge(report, terminal());
    }
}
