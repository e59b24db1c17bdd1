package dev.sillok.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.report.output.Show;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    private static final int VALUE_WIDTH = 100;
    private static final Pattern HASH = Pattern.compile("([0-9a-f]{12})[0-9a-f]{52}");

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

    public String text() {
        return String.format(
                        Locale.ROOT,
                        "%6d  %tFT%<tT.%<tLZ  %-21s %-18s %s  %s",
                        position,
                        recordedAt.atOffset(ZoneOffset.UTC),
                        who(),
                        type,
                        stream,
                        fields())
                .stripTrailing();
    }

    String who() {
        return behalf == null ? actor : actor + " for " + behalf;
    }

    /** The payload in brief: hashes and long values are cut, which JSON output never does. */
    public String fields() {
        if (payload == null) {
            return "";
        }
        return payload.properties().stream()
                .filter(field -> !field.getValue().isNull())
                .map(field -> field.getKey() + "=" + brief(field.getValue().toString()))
                .collect(Collectors.joining(" "));
    }

    private static String brief(String json) {
        return Show.cut(Escapes.terminal(HASH.matcher(json).replaceAll("$1…")), VALUE_WIDTH);
    }
}
