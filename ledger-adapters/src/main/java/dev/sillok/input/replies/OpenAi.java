package dev.sillok.input.replies;

import static dev.sillok.input.replies.Reply.MOST;

import com.google.common.collect.Lists;
import dev.sillok.input.json.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The Responses and Chat Completions formats, with what Perplexity adds to each. Offsets are in code points of a part. */
final class OpenAi {
    private OpenAi() {}

    static void response(JsonValue response, Reply reply) {
        response.find("incomplete_details")
                .flatMap(details -> details.find("reason"))
                .ifPresent(reply::end);
        response.find("status").ifPresent(reply::end);
        List<JsonValue> output = response.items("output", MOST).toList();
        for (JsonValue item : output) {
            reply.pause();
            switch (Reply.type(item)) {
                case "message" -> message(item, reply);
                case "reasoning" ->
                    Stream.concat(item.items("summary", MOST), item.items("content", MOST))
                            .forEach(thought -> reply.think(thought.get("text")));
                case "search_results" ->
                    item.items("results", MOST)
                            .forEach(result ->
                                    reply.number(result.get("id").integer(0, Integer.MAX_VALUE), Target.of(result)));
                default -> {}
            }
        }
        waiting(output).ifPresent(reply::end);
    }

    /** A response is "completed" even when the model's last act was to call a tool, or to say what it would do next. */
    private static Optional<JsonValue> waiting(List<JsonValue> output) {
        for (JsonValue item : Lists.reverse(output)) {
            String type = Reply.type(item);
            if (type.equals("message")) {
                return item.find("phase").filter(phase -> phase.string().equals("commentary"));
            }
            if (type.equals("mcp_approval_request")
                    || (type.endsWith("_call") && !type.equals("image_generation_call"))) {
                return item.find("type");
            }
        }
        return Optional.empty();
    }

    static void completion(JsonValue completion, Reply reply) {
        for (JsonValue choice : Reply.only(completion, "choices")) {
            JsonValue message = choice.find("message")
                    .orElseThrow(() ->
                            choice.place().refuse("it has no message; save a whole reply, not a piece of a stream"));
            choice.find("finish_reason").ifPresent(reply::end);
            message.find("refusal").ifPresent(reply::refuse);
            if (message.items("tool_calls", MOST).findAny().isPresent()) { // One that was forced ends with "stop".
                reply.stopped = "it called a tool";
            }
            message.find("reasoning_content")
                    .or(() -> message.find("reasoning"))
                    .filter(thought -> thought.node().isTextual())
                    .ifPresent(reply::think);
            message.find("content").ifPresent(content -> {
                if (content.isList()) {
                    message(message, reply);
                } else {
                    text(content, message, reply);
                }
            });
        }
        results(completion, reply);
    }

    static void message(JsonValue message, Reply reply) {
        message.find("status").ifPresent(reply::end);
        message.items("content", MOST).forEach(part -> {
            reply.pause();
            part.find("refusal").ifPresent(reply::refuse);
            part.find("text").ifPresent(text -> text(text, part, reply));
        });
    }

    private static void text(JsonValue text, JsonValue holder, Reply reply) {
        Part part = reply.say(text, Part.Unit.CODE_POINTS);
        holder.items("annotations", MOST)
                .filter(annotation -> Reply.type(annotation).endsWith("citation"))
                .forEach(annotation ->
                        reply.annotate(part, annotation.find("url_citation").orElse(annotation)));
    }

    /** Perplexity's markers count its {@code citations} from 1, or its search results if it has no such list. */
    private static void results(JsonValue completion, Reply reply) {
        List<Target> found =
                completion.items("search_results", MOST).map(Target::of).toList();
        var byUrl = new HashMap<String, Target>();
        found.forEach(result -> byUrl.putIfAbsent(result.address(), result));
        List<Target> cited = completion
                .items("citations", MOST)
                .map(citation -> citation.node().isObject() ? Target.of(citation) : Target.at(citation))
                .map(citation -> byUrl.getOrDefault(citation.address(), citation))
                .toList();
        (cited.isEmpty() ? found : cited).forEach(target -> reply.number(reply.numbered.size() + 1, target));
    }
}
