package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fictional replies. In the JSON here, a backtick stands for a quotation mark. */
class SavedReplyTest {
    private static final Path FIXTURES = Path.of("../fixtures/replies");
    private static final String PAGE = "https://a.example/";
    private static final List<String> PLACES = List.of("Orrin", "Île Verte", "港町", "𠮷野", "Tolvane 🚢");

    private final List<String> notices = new ArrayList<>();

    private Inputs read(String json, Path... sources) {
        return Inputs.read(
                List.of(sources),
                Path.of("-"),
                new ByteArrayInputStream(json.replace('`', '"').getBytes(UTF_8)),
                notices::add);
    }

    /** Each claim, and in braces what it cites. */
    private static List<String> claims(Inputs read) {
        return read.claims().stream()
                .map(claim -> claim.text()
                        + (claim.sources() == null
                                ? ""
                                : " {" + String.join(" ", claim.sources()).replace(PAGE, "") + "}"))
                .toList();
    }

    private static List<String> skipped(Inputs read, String reason) {
        var text = new CodePoints(requireNonNull(read.report().text()));
        return read.report().skipped().stream()
                .filter(skip -> Words.of(skip.reason()).equals(reason))
                .map(skip -> text.slice(skip.place().start(), skip.place().end()))
                .toList();
    }

    private static String anthropic(String... blocks) {
        return "{`type`: `message`, `stop_reason`: `end_turn`, `content`: [" + String.join(",", blocks) + "]}";
    }

    private static String block(String text, String... citations) {
        return "{`type`: `text`, `text`: `" + text + "`, `citations`: [" + String.join(",", citations) + "]}";
    }

    private static String web(String page) {
        return "{`type`: `web_search_result_location`, `url`: `" + PAGE + page + "`, `title`: null}";
    }

    private static String chat(String text, String annotations) {
        return "{`choices`: [{`message`: {`content`: `" + text + "`, `annotations`: [" + annotations + "]}}]}";
    }

    private static String annotation(int start, int end, String page) {
        return "{`type`: `url_citation`, `url_citation`: {`start_index`: %s, `end_index`: %s, `url`: `%s`}}"
                .formatted(start, end, PAGE + page);
    }

    private static String gemini(String parts, String segment, int chunk) {
        return """
                {`candidates`: [{`finish_reason`: `STOP`, `content`: {`parts`: [%s]}, `grounding_metadata`: {
                  `grounding_chunks`: [{`retrieved_context`: null, `web`: {`uri`: `%s1`, `title`: `a.example`}}],
                  `grounding_supports`: [{`segment`: {%s}, `grounding_chunk_indices`: [%s]}]}}], `prompt_feedback`: null}
                """.formatted(parts, PAGE, segment, chunk);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anthropic",
                "gemini",
                "gemini-interaction",
                "openai-chat",
                "openai-response",
                "perplexity",
                "perplexity-agent"
            })
    void everyFormatGivesTheSameClaimsAndNoSourceOfItsOwn(String format) {
        Inputs read = Inputs.read(
                List.of(FIXTURES.resolve("sources")),
                FIXTURES.resolve(format + ".json"),
                InputStream.nullInputStream(),
                notices::add);

        assertThat(claims(read))
                .containsExactly(
                        "The Île Verte ferry carries 240 passengers. {ferry.md}",
                        "The Tolvane pier cost €3.1 million. {pier.md}");
        assertThat(read.sources()).extracting(Source::id).containsExactly("ferry.md", "pier.md");
        assertThat(notices).isEmpty();
    }

    @Test
    void theManuscriptIsTheReplyWithFootnotes() {
        Inputs read = read(anthropic(
                "{`type`: `thinking`, `thinking`: `It may be <!-- 🚢 9 [1]`}",
                block("The mill "),
                block(
                        "grinds bar",
                        web("1"),
                        "{`type`: `page_location`, `document_index`: 2, `document_title`: `Fares rose by 4% in 2020.`}"),
                block("ley.")));

        assertThat(read.report().text()).isEqualTo("""
                It may be <!-- 🚢 9 [1]

                The mill grinds barley.[^s1][^s2]

                [^s1]: [https://a.example/1](<https://a.example/1>)

                [^s2]: [Fares rose by 4% in 2020.](<Fares rose by 4% in 2020.>)""");
        assertThat(claims(read)).containsExactly("The mill grinds barley. {1}");
        assertThat(skipped(read, "reasoning")).containsExactly("It may be <!-- 🚢 9 [1]");
        assertThat(read.sources()).singleElement().matches(Source::awaitsFetching);
    }

    @Property(tries = 100)
    void aSpanCitesItsOwnSentencesInEachUnit(
            @ForAll @Size(min = 1, max = 6) List<@IntRange(max = 4) Integer> places,
            @ForAll @IntRange(max = 5) int one,
            @ForAll @IntRange(max = 5) int other) {
        List<String> all = places.stream()
                .map(place -> "The mill at " + PLACES.get(place) + " grinds barley. ")
                .toList();
        int first = Math.min(one % all.size(), other % all.size());
        int past = Math.max(one % all.size(), other % all.size()) + 1;
        String before = String.join("", all.subList(0, first));
        String cited = String.join("", all.subList(first, past));
        String text = String.join("", all);
        int start = before.codePointCount(0, before.length());
        String bytes = "`start_index`: %s, `end_index`: %s"
                .formatted(before.getBytes(UTF_8).length, (before + cited).getBytes(UTF_8).length);

        assertThat(List.of(
                        chat(text, annotation(start, start + cited.codePointCount(0, cited.length()), "1")),
                        gemini("{`text`: `" + text + "`}", bytes, 0),
                        anthropic(
                                block(before),
                                block(cited, web("1")),
                                block(text.substring((before + cited).length())))))
                .allSatisfy(reply -> assertThat(claims(read(reply)))
                        .isEqualTo(IntStream.range(0, all.size())
                                .mapToObj(i -> all.get(i).strip() + (first <= i && i < past ? " {1}" : ""))
                                .toList()));
    }

    @Test
    void aSpanMayCrossATableAListOrEmphasis() {
        Inputs read = read(anthropic(
                block("| Pier | Cost |\\n|---|---|\\n"),
                block("| Tolvane | 3 million |\\n", web("1")),
                block("| Orrin | 5 million |\\n\\n- **The mill gri"),
                block("nds barley.**\\n- The dairy has", web("2")),
                block(" 40 cows.\\n- The inn has 9 rooms.")));

        assertThat(read.claims())
                .extracting(Claim::sources)
                .containsExactly(List.of(PAGE + 1), null, List.of(PAGE + 2), List.of(PAGE + 2), null);
        assertThat(read.claims()).noneMatch(claim -> claim.text().matches(".*[*^].*"));
    }

    @Test
    void textAroundAToolsCallDoesNotRunTogether() {
        assertThat(claims(read(anthropic(
                        block("The mill grinds barley"),
                        "{`type`: `server_tool_use`}",
                        block("The inn has 9 rooms."),
                        block("The dairy has 40 cows.")))))
                .containsExactly("The mill grinds barley", "The inn has 9 rooms.", "The dairy has 40 cows.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[1]", "【4:0†source】", "\uE200cite\uE202turn0search0\uE201", "([a.example](https://a.example/1))"
            })
    void anAnnotatedMarkerIsOneCitation(String marker) {
        Inputs read = read(chat("The mill grinds barley. " + marker, annotation(24, 24 + marker.length(), "1")));

        assertThat(claims(read)).containsExactly("The mill grinds barley. {1}");
        assertThat(read.report().statements().get(0).citations()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {22, 23, 25})
    void aFileCitationBelongsToTheSentenceBeforeIt(int index) {
        String reply = """
                {`role`: `assistant`, `content`: [{`type`: `output_text`, `text`: `The mill grinds barley.\\n\\nThe inn has 9 rooms.`,
                 `annotations`: [{`type`: `file_citation`, `index`: %s, `file_id`: `file-1`, `filename`: `pier.md`},
                                 {`type`: `file_path`, `index`: 30, `file_id`: `ferry.md`}]}]}
                """;

        assertThat(claims(read(reply.formatted(index), FIXTURES.resolve("sources"))))
                .containsExactly("The mill grinds barley. {pier.md}", "The inn has 9 rooms.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            `type`: `content_block_location`, `document_index`: 0, `document_title`: `A new pier for Tolvane` | pier.md
            `type`: `char_location`, `document_index`: 0, `file_id`: `ferry.md`, `document_title`: null       | ferry.md
            `type`: `search_result_location`, `source`: `https://a.example/1`, `title`: `A [b] <!-- \\n# c`   | 1
            `type`: `web_search_result_location`, `url`: `https://a.example/a_(b)`                            | a_(b)
            `type`: `web_search_result_location`, `url`: `https://a.example/a)`                               | a%29
            """)
    void eachKindOfLocationNamesItsSource(String citation, String source) {
        assertThat(claims(read(
                        anthropic(block("The mill grinds barley.", "{" + citation + "}")),
                        FIXTURES.resolve("sources"))))
                .containsExactly("The mill grinds barley. {" + source + "}");
    }

    @Test
    void aReplysOwnFootnotesKeepTheirMeaning() {
        assertThat(claims(read(anthropic(
                        block("The mill grinds barley.", web("1")),
                        block(" The inn has 9 rooms.[^s1]\\n\\n[^s1]: " + PAGE + "2")))))
                .containsExactly("The mill grinds barley. {1}", "The inn has 9 rooms. {2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "`part_index`: 2, `start_index`: 25, `end_index`: 45",
                "`start_index`: 25, `end_index`: 45, `text`: `The inn has 9 rooms.`",
                "`part_index`: 2, `start_index`: 24, `end_index`: 44, `text`: `The inn has 9 rooms.`"
            })
    void aSegmentIsFoundInItsPart(String segment) {
        String parts =
                "{`text`: `Hm.`, `thought`: true}, {`text`: `The dairy has 40 cows. `, `thought`: null}, {`text`: `The café grinds barley. The inn has 9 rooms.`}";

        assertThat(claims(read(gemini(parts, segment, 0))))
                .containsExactly("The dairy has 40 cows.", "The café grinds barley.", "The inn has 9 rooms. {1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"`end_index`: 99", "`end_index`: 8", "`end_index`: 24, `text`: `Other words.`"})
    void aCitationThatDoesNotFitCitesNothingAndIsToldOf(String segment) {
        assertThat(claims(read(gemini("{`text`: `The café grinds barley.`}", segment, 0))))
                .containsExactly("The café grinds barley.");
        assertThat(notices).singleElement().asString().contains("offsets of 1 citation do not fit");
    }

    @Test
    void aChunkOfAnImageSearchCitesItsPage() {
        String reply = gemini("{`text`: `The mill grinds barley.`}", "`end_index`: 23", 0)
                .replace("`web`: {`uri`", "`image`: {`source_uri`");

        assertThat(claims(read(reply))).containsExactly("The mill grinds barley. {1}");
    }

    @Test
    void aReplyIsWholeIfTheModelSpokeAfterItsCallsOrEndedWithAPicture() {
        read("""
                {`output`: [{`type`: `shell_call`}, {`type`: `message`, `phase`: `final_answer`, `content`: [{`text`: `The mill is old.`}]},
                {`type`: `image_generation_call`}]}""");

        assertThat(notices).isEmpty();
    }

    @Test
    void whatPointsPastItsListDangles() {
        assertThat(List.of(
                        gemini("{`text`: `The mill grinds barley.`}", "`end_index`: 23", 1),
                        "{`citations`: [`" + PAGE
                                + "`], `choices`: [{`message`: {`content`: `The mill grinds barley [2].`}}]}"))
                .allSatisfy(reply -> assertThat(
                                read(reply).report().statements().get(0).citations())
                        .singleElement()
                        .matches(cited -> cited.dangling()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{`choices`: [{`finish_reason`: `length`, `message`: {`content`: `TEXT`}}]}",
                "{`choices`: [{`finish_reason`: `a_new_reason`, `message`: {`content`: `TEXT`}}]}",
                "{`status`: `incomplete`, `output`: [{`type`: `message`, `content`: [{`text`: `TEXT`}]}]}",
                "{`status`: `completed`, `output`: [{`type`: `message`, `content`: [{`text`: `TEXT`}, {`refusal`: `No.`}]}]}",
                "{`status`: `completed`, `output`: [{`type`: `message`, `content`: [{`text`: `TEXT`}]}, {`type`: `function_call`}]}",
                "{`status`: `completed`, `output`: [{`type`: `message`, `content`: [{`text`: `TEXT`}]}, {`type`: `shell_call`}, {`type`: `reasoning`}]}",
                "{`status`: `completed`, `output`: [{`type`: `message`, `content`: [{`text`: `TEXT`}]}, {`type`: `mcp_approval_request`}]}",
                "{`status`: `completed`, `output`: [{`type`: `message`, `phase`: `commentary`, `content`: [{`text`: `TEXT`}]}]}",
                "{`choices`: [{`finish_reason`: `stop`, `message`: {`content`: `TEXT`, `tool_calls`: [{}]}}]}",
                "{`candidates`: [{`finishReason`: `STOP`, `content`: {`parts`: [{`functionCall`: {}}, {`text`: `TEXT`}]}}]}",
                "{`status`: `completed`, `steps`: [{`type`: `model_output`, `error`: {}, `content`: [{`text`: `TEXT`}]}]}",
                "{`stop_reason`: `pause_turn`, `content`: [{`type`: `text`, `text`: `TEXT`}]}",
                "{`candidates`: [{`finishReason`: `MAX_TOKENS`, `content`: {`parts`: [{`text`: `TEXT`}]}}]}",
                "{`candidates`: [{`finishReason`: `STOP`, `content`: {`parts`: [{`text`: `TEXT`}, {`functionCall`: {}}]}}]}"
            })
    void anUnfinishedReplyIsReadAndMarked(String reply) {
        Inputs read = read(reply.replace("TEXT", "The mill grinds barley."));

        assertThat(claims(read)).containsExactly("The mill grinds barley.");
        assertThat(skipped(read, "cut_off")).containsExactly("");
        assertThat(notices).singleElement().asString().contains("did not finish");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {`choices`: [{`message`: {`content`: null, `refusal`: `I cannot help.`}}]}      | no text to check (it refused: "I cannot help.")
            {`choices`: []}                                                                 | no text to check
            {`stop_reason`: `max_tokens`, `content`: [{`type`: `thinking`, `thinking`: `Hm.`}]} | no text to check ("max_tokens")
            {`promptFeedback`: {`blockReason`: `SAFETY`}}                                   | no text to check ("SAFETY")
            {`type`: `error`, `error`: {`message`: `Overloaded`}}                           | the API gave the error "Overloaded"
            {`candidates`: [{}, {}]}                                                        | field "candidates": there are 2 replies
            [{`candidates`: []}, {`candidates`: []}]                                        | a model's reply and more
            {`id`: `a`, `text`: `So.`} {`candidates`: []}                                   | a model's reply and more
            {`choices`: [{`delta`: {`content`: `The`}}]}                                    | not a piece of a stream
            {`output`: [{`type`: `message`, `content`: [{`text`: 3}]}]}                     | field "output[0].content[0].text": expected a string
            {`role`: `assistant`, `content`: [{`type`: `text`, `text`: `\\ud83d`}]}          | lone surrogate
            {`answer`: `So.`}                                                               | field "id": missing
            """)
    void whatIsNoAnswerIsRefused(String json, String message) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("standard input")
                .hasMessageContaining(message);
    }

    @Test
    void aClaimMayHaveTheKeysOfAReply() {
        assertThat(read("{`ID`: `a`, `Text`: `The mill grinds barley.`, `choices`: [], `output`: []}")
                        .manuscript())
                .isNull();
    }

    @Test
    void stormsPolishedArticleIsRefused(@TempDir Path folder) throws IOException {
        Path article = Files.copy(
                FIXTURES.resolve("storm/storm_gen_article.txt"), folder.resolve("storm_gen_article_polished.txt"));

        assertThatThrownBy(() -> Inputs.read(List.of(), article, InputStream.nullInputStream(), notices::add))
                .hasMessageContaining("renumbers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"storm", "storm/url_to_info.json"})
    void stormsNumbersNameItsPages(String sources) {
        Inputs read = Inputs.read(
                List.of(FIXTURES.resolve(sources)),
                FIXTURES.resolve("storm/storm_gen_article.txt"),
                InputStream.nullInputStream(),
                notices::add);

        assertThat(read.claims()).extracting(Claim::sources).containsExactly(List.of("1"), List.of("2"));
        assertThat(read.sources().stream()
                        .collect(Collectors.toMap(
                                Source::id, source -> source.imprint().url() + " " + source.text())))
                .containsOnlyKeys("1", "2", "https://varnow.example/lighthouse")
                .containsEntry(
                        "1",
                        "https://harbour.varnow.example/ferry The crossing takes 25 minutes.\n\nThe Île Verte ferry carries 240 passengers.");
    }
}
