package dev.sillok.check.llm;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import dev.sillok.ledger.Json;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a reply as exactly one record: no field missing, null, unknown, repeated or of another type. */
final class StrictReply {
    private static final ObjectMapper JSON = Json.mapper()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            // Anthropic's schemas do not hold an enum's value to its case.
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .withCoercionConfigDefaults(coercion -> Stream.of(CoercionInputShape.values())
                    .forEach(shape -> coercion.setCoercion(shape, CoercionAction.Fail)))
            .build();

    private StrictReply() {}

    static <R extends Record> R read(String reply, Class<R> shape) {
        var breach = new Breach("it is not one JSON object with exactly the schema's fields");
        try {
            return Optional.ofNullable(JSON.readValue(reply, shape)).orElseThrow(() -> breach);
        } catch (JsonProcessingException e) {
            throw breach;
        }
    }
}
