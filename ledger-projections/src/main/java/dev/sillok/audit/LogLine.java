package dev.sillok.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.JsonOutput;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One entry as an auditor reads it, with its texts put back in place. A seal has no event. */
public record LogLine(
        long position,
        String type,
        String actor,
        @Nullable String behalf,
        Instant recordedAt,
        Hash hash,
        String stream,
        long sequence,
        @Nullable Long cause,
        @Nullable JsonNode payload) {

    static LogLine of(Entry entry, @Nullable Event event) {
        return new LogLine(
                entry.position(),
                entry.type(),
                entry.actor(),
                entry.behalf(),
                entry.recordedAt(),
                entry.hash(),
                entry.stream(),
                entry.sequence(),
                entry.cause(),
                event == null ? null : JsonOutput.tree(event));
    }

    /** For a terminal. */
    public String text(Narrator narrator) {
        return String.format(
                Locale.ROOT,
                "%6d  %tFT%<tT.%<tLZ  %s [%s]",
                position,
                recordedAt.atOffset(ZoneOffset.UTC),
                Escapes.terminal(narrator.sentence(this)),
                type);
    }

    String who() {
        return behalf == null ? actor : actor + ", for " + behalf + ",";
    }
}
