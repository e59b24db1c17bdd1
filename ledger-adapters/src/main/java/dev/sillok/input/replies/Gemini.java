package dev.sillok.input.replies;

import static dev.sillok.input.replies.Reply.MOST;

import com.google.common.base.CaseFormat;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.replies.Reply.Span;
import dev.sillok.snapshot.CodePoints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats of {@code generateContent} and of Interactions. Offsets are in UTF-8 bytes of a part, and a 0 is left out. */
final class Gemini {
    /** How many characters from its offset a segment's words are looked for. */
    private static final int DRIFT = 200;

    private final Reply reply;

    /** Those that are no thoughts, by their index among all. */
    private final Map<Integer, Part> parts = new LinkedHashMap<>();

    private final CodePoints text;

    private Gemini(List<JsonValue> content, Reply reply) {
        this.reply = reply;
        for (int index = 0; index < content.size(); index++) {
            Optional<JsonValue> words = content.get(index).find("text");
            if (words.isEmpty()) {
                reply.pause();
            } else if (content.get(index)
                    .find("thought")
                    .filter(JsonValue::bool)
                    .isPresent()) {
                reply.think(words.get());
            } else {
                parts.put(index, reply.say(words.get(), Part.Unit.UTF8_BYTES));
            }
        }
        this.text = new CodePoints(reply.text());
    }

    static void content(JsonValue response, Reply reply) {
        find(response, "promptFeedback")
                .flatMap(feedback -> find(feedback, "blockReason"))
                .ifPresent(reply::end);
        for (JsonValue candidate : Reply.only(response, "candidates")) {
            find(candidate, "finishReason").ifPresent(reply::end);
            List<JsonValue> content = candidate.find("content").stream()
                    .flatMap(found -> found.items("parts", MOST))
                    .toList();
            // Its reason for stopping is the usual one when the model is waiting for its caller.
            if (content.stream().anyMatch(part -> find(part, "functionCall").isPresent())) {
                reply.stopped = "it called a function";
            }
            var gemini = new Gemini(content, reply);
            find(candidate, "groundingMetadata").ifPresent(gemini::ground);
        }
    }

    static void interaction(JsonValue interaction, Reply reply) {
        interaction.find("status").ifPresent(reply::end);
        interaction.items("steps", MOST).forEach(step -> {
            reply.pause();
            if (Reply.type(step).equals("model_output") && step.find("error").isPresent()) {
                reply.stopped = "its output has an error";
            }
            if (Reply.type(step).equals("thought")) {
                step.items("summary", MOST)
                        .forEach(thought -> thought.find("text").ifPresent(reply::think));
            } else if (Reply.type(step).equals("model_output")) {
                step.items("content", MOST)
                        .forEach(content -> content.find("text").ifPresent(words -> {
                            Part part = reply.say(words, Part.Unit.UTF8_BYTES);
                            content.items("annotations", MOST)
                                    .filter(annotation -> Reply.type(annotation).endsWith("citation"))
                                    .forEach(annotation -> reply.annotate(part, annotation));
                        }));
            }
        });
    }

    private void ground(JsonValue metadata) {
        List<Target> chunks =
                items(metadata, "groundingChunks").map(Gemini::target).toList();
        items(metadata, "groundingSupports").forEach(support -> {
            Span span = support.find("segment").map(this::locate).orElse(null);
            items(support, "groundingChunkIndices")
                    .map(index -> index.integer(0, Integer.MAX_VALUE))
                    .forEach(index -> reply.cite(span, index < chunks.size() ? chunks.get(index) : Target.MISSING));
        });
        if (reply.citations.isEmpty()) {
            chunks.forEach(chunk -> reply.cite(null, chunk));
        }
    }

    private static Target target(JsonValue chunk) {
        return Stream.of("web", "retrievedContext", "maps", "image")
                .flatMap(kind -> find(chunk, kind).stream())
                .findFirst()
                .map(Target::of)
                .orElse(Target.MISSING);
    }

    /** The service is known to leave out the index of the part, so a segment's own words, if it has them, decide. */
    private @Nullable Span locate(JsonValue segment) {
        int start = offset(segment, "startIndex");
        List<Part> likely = Stream.concat(
                        Stream.ofNullable(parts.get(offset(segment, "partIndex"))), parts.values().stream())
                .toList();
        String words = segment.find("text").map(JsonValue::string).orElse("");
        if (words.isEmpty() && !likely.isEmpty()) {
            return reply.span(likely.get(0), start, offset(segment, "endIndex"));
        }
        IntStream exact = likely.stream().flatMapToInt(part -> part.at(start).stream());
        IntStream near = likely.stream()
                .limit(1)
                .flatMapToInt(part -> IntStream.rangeClosed(0, DRIFT)
                        .flatMap(off -> IntStream.of(part.near(start) - off, part.near(start) + off)));
        int found = IntStream.concat(exact, near)
                .filter(at -> at >= 0 && at < text.length() && text.toString().startsWith(words, text.unitAt(at)))
                .findFirst()
                .orElse(-1);
        if (found < 0) {
            reply.misplaced++;
            return null;
        }
        return new Span(found, found + words.codePointCount(0, words.length()));
    }

    private static int offset(JsonValue segment, String key) {
        return find(segment, key)
                .map(offset -> offset.integer(0, Integer.MAX_VALUE))
                .orElse(0);
    }

    private static Stream<JsonValue> items(JsonValue holder, String key) {
        return find(holder, key).stream().flatMap(list -> list.list(0, MOST).stream());
    }

    /** REST has its keys in camel case, and the Python SDK in snake case. */
    private static Optional<JsonValue> find(JsonValue holder, String key) {
        return holder.find(key).or(() -> holder.find(CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, key)));
    }
}
