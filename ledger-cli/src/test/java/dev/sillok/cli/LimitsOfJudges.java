package dev.sillok.cli;

import static dev.sillok.check.llm.LoopbackModel.says;
import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitUser.CLAIM;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.check.llm.LoopbackModel;
import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.circuit.Retriever;
import dev.sillok.cli.LimitCase.Outcome;
import dev.sillok.snapshot.Span;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** The limits of what a judge is given, and of what a language model answers. */
final class LimitsOfJudges {
    static final List<LimitCase> CASES = List.of(
            limit("A statement for the local judge (about 280 words)", (user, most) -> {
                user.shell.setup = settings -> {};
                return error(user.check("--claim", "barley mill ".repeat(most), "--model", "fast"));
            }),
            limit("A passage from your own retriever", (user, most) -> {
                user.shell.setup =
                        user.shell.setup.andThen(settings -> settings.retriever(admitted -> new Greedy(most + 1)));
                return error(user.check("--sources", user.write("long.txt", "Oats grow. ".repeat(most))));
            }),
            limit(
                    "The parts of a claim, from your own splitter",
                    (user, most) -> split(user, Collections.nCopies(most + 1, CLAIM))),
            limit("One such part", (user, most) -> split(user, List.of("a".repeat(most + 1)))),
            limit(
                    "A language model's reply",
                    (user, most) -> judged(
                            user,
                            (request, exchange) -> LimitsOfFetching.flood().handle(exchange))),
            limit(
                    "The quotes in a language model's answer",
                    (user, most) -> judged(
                            user,
                            says("{\"answers\": [{\"question\": 1, \"stance\": \"supports\", \"quotes\": [%s]}]}"
                                    .formatted(list(most + 1, "\"mill\""))))),
            limit(
                    "Claims extracted from one piece of text",
                    (user, most) -> extracted(user, CLAIM, list(most + 1, claim(CLAIM, "barley")))),
            limit("The quote of an extracted claim", (user, most) -> {
                String quote = CLAIM + " Oats grow.".repeat(most / 10);
                return extracted(user, quote, claim(quote, "barley"));
            }),
            limit(
                    "Any other field of an extracted claim",
                    (user, most) -> extracted(user, CLAIM, claim(CLAIM, "a".repeat(most + 1)))));

    private LimitsOfJudges() {}

    /** Answers every query with the opening of the second source. */
    private record Greedy(int characters) implements Retriever.Index {
        @Override
        public List<Retriever.Passage> search(Retriever.Query query) {
            List<Span> opening = List.of(new Span(1, 0, characters));
            return List.of(new Retriever.Passage(opening, opening));
        }

        @Override
        public void close() {}
    }

    private static Outcome error(Shell.Result result) throws IOException {
        JsonNode claims = result.json().get("claims");
        JsonNode last = claims.get(claims.size() - 1);

        assertThat(result.exit()).isEqualTo(3);
        assertThat(last.get("evidence")).isEmpty();
        return new Outcome(
                "`" + last.get("verdict").asText() + "`", last.get("error").asText());
    }

    private static Outcome split(LimitUser user, List<String> parts) throws IOException {
        user.shell.setup =
                user.shell.setup.andThen(settings -> settings.splitter(ClaimSplitter.of("own", claim -> parts)));
        return error(user.check());
    }

    private static Outcome judged(LimitUser user, LoopbackModel.Reply reply) throws IOException {
        user.shell.setup = settings -> {};
        try (var model = new LoopbackModel().always(request -> reply)) {
            return error(user.check("--base-url", model.url(), "--model", "m"));
        }
    }

    private static Outcome extracted(LimitUser user, String text, String claims) throws IOException {
        user.shell.setup = settings -> {};
        try (var model = new LoopbackModel().always(request -> says("{\"claims\": [" + claims + "]}"))) {
            Shell.Result result =
                    user.shell.run("extract", user.write("mill.txt", text), "--base-url", model.url(), "--model", "m");

            assertThat(result.exit()).isEqualTo(3);
            assertThat(result.out()).doesNotContain("mill.txt");
            assertThat(user.shell.ok("log", "--type", "row_rejected")).hasLineCount(1);
            return new Outcome("rejected", result.err());
        }
    }

    private static String claim(String quote, String object) {
        return """
                {"quote": "%s", "subject": "Orrin mill", "relation": "grinds", "object": "%s", "valid_from": "", "valid_to": "",
                 "scope": [], "speaker": "", "role": "addressee", "modality": "stated", "polarity": "affirm"}""".formatted(quote, object);
    }

    private static String list(int count, String item) {
        return String.join(",", Collections.nCopies(count, item));
    }
}
