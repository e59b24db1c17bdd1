package dev.sillok.bench.reports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.text.reading.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;

/** Counts the labelled claims of a set's reports that are found, on the even lines and on the odd ones. No judge is used. */
public final class Recall {
    private static final ObjectMapper JSON = new ObjectMapper();

    enum Outcome {
        /** One claim has just its words, and cites just its sources. */
        RIGHT,
        WRONGLY_CITED,
        NOT_FOUND
    }

    private Recall() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("usage: [-Dmisses=even|odd] Recall SET_FOLDER");
            System.exit(2);
        }
        var gold = new HashMap<String, Set<String>>();
        for (JsonNode claim : rows(Path.of(arguments[0], "claims.jsonl"))) {
            gold.put(
                    claim.get("id").asText(),
                    claim.get("sources").valueStream().map(JsonNode::asText).collect(toSet()));
        }
        var halves = new TreeMap<String, List<Outcome>>();
        List<JsonNode> reports = rows(Path.of(arguments[0], "reports.jsonl"));
        for (int line = 0; line < reports.size(); line++) {
            String half = line % 2 == 0 ? "even" : "odd";
            for (JsonNode claim : reports.get(line).get("claims")) {
                Outcome outcome = outcome(
                        reports.get(line),
                        claim.get("quote").asText(),
                        requireNonNull(gold.get(claim.get("id").asText())));
                halves.computeIfAbsent(half, unused -> new ArrayList<>()).add(outcome);
                if (outcome != Outcome.RIGHT && half.equals(System.getProperty("misses"))) {
                    System.err.println(outcome + " " + claim.get("quote"));
                }
            }
        }
        System.out.println(
                "| Reports | Labelled claims | Found, with the right citations | Wrongly cited | Not found |\n|---|--:|--:|--:|--:|");
        halves.forEach(Recall::print);
        print("all", halves.values().stream().flatMap(List::stream).toList());
    }

    /** Each marker's number is the id of a source, as the reports have no lists of references. */
    static Outcome outcome(JsonNode report, String quote, Set<String> cited) {
        JsonNode citations = report.get("citations");
        List<Source> sources = citations
                .propertyStream()
                .map(marker -> new Source(marker.getKey().replaceAll("\\D", ""), "Unread."))
                .toList();
        String text = report.get("text").asText();
        Reading read = Reading.ofMarkdown("report", text, sources);
        Outcome outcome = Outcome.NOT_FOUND;
        for (Statement<String> made : read.manuscript().statements()) {
            if (words(new CodePoints(text)
                            .slice(made.place().start(), made.place().end()))
                    .equals(words(quote))) {
                if (made.sources()
                        .map(id -> citations.get("[" + id + "]").asText())
                        .collect(toSet())
                        .equals(cited)) {
                    return Outcome.RIGHT;
                }
                outcome = Outcome.WRONGLY_CITED;
            }
        }
        return outcome;
    }

    private static String words(String sentence) {
        return sentence.replaceAll("\\[\\d+]|[^\\p{L}\\p{N}]", "");
    }

    private static void print(String name, List<Outcome> all) {
        int right = Collections.frequency(all, Outcome.RIGHT);
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %d (%.1f%%) | %d | %d |%n",
                name,
                all.size(),
                right,
                100.0 * right / all.size(),
                Collections.frequency(all, Outcome.WRONGLY_CITED),
                Collections.frequency(all, Outcome.NOT_FOUND));
    }

    private static List<JsonNode> rows(Path file) throws IOException {
        return JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(file.toFile())
                .readAll();
    }
}
