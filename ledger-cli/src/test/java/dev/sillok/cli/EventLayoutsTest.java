package dev.sillok.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Family;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.record.StopReason;
import dev.sillok.record.Streams;
import dev.sillok.snapshot.Span;
import dev.sillok.snapshot.Unreadable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Renaming a record's component or an enum's constant changes what is stored. These tests are what notices. */
class EventLayoutsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<Class<?>, String> VALUES = Map.ofEntries(
            Map.entry(int.class, "integer"),
            Map.entry(Integer.class, "integer"),
            Map.entry(long.class, "integer"),
            Map.entry(Long.class, "integer"),
            Map.entry(double.class, "number"),
            Map.entry(Double.class, "number"),
            Map.entry(boolean.class, "boolean"),
            Map.entry(String.class, "string"),
            Map.entry(StopReason.class, "string"),
            Map.entry(Instant.class, "time"),
            Map.entry(Hash.class, "hash"),
            Map.entry(PublicKey.class, "key"),
            Map.entry(Text.class, "text"),
            Map.entry(Content.class, "document"));

    /** A port's values are stored too, so they are as fixed as the record's own. */
    @Test
    void aStoredTypeIsTheRecordsOwnOrOneOfAFewThatPortsShare() {
        assertThat(Streams.ALL.stream()
                        .flatMap(family -> Stream.of(family.events().getPermittedSubclasses()))
                        .flatMap(event -> parts(JSON.constructType(event)))
                        .filter(type -> type.getName().matches("dev\\.sillok\\.(?!record\\.|ledger\\.).*"))
                        .distinct())
                .containsExactlyInAnyOrder(
                        Span.class,
                        Unreadable.State.class,
                        Verdict.class,
                        Stance.class,
                        Layer.class,
                        Probabilities.class,
                        Grounding.class,
                        Grounding.Words.class,
                        Judge.Identity.class,
                        Retriever.Reach.class,
                        Provider.Action.class,
                        Provider.Status.class,
                        Call.class,
                        Call.Outcome.class,
                        Call.Usage.class);
    }

    private static Stream<Class<?>> parts(JavaType type) {
        if (type.isContainerType()) {
            return Stream.concat(Stream.ofNullable(type.getKeyType()), Stream.of(type.getContentType()))
                    .flatMap(EventLayoutsTest::parts);
        }
        return Stream.concat(
                Stream.of(type.getRawClass()),
                Stream.ofNullable(type.getRawClass().getRecordComponents())
                        .flatMap(Stream::of)
                        .flatMap(field -> parts(
                                JSON.getTypeFactory().resolveMemberType(field.getGenericType(), type.getBindings()))));
    }

    @Test
    void everyTypeIsStoredAndSignedAsAFrozenFixtureSays() throws IOException {
        assertThat(frozen("events.jsonl")).containsAll(layouts());
    }

    @Test
    void everyTypeOccursInAFrozenBundle() throws IOException {
        assertThat(typesAndRevisions(frozen("bundle/entries.jsonl"))).containsAll(typesAndRevisions(layouts()));
    }

    private static List<String> typesAndRevisions(List<JsonNode> lines) {
        return lines.stream()
                .map(line -> line.get("type") + " " + line.get("revision"))
                .distinct()
                .toList();
    }

    private static List<JsonNode> frozen(String file) throws IOException {
        var lines = new ArrayList<JsonNode>();
        try (var fixtures = Files.newDirectoryStream(Path.of("../fixtures"), "format-*")) {
            for (Path fixture : fixtures) {
                for (String line : Files.readAllLines(fixture.resolve(file))) {
                    lines.add(JSON.readTree(line));
                }
            }
        }
        return lines;
    }

    private static List<JsonNode> layouts() {
        return Streams.ALL.stream()
                .flatMap(kind ->
                        Stream.of(kind.events().getPermittedSubclasses()).map(event -> layout(kind, event)))
                .toList();
    }

    private static JsonNode layout(Family<?> kind, Class<?> event) {
        Recorded recorded = event.getAnnotation(Recorded.class);
        return JSON.createObjectNode()
                .put("type", recorded.type())
                .put("revision", recorded.revision())
                .put("stream", kind.name())
                .put("by", words(recorded.by()))
                .put("by_subject", recorded.bySubject())
                .put("after_close", recorded.afterClose())
                .set("payload", JSON.valueToTree(layout(JSON.constructType(event))));
    }

    private static Object layout(JavaType type) {
        if (type.isEnumType()) {
            return words((Enum<?>[]) type.getRawClass().getEnumConstants());
        }
        if (type.isCollectionLikeType()) {
            return List.of(layout(type.getContentType()));
        }
        if (type.isMapLikeType()) {
            return Map.of("*" + layout(type.getKeyType()), layout(type.getContentType()));
        }
        return type.isRecordType() && !VALUES.containsKey(type.getRawClass())
                ? fields(type)
                : requireNonNull(VALUES.get(type.getRawClass()), type::toString);
    }

    private static Map<String, Object> fields(JavaType record) {
        var fields = new LinkedHashMap<String, Object>();
        for (var field : record.getRawClass().getRecordComponents()) {
            String name = new PropertyNamingStrategies.SnakeCaseStrategy().translate(field.getName());
            fields.put(
                    name + (field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? "?" : ""),
                    layout(JSON.getTypeFactory().resolveMemberType(field.getGenericType(), record.getBindings())));
        }
        return fields;
    }

    private static String words(Enum<?>[] constants) {
        return Stream.of(constants).map(Words::of).sorted().collect(Collectors.joining("|"));
    }
}
