package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitUser.endless;
import static dev.sillok.cli.LimitUser.numbered;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.cli.LimitCase.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The limits of JSON, tables, case files and gold. */
final class LimitsOfFiles {
    private static final String OPEN_ROW = "{\"id\": 1, \"text\": \"So.\", \"more\": ";
    private static final String HEADER = "id,subject,relation,object,valid_from,valid_to,source,scope\n";
    private static final String GOOD = "c1,Oda,office,clerk,2020,2021,memo,\n";
    static final String TARGET = "\"target\": {\"id\": \"t\", \"text\": \"So.\", \"as_of\": \"2020-01-01T00:00:00Z\"}";

    static final List<LimitCase> CASES = List.of(
            limit("A JSON file", (user, most) -> json(user, "", " ".repeat(100_000))),
            limit(
                    "The values, keys and brackets of a JSON file",
                    (user, most) -> user.refused(
                            "lineage",
                            user.write(
                                    "rows.jsonl",
                                    IntStream.range(0, 20)
                                            .mapToObj(id -> OPEN_ROW.replace("1", "" + id) + "["
                                                    + "0,".repeat(most / 20) + "0]}\n")
                                            .collect(Collectors.joining())))),
            limit("Those of one row", (user, most) -> {
                String row = OPEN_ROW + "[" + "{},".repeat(2 * most) + "{}]}";
                for (String rows : List.of(row, "[" + row + "]")) {
                    assertThat(user.refused("answers", user.write("answers.json", rows))
                                    .message())
                            .contains("JSON tokens");
                }
                return json(user, OPEN_ROW + "[", "{},".repeat(1_000));
            }),
            limit("Nesting in JSON", (user, most) -> json(user, OPEN_ROW, "[")),
            limit("A JSON string", (user, most) -> json(user, OPEN_ROW + '"', "a".repeat(1_000))),
            limit("A JSON key", (user, most) -> json(user, "{\"", "a")),
            limit(
                    "A JSON number",
                    (user, most) -> user.refused(
                            "check", user.write("claims.jsonl", OPEN_ROW + "1".repeat(1_000 * most) + "}"))),
            limit("A CSV file, or any table of `coherence`", (user, most) -> {
                Outcome outcome = user.refused("check", user.huge("claims.csv"));
                assertThat(user.refused("coherence", user.huge("claims.csv"))).isEqualTo(outcome);
                return outcome;
            }),
            limit("The rows of such a table", (user, most) -> {
                Path large = Path.of(user.write("large.csv", HEADER));
                Files.write(large, Collections.nCopies(most + most / 2, "Oda,".repeat(20)), APPEND);
                for (String command : List.of("coherence", "check")) {
                    assertThat(user.refused(command, large.toString()).message())
                            .contains("rows");
                }
                return table(user, HEADER + "a\n".repeat(most + 1));
            }),
            limit("The lines of such a table", (user, most) -> table(user, HEADER + ",\n".repeat(3 * most))),
            limit("The width of such a table", (user, most) -> {
                assertThat(table(user, numbered(most + 1, "{\"key #\": 1}\n")).message())
                        .contains("columns");
                assertThat(rejected(user, ",".repeat(20_000_000) + "a").message())
                        .contains("over the limit");
                return table(user, HEADER.strip() + ",".repeat(20_000_000));
            }),
            limit(
                    "A cell of a structured claim",
                    (user, most) -> rejected(user, "c2,Oda,office," + "a".repeat(1_000 * most) + ",,,memo,")),
            limit(
                    "A scope",
                    (user, most) -> rejected(user, "c2,Oda,office,clerk,,,memo," + numbered(most + 1, "key#=a;"))),
            limit("Merges in a run", (user, most) -> merged(user, numbered(most + 1, "m#,entity,Oda,Oda #,\n"))),
            limit("A name in a merge", (user, most) -> merged(user, "m1,entity,Oda," + "a".repeat(most + 1) + ",\n")),
            limit("The reason for a decision on a merge", (user, most) -> {
                String merges = user.write("merges.csv", "id,kind,a,b,status\nm1,entity,Oda,clerk,\n");
                user.shell.ok("coherence", user.write("claims.csv", HEADER + GOOD), "--merges", merges);
                return user.refused("merge", "confirm", "m1", "--reason", "a".repeat(most + 1));
            }),
            limit("A list in a saved reply", (user, most) -> reply(user, "{},".repeat(most + 1))),
            limit(
                    "The citations of a saved reply",
                    (user, most) -> reply(user, cited("So it is. ", 2).repeat(most / 2 + 1))),
            limit(
                    "The sentences that they cover, counted for each",
                    (user, most) -> reply(user, cited("The mill grinds barley. ".repeat(100), most / 100 + 1))),
            limit("A file of gates", (user, most) -> user.refused("gates", user.huge("gates.json"))),
            limit(
                    "A case file, or one case of gold or predictions",
                    (user, most) -> user.refused(endless("{\"cases\": [", "[],".repeat(1_000)), "trace", "-")),
            limit(
                    "Cases in a file",
                    (user, most) ->
                            trace(user, "\"benchmark_id\": \"b\", \"cases\": [" + "{},".repeat(most + 1) + "]")),
            limit(
                    "Rounds in a case",
                    (user, most) -> trace(user, TARGET + ", \"rounds\": [" + "[],".repeat(most + 1) + "]")),
            limit(
                    "A material",
                    (user, most) -> trace(
                            user,
                            TARGET
                                    + ", \"rounds\": [[{\"version_id\": \"v\", \"url\": \"https://mill.example/\", \"retrieved_at\": \"2020-01-01T00:00:00Z\", \"content\": \""
                                    + "a".repeat(most + 1) + "\"}]]")),
            limit("News items in a file", (user, most) -> trace(user, "\"news\": [" + "{},".repeat(most + 1) + "]")),
            limit(
                    "A news item",
                    (user, most) ->
                            trace(user, "\"news\": [{\"id\": \"n\", \"text\": \"" + "a".repeat(most + 1) + "\"}]")),
            limit(
                    "Materials of a news item",
                    (user, most) -> trace(
                            user,
                            "\"news\": [{\"id\": \"n\", \"text\": \"So.\", \"materials\": [" + "{},".repeat(most + 1)
                                    + "]}]")),
            limit(
                    "The pool or the gold of `head-to-head`",
                    (user, most) ->
                            user.refused("head-to-head", "register", user.huge("pool.json"), user.huge("gold.json"))),
            limit("Quotes in a row of gold", (user, most) -> {
                user.check();
                String gold =
                        "{\"id\": \"c1\", \"label\": \"supported\", \"evidence\": [" + "{},".repeat(most + 1) + "]}";
                return user.refused("score", user.write("gold.jsonl", gold), "--run", "latest");
            }));

    private LimitsOfFiles() {}

    private static Outcome json(LimitUser user, String head, String forEver) {
        return user.refused(endless(head, forEver), "lineage", "-");
    }

    private static Outcome reply(LimitUser user, String blocks) throws IOException {
        return user.refused(
                "check", user.write("reply.json", "{\"role\": \"assistant\", \"content\": [" + blocks + "]}"));
    }

    private static String cited(String text, int times) {
        return "{\"type\": \"text\", \"text\": \"" + text + "\", \"citations\": ["
                + "{\"document_index\": 0},".repeat(times) + "]},";
    }

    private static Outcome table(LimitUser user, String text) throws IOException {
        return user.refused("coherence", user.write("claims.csv", text));
    }

    private static Outcome merged(LimitUser user, String rows) throws IOException {
        return user.refused(
                "coherence",
                user.write("claims.csv", HEADER + GOOD),
                "--merges",
                user.write("merges.csv", "id,kind,a,b,status\n" + rows));
    }

    private static Outcome trace(LimitUser user, String members) throws IOException {
        return user.refused("trace", user.write("case.json", "{" + members + "}"));
    }

    /** The row must cost no other. */
    private static Outcome rejected(LimitUser user, String row) throws IOException {
        Shell.Result result =
                user.shell.run("coherence", user.write("claims.csv", HEADER + row + "\n" + GOOD), "--format", "json");

        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.json().get("rejected")).hasSize(1);
        assertThat(user.shell.run("runs").out()).contains("1 structured claim");
        return new Outcome("rejected", result.json().at("/rejected/0/reason").asText());
    }
}
