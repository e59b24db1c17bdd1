package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sillok.ledger.Content;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which rules a report comes from.
 *
 * @param rules the number of those that decided its run
 * @param caveat says so, if part of it had to be worked out again under today's
 * @param issued by format, the bytes that stand for it, where today's rules would word it otherwise
 */
public record Edition(
        int rules,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String caveat,
        @JsonIgnore Map<String, Content> issued) {}
