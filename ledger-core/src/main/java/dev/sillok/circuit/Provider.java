package dev.sillok.circuit;

import java.util.List;
import java.util.Set;

/** Brings a traced claim its sources, in answer to the tasks that its case issues. */
public interface Provider {
    /** For a check, whose sources are all in hand. */
    Provider NONE = request -> new Delivery(List.of(), List.of(), false);

    enum Action {
        /** Get the page at a URL. */
        FETCH,
        /** Look for a named source, or for the claim's origin. */
        SEARCH,
        /** Read a source that is in hand against the claim. The loop does this itself. */
        REANALYSE
    }

    /** @param locator a URL, a name, or the claim */
    record Task(int number, Action action, String locator) {}

    /**
     * @param intake counts from 1
     * @param last whether the budget allows no further one
     * @param capacity how many more sources the case may take
     * @param held those that it has
     */
    record Request(int intake, boolean last, List<Task> tasks, int capacity, Set<Integer> held) {}

    enum Status {
        RETURNED,
        UNAVAILABLE,
        BUDGET_EXHAUSTED
    }

    /** @param snapshots those that answer it: some if it is returned, and otherwise none */
    record Receipt(Task task, Status status, List<Integer> snapshots) {}

    /**
     * @param receipts one for each task
     * @param snapshots all that arrive, asked for or not
     * @param more whether anything is still to come, such as a correction
     */
    record Delivery(List<Receipt> receipts, List<Integer> snapshots, boolean more) {}

    Delivery deliver(Request request);
}
