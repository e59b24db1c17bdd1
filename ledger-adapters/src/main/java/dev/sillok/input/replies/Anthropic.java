package dev.sillok.input.replies;

import static dev.sillok.input.replies.Reply.MOST;

import dev.sillok.input.json.JsonValue;

/** The Messages format. A block's citations stand for all its words; their offsets are in the cited document. */
final class Anthropic {
    private Anthropic() {}

    static void message(JsonValue message, Reply reply) {
        message.find("stop_reason").ifPresent(reply::end);
        message.items("content", MOST).forEach(block -> {
            switch (Reply.type(block)) {
                case "text" -> {
                    Reply.Span words =
                            reply.say(block.get("text"), Part.Unit.CODE_POINTS).span();
                    block.items("citations", MOST).forEach(cited -> reply.cite(words, Target.of(cited)));
                }
                case "thinking" -> reply.think(block.get("thinking"));
                default -> reply.pause();
            }
        });
    }
}
