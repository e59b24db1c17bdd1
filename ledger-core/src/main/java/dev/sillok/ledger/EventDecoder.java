package dev.sillok.ledger;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Turns entries back into events, whose texts and documents are read only when asked for. One for each commit. */
public final class EventDecoder {
    private static final ObjectMapper JSON = Json.mapper()
            .addModule(new SimpleModule("binding")
                    .addDeserializer(Text.class, new Texts())
                    .addDeserializer(Content.class, new Contents()))
            .addModule(new RequiredFields())
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .build();
    private static final ClassValue<ObjectReader> READERS = new ClassValue<>() {
        @Override
        protected ObjectReader computeValue(Class<?> type) {
            return JSON.readerFor(type);
        }
    };

    private record Binding(EventDecoder decoder, Entry entry) {}

    private final EventTypes types;
    private final boolean salted;
    private final Function<Hash, Optional<byte[]>> content;
    private final Map<Hash, List<String>> packs = new ConcurrentHashMap<>();

    /** For entries whose documents are not salted, or are not to be read. */
    public EventDecoder(EventTypes types, Function<Hash, Optional<byte[]>> content) {
        this(types, content, false);
    }

    EventDecoder(EventTypes types, Function<Hash, Optional<byte[]>> content, boolean salted) {
        this.types = types;
        this.salted = salted;
        this.content = content;
    }

    /**
     * Gives the event in its latest revision.
     *
     * @throws Damage if the payload is not what its type calls for */
    public Event decode(Entry entry) {
        EventTypes.Type type = types.of(entry);
        ObjectReader reader = READERS.get(type.javaType());
        if (!entry.content().isEmpty()) {
            reader = reader.withAttribute(Binding.class, new Binding(this, entry));
        }
        try {
            Entry.Slice stored = entry.payload();
            List<Upcaster> upcasters = type.changing(entry.revision());
            if (upcasters.isEmpty()) {
                return reader.readValue(stored.bytes(), stored.offset(), stored.length());
            }
            ObjectNode payload = JSON.readValue(stored.bytes(), stored.offset(), stored.length(), ObjectNode.class);
            for (Upcaster upcaster : upcasters) {
                upcaster.apply(payload);
            }
            return reader.readValue(payload);
        } catch (IOException e) {
            throw new Damage("entry " + entry.position() + " is not a well-formed " + entry.type(), e);
        }
    }

    private String text(Hash pack, int index) {
        List<String> texts = packs.computeIfAbsent(
                pack, hash -> TextPack.read(content.apply(hash).orElseThrow(() -> new MissingContent(hash))));
        if (index < 0 || index >= texts.size()) {
            throw new Damage("content " + pack + " has no text " + index);
        }
        return texts.get(index);
    }

    private static final class Texts extends JsonDeserializer<Text> {
        @Override
        public Text deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            int index = parser.getIntValue();
            if (context.getAttribute(Binding.class) instanceof Binding binding
                    && binding.entry().texts() != null) {
                Hash pack = binding.entry().texts();
                EventDecoder decoder = binding.decoder();
                return new Text(() -> decoder.text(pack, index));
            }
            throw new IOException("the entry names no pack of texts");
        }
    }

    private static final class Contents extends JsonDeserializer<Content> {
        @Override
        public Content deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Hash hash = Hash.fromHex(parser.getText());
            if (context.getAttribute(Binding.class) instanceof Binding binding
                    && binding.entry().blobs().contains(hash)) {
                var content = binding.decoder().content;
                return new Content(hash, () -> content.apply(hash), binding.decoder().salted);
            }
            throw new IOException("the entry does not list that document");
        }
    }
}
