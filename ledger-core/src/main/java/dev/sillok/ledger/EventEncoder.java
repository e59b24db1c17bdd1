package dev.sillok.ledger;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdSerializer;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns the events of one commit into canonical payloads, and lifts their user text out: a {@link Text} leaves its
 * index in a pack behind, and a {@link Content} its hash.
 */
final class EventEncoder {
    private static final ObjectMapper JSON = Json.mapper()
            .addModule(new SimpleModule("lifting")
                    .addSerializer(Text.class, new Texts())
                    .addSerializer(Content.class, new Contents())
                    .addSerializer(Long.class, new Longs())
                    .addSerializer(long.class, new Longs())
                    .addSerializer(new SortedMaps()))
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(MapperFeature.SORT_CREATOR_PROPERTIES_FIRST)
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .build();

    record Encoded(List<Payload> payloads, Map<Hash, byte[]> content) {}

    private record Draft(
            Recorded recorded,
            byte[] json,
            List<Hash> blobs,
            @Nullable List<String> pack) {}

    private final ObjectWriter writer = JSON.writer().withAttribute(EventEncoder.class, this);
    private final Map<Hash, byte[]> content = new LinkedHashMap<>();
    private final List<String> sharedPack = new ArrayList<>();
    private final List<Hash> blobs = new ArrayList<>();
    private final UnaryOperator<Content> salting;
    private List<String> pack = sharedPack;

    private EventEncoder(UnaryOperator<Content> salting) {
        this.salting = salting;
    }

    static Encoded encode(List<? extends Event> events, EventTypes types, UnaryOperator<Content> salting) {
        try {
            return new EventEncoder(salting).all(events, types);
        } catch (IOException e) {
            throw new IllegalArgumentException("an event cannot be stored: " + e.getMessage(), e);
        }
    }

    private Encoded all(List<? extends Event> events, EventTypes types) throws IOException {
        var drafts = new ArrayList<Draft>(events.size());
        for (Event event : events) {
            pack = event instanceof Event.Separable ? new ArrayList<>() : sharedPack;
            blobs.clear();
            int before = pack.size();
            byte[] json = writer.writeValueAsBytes(event);
            drafts.add(new Draft(
                    types.of(event).recorded(), json, List.copyOf(blobs), pack.size() > before ? pack : null));
        }
        var packed = new IdentityHashMap<List<String>, Hash>();
        var payloads = new ArrayList<Payload>(events.size());
        for (Draft draft : drafts) {
            if (draft.pack() != null && !packed.containsKey(draft.pack())) {
                packed.put(draft.pack(), keep(Content.of(TextPack.write(draft.pack()))));
            }
            Recorded recorded = draft.recorded();
            payloads.add(new Payload(
                    recorded.type(), recorded.revision(), draft.json(), draft.blobs(), packed.get(draft.pack())));
        }
        if (content.values().stream().anyMatch(bytes -> bytes.length > Content.MAX_BYTES)) {
            throw new Refusal("a document in the ledger may hold 255 MiB");
        }
        return new Encoded(payloads, content);
    }

    private Hash keep(Content document) {
        content.put(document.hash(), document.stored());
        return document.hash();
    }

    private static EventEncoder of(SerializerProvider provider) {
        return (EventEncoder) provider.getAttribute(EventEncoder.class);
    }

    private static final class Texts extends JsonSerializer<Text> {
        @Override
        public void serialize(Text text, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeNumber(of(provider).pack.size());
            of(provider).pack.add(text.value());
        }
    }

    private static final class Contents extends JsonSerializer<Content> {
        @Override
        public void serialize(Content document, JsonGenerator out, SerializerProvider provider) throws IOException {
            Hash name = of(provider).keep(of(provider).salting.apply(document));
            out.writeString(name.toString());
            of(provider).blobs.add(name);
        }
    }

    /** RFC 8785 reads every number as a double, so a larger one would make an entry that never verifies. */
    private static final class Longs extends JsonSerializer<Long> {
        private static final long MOST = 1L << 53;

        @Override
        public void serialize(Long number, JsonGenerator out, SerializerProvider provider) throws IOException {
            if (number > MOST || number < -MOST) {
                throw new IOException(number + " is too large for canonical JSON");
            }
            out.writeNumber(number);
        }
    }

    /** Jackson would order enum keys as they are declared, and RFC 8785 orders them as they are spelt. */
    private static final class SortedMaps extends StdSerializer<Map<?, ?>> {
        SortedMaps() {
            super(Map.class, false);
        }

        @Override
        public void serialize(Map<?, ?> map, JsonGenerator out, SerializerProvider provider) throws IOException {
            var sorted = new TreeMap<String, Object>();
            map.forEach((key, value) ->
                    sorted.put(key instanceof Enum<?> word ? Words.of(word) : key.toString(), value));
            out.writeStartObject();
            for (var member : sorted.entrySet()) {
                provider.defaultSerializeField(member.getKey(), member.getValue(), out);
            }
            out.writeEndObject();
        }
    }
}
