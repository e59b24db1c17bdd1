package dev.sillok.audit;

import dev.sillok.ledger.Entry;
import dev.sillok.report.graph.Node;
import dev.sillok.report.output.Escapes;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step behind a verdict or a finding, and the steps behind it.
 *
 * @param says what its actor did
 */
public record Cause(
        long position,
        String type,
        String actor,
        @Nullable String behalf,
        Instant recordedAt,
        String says,
        List<Cause> causes) {
    static Cause of(Node<?> node, Narrator narrator, List<Cause> causes) {
        return of(node.entry(), narrator.deed(LogLine.of(node.entry(), node.event())), causes);
    }

    static Cause of(Entry entry, String says, List<Cause> causes) {
        return new Cause(
                entry.position(), entry.type(), entry.actor(), entry.behalf(), entry.recordedAt(), says, causes);
    }

    void draw(StringBuilder out, String lead, String rail) {
        out.append(
                "%s%s %s  [%s #%s, %s]\n".formatted(lead, actor, Escapes.terminal(says), type, position, recordedAt));
        for (int i = 0; i < causes.size(); i++) {
            boolean last = i == causes.size() - 1;
            causes.get(i).draw(out, rail + (last ? "└─ " : "├─ "), rail + (last ? "   " : "│  "));
        }
    }
}
