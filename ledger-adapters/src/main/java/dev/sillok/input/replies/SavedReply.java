package dev.sillok.input.replies;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Claim;
import dev.sillok.run.Manuscript;
import dev.sillok.run.Source;
import dev.sillok.text.reading.Reading;
import dev.sillok.text.reading.SetAside;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a reply that was saved as its API gave it, as the report that it is. */
public final class SavedReply {
    private SavedReply() {}

    public static boolean isOne(JsonNode value) {
        return format(value).isPresent();
    }

    /** A claim's row may have any other keys, but no reply has a string under {@code text} beside an id. */
    private static Optional<BiConsumer<JsonValue, Reply>> format(JsonNode value) {
        if (!value.isObject()
                || (member(value, "id").isPresent()
                        && member(value, "text").filter(JsonNode::isTextual).isPresent())) {
            return Optional.empty();
        }
        if (value.path("choices").isArray()) {
            return Optional.of(OpenAi::completion);
        }
        if (value.path("output").isArray()) {
            return Optional.of(OpenAi::response);
        }
        if (value.path("content").isArray()
                && (value.has("stop_reason") || value.path("role").asText().equals("assistant"))) {
            boolean responses =
                    value.path("content").path(0).path("type").asText().equals("output_text");
            return Optional.of(responses ? OpenAi::message : Anthropic::message);
        }
        if (value.path("candidates").isArray()
                || value.hasNonNull("promptFeedback")
                || value.hasNonNull("prompt_feedback")) {
            return Optional.of(Gemini::content);
        }
        if (value.path("steps").isArray() && value.has("status")) {
            return Optional.of(Gemini::interaction);
        }
        return value.path("error").has("message") ? Optional.of((error, reply) -> {}) : Optional.empty();
    }

    private static Optional<JsonNode> member(JsonNode object, String key) {
        return object.propertyStream()
                .filter(member -> Field.plain(member.getKey()).equals(key))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** @throws Refusal if it is malformed, or the model gave no answer */
    public static Reading read(
            String name, JsonNode json, InputPlace file, List<Source> sources, Consumer<String> notices) {
        Reply reply = gather(json, file);
        if (reply.stopped != null) {
            notices.accept(file.name() + ": the model did not finish its reply (" + reply.stopped + ")");
        }
        if (reply.misplaced > 0) {
            notices.accept("%s: the offsets of %s do not fit the reply's text, so no claim is linked by them"
                    .formatted(file.name(), Words.count(reply.misplaced, "citation")));
        }
        file.check(reply.text().lines().count(), Limits.REPORT_PIECES, "lines");
        return file.parse(() -> {
            var footnoted = new Footnoted(
                    reply,
                    reply.citations.isEmpty()
                            ? Stream.empty()
                            : sentences(SetAside.read(name, reply.text(), reply.reasoning, sources)
                                    .manuscript()));
            return withinSpans(SetAside.read(name, footnoted.text(), footnoted.setAside, sources), footnoted);
        });
    }

    private static Reply gather(JsonNode json, InputPlace file) {
        var reply = new Reply(file);
        format(json).orElseThrow().accept(JsonValue.of(json, file), reply);
        JsonNode error = json.path("error").path("message");
        if (error.isTextual()) {
            reply.stopped = "the API gave the error " + Printable.quote(error.textValue());
        }
        if (!reply.isAnswered()) {
            throw file.refuse(
                    "the reply has no text to check" + (reply.stopped == null ? "" : " (" + reply.stopped + ")"));
        }
        return reply;
    }

    /** The claims, and the lead-ins whose citations pass to their items. */
    private static Stream<Place> sentences(Manuscript plain) {
        return Stream.concat(
                plain.statements().stream().map(Statement::place),
                plain.skipped().stream()
                        .filter(skip -> skip.reason() == Skip.Reason.LEAD_IN)
                        .map(Skip::place));
    }

    /** A marker at a paragraph's end covers the sentences before it, but not if the vendor has said which it is for. */
    private static Reading withinSpans(Reading read, Footnoted footnoted) {
        Manuscript whole = read.manuscript();
        var claims = new ArrayList<Claim>();
        var statements = new ArrayList<Statement<String>>();
        for (Claim claim : read.claims()) {
            Statement<String> made = whole.statements().get(claims.size());
            var own = new Statement<>(
                    made.place(),
                    made.reworded(),
                    made.citations().stream()
                            .filter(cited -> footnoted.mayCover(cited.place(), made.place()))
                            .toList());
            statements.add(own);
            claims.add(
                    own.equals(made)
                            ? claim
                            : new Claim(
                                    claim.id(),
                                    claim.text(),
                                    null,
                                    own.citations().isEmpty()
                                            ? null
                                            : own.sources().toList()));
        }
        return new Reading(
                new Manuscript(whole.name(), whole.text(), whole.length(), statements, whole.skipped()),
                claims,
                read.sources(),
                read.references());
    }
}
