package dev.sillok.cli;

import dev.sillok.circuit.Budget;
import picocli.CommandLine.Option;

/** What each claim may spend. */
final class BudgetOptions {
    @Option(names = "--max-rounds", paramLabel = "N", description = "For each claim (default: ${DEFAULT-VALUE}).")
    int rounds = Budget.DEFAULT.rounds();

    @Option(names = "--max-documents", paramLabel = "N", description = "For each claim (default: ${DEFAULT-VALUE}).")
    int documents = Budget.DEFAULT.documents();

    @Option(
            names = "--max-calls",
            paramLabel = "N",
            description = "To the judge, for each claim (default: ${DEFAULT-VALUE}).")
    int calls = Budget.DEFAULT.calls();

    @Option(names = "--max-seconds", paramLabel = "N", description = "For each claim (default: ${DEFAULT-VALUE}).")
    int seconds = Budget.DEFAULT.seconds();

    Budget budget() {
        return new Budget(rounds, documents, calls, seconds);
    }
}
