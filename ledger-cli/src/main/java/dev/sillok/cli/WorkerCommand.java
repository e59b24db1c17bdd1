package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Caps;
import dev.sillok.ledger.Refusal;
import dev.sillok.server.worker.Worker;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = {"Judge the claims that are queued in PostgreSQL.", "Any number of workers can share a ledger."},
        footer = {"", "Example: sillok worker --ledger \"jdbc:postgresql://db.example.org/sillok?user=sillok\""})
final class WorkerCommand extends Subcommand {
    @Option(
            names = "--lease",
            paramLabel = "SECONDS",
            description = "How long a worker may be silent before others take over (default: ${DEFAULT-VALUE}).")
    int lease = Worker.LEASE_SECONDS;

    @Option(
            names = "--grace",
            paramLabel = "SECONDS",
            description = "For the judge's answers to arrive when it stops (default: ${DEFAULT-VALUE}).")
    int grace = Worker.GRACE_SECONDS;

    @Mixin
    CheckingOptions checking = new CheckingOptions();

    @Override
    void configure(Settings settings) {
        JudgeOptions judge = checking.judge;
        if (judge.fresh || judge.modelCalls != Caps.NONE.calls() || judge.tokens != Caps.NONE.tokens()) {
            throw new Refusal(
                    "--fresh, --max-model-calls and --max-tokens belong to a run: give them where it is submitted");
        }
        checking.configure(settings);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Asking to stop cannot fail.
    Exit run(Sillok sillok, Output out) {
        var options = new Worker.Options(lease, grace, terminal()::say);
        var unfit = new CompletableFuture<@Nullable Void>();
        try (Worker worker = Worker.start(sillok, options, () -> unfit.complete(null));
                var stop = new Stop()) {
            unfit.thenRun(stop::ask);
            stop.await();
            worker.checkFailure();
        }
        return Exit.OK;
    }
}
