package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.record.WaiverEvent.WaiverImported;
import dev.sillok.record.WaiverEvent.WaiverWithdrawn;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.report.output.Show;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reviewer's word that one finding, as it then was, is not to fail a gate.
 *
 * @param entry the position at which it was given, in this run or an earlier one
 * @param rule the finding's rule, or the claim's verdict
 * @param key its author's, for one that came in a file
 */
public record Waiver(
        long entry,
        String finding,
        String rule,
        @Nullable Verdict world,
        String author,
        Instant waivedAt,
        String reason,
        @Nullable Instant until,
        boolean carried,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable PublicKey key,
        @Nullable Withdrawal withdrawn) {

    public record Withdrawal(String author, Instant withdrawnAt, String reason) {}

    /** Oldest first. */
    public static List<Waiver> of(RunHistory history) {
        var withdrawals = new HashMap<Long, Withdrawal>();
        history.all(WaiverWithdrawn.class)
                .forEach(node -> withdrawals.putIfAbsent(
                        node.event().waiver(),
                        new Withdrawal(
                                node.entry().actor(),
                                node.entry().recordedAt(),
                                node.event().reason().shown())));
        Stream<Waiver> carried =
                history.all(WaiverCarried.class).map(node -> of(node.event(), true, null, withdrawals));
        Stream<Waiver> given = history.all(FindingWaived.class).map(node -> of(copy(node), false, null, withdrawals));
        Stream<Waiver> imported = history.all(WaiverImported.class).map(node -> {
            WaiverImported line = node.event();
            var copy = new WaiverCarried(node.entry().position(), line.author(), line.waivedAt(), line.terms());
            return of(copy, true, line.key(), withdrawals);
        });
        return Stream.concat(Stream.concat(carried, imported), given).toList();
    }

    /** What another run would record of it. */
    public static WaiverCarried copy(Node<FindingWaived> given) {
        Entry entry = given.entry();
        return new WaiverCarried(entry.position(), entry.actor(), entry.recordedAt(), given.event());
    }

    private static Waiver of(
            WaiverCarried copy, boolean carried, @Nullable PublicKey key, Map<Long, Withdrawal> withdrawals) {
        FindingWaived terms = copy.terms();
        return new Waiver(
                copy.waiver(),
                terms.finding().shown(),
                terms.rule(),
                terms.world(),
                copy.author(),
                copy.waivedAt(),
                terms.reason().shown(),
                terms.until(),
                carried,
                key,
                withdrawals.get(copy.waiver()));
    }

    /** In plain words, which each format escapes. */
    public String text() {
        return "%s (%s) %s".formatted(finding, rule, decision());
    }

    /** Who gave it, when and why. */
    public String decision() {
        String given = "waived by %s, %s%s%s: %s"
                .formatted(
                        author,
                        Show.time(waivedAt),
                        key != null ? ", in a file of waivers" : carried ? ", in an earlier run" : "",
                        until == null ? "" : ", until " + Show.time(until),
                        reason);
        return withdrawn == null
                ? given
                : "%s (withdrawn by %s, %s: %s)"
                        .formatted(given, withdrawn.author(), Show.time(withdrawn.withdrawnAt()), withdrawn.reason());
    }
}
