package dev.sillok.bench.interfaces;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.bench.scoring.RandomTargets;
import dev.sillok.ledger.files.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The fictional input files of one size.
 *
 * @param claims in the report; every other file is sized in proportion
 */
record Workload(Path folder, int claims) {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final int CHAIN = 4;
    private static final String CUTOFF = "2026-05-19T00:00:00Z";

    static Workload write(Path folder, int claims) throws IOException {
        var work = new Workload(Files.createDirectories(folder), claims);
        var news = new Gazette(claims);
        work.report(news);
        for (String name : List.of("trace", "risk", "pool")) {
            work.cases(news, name, (claims + 9) / 10);
        }
        work.archive(news, 10 * claims);
        work.corpus(news, 100 * claims);
        Files.writeString(
                work.file("page.html"),
                news.paragraphs(10 * claims).stream()
                        .collect(joining("</p>\n<p>", "<title>News</title><article><p>", "</p></article>")));
        work.answers(news, (claims + 9) / 10);
        RandomTargets.write(folder, 5 * claims);
        return work;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Two claims cite each source of 40 sentences. Of four claims, two are true, one has a wrong figure and one is invented. */
    private void report(Gazette news) throws IOException {
        Path sources = Files.createDirectory(file("sources"));
        var report = new StringBuilder("# A survey of the district\n\n");
        var references = new StringBuilder("## References\n\n");
        var gold = new ArrayList<>();
        List<String> paragraphs = List.of();
        for (int claim = 0; claim < claims; claim++) {
            int source = claim / 2 + 1;
            if (claim % 2 == 0) {
                paragraphs = news.paragraphs(8);
                String url = "https://paper" + source + ".example/" + claims;
                Files.writeString(
                        sources.resolve(source + ".md"),
                        "---\nurl: " + url + "\n---\n" + String.join("\n\n", paragraphs));
                references.append(source + ". " + url + "\n");
            }
            String stated = paragraphs.get(claim % 8).split("(?<=\\.) ", -1)[2];
            String text = List.of(stated, otherFigure(stated), stated, news.sentence())
                    .get(claim % 4);
            report.append(text + "[" + source + "]" + (claim % 4 == 3 ? "\n\n" : " "));
            gold.add(Map.of(
                    "id",
                    "c" + (claim + 1),
                    "label",
                    List.of("supported", "contradicted", "supported", "unresolved")
                            .get(claim % 4)));
        }
        Files.writeString(file("report.md"), report + "\n\n" + references);
        lines("gold.jsonl", gold);
    }

    /** Each answer has a sentence from one of its three contexts, and an invented one. As many notes restate one with another figure. */
    private void answers(Gazette news, int count) throws IOException {
        var rows = new ArrayList<>();
        Path notes = Files.createDirectory(file("notes"));
        for (int row = 0; row < count; row++) {
            String stated = news.sentence();
            List<String> contexts = new ArrayList<>(news.paragraphs(3));
            contexts.set(0, contexts.get(0) + " " + stated);
            rows.add(Map.of(
                    "question", "What happened?", "contexts", contexts, "answer", stated + " " + news.sentence()));
            Files.writeString(notes.resolve(row + "a.md"), stated);
            Files.writeString(notes.resolve(row + "b.md"), otherFigure(stated));
        }
        lines("answers.jsonl", rows);
    }

    private static String otherFigure(String sentence) {
        return sentence.replaceFirst("(\\d{2,3}) (?=[a-z])", "1$1 ");
    }

    /** Stories that each of three papers has from the next, back to a harbour's log. */
    private void cases(Gazette news, String name, int count) throws IOException {
        var pool = new ArrayList<>();
        var labels = new HashMap<String, Object>();
        for (int n = 0; n < count; n++) {
            String text = news.sentence();
            pool.add(Map.of(
                    "id",
                    "p" + n,
                    "initial_version_ids",
                    List.of("v" + n + "-0"),
                    "target",
                    Map.of("id", "t" + n, "text", text, "as_of", CUTOFF),
                    "materials",
                    chain(news, text, n)));
            labels.put("p" + n, Map.of("truth", "supported"));
        }
        JSON.writeValue(file(name + ".json").toFile(), Map.of("benchmark_id", "chains", "cases", pool));
        JSON.writeValue(file(name + "-gold.json").toFile(), Map.of("benchmark_id", "chains", "labels", labels));
    }

    private static List<Object> chain(Gazette news, String claim, int story) {
        return IntStream.range(0, CHAIN)
                .<Object>mapToObj(n -> Map.of(
                        "version_id",
                        "v" + story + "-" + n,
                        "url",
                        "https://paper" + n + ".example/" + story,
                        "available_at",
                        "2026-05-01T00:00:00Z",
                        "retrieved_at",
                        "2026-05-20T00:00:00Z",
                        "availability_basis",
                        "Fictional.",
                        "content",
                        n + 1 == CHAIN
                                ? "Harbour log. " + claim
                                : claim + " " + news.paragraphs(1).get(0) + " Source: https://paper" + (n + 1)
                                        + ".example/" + story))
                .toList();
    }

    /** Each story of 20 sentences is printed five times, with a last paragraph of the paper's own. */
    private void archive(Gazette news, int sources) throws IOException {
        lines(
                "archive.jsonl",
                IntStream.range(0, sources)
                        .mapToObj(n -> Map.of(
                                "id",
                                "s" + n,
                                "url",
                                "https://paper" + n + ".example/story",
                                "text",
                                String.join("\n\n", new Gazette(-1 - n / 5).paragraphs(4)) + "\n\n" + news.sentence()))
                        .toList());
    }

    /** Five terms of office for each post. One term in a hundred starts too early, and one post in fifty may be another. */
    private void corpus(Gazette news, int rows) throws IOException {
        var random = new Random(rows);
        var corpus = new StringBuilder("id,subject,relation,object,valid_from,valid_to,source\n");
        var merges = new StringBuilder("id,kind,a,b,status\n");
        String post = "";
        for (int row = 0; row < rows; row++) {
            if (row % 5 == 0) {
                String last = post;
                post = "Warden of " + news.name() + " " + news.name();
                if (row % 250 == 5) {
                    merges.append("m" + (row / 250 + 1) + ",entity," + last + "," + post + ",proposed\n");
                }
            }
            int year = 1950 + 4 * (row % 5);
            int start = random.nextInt(100) == 0 ? year - 1 : year;
            corpus.append("r" + row + "," + post + ",held_by," + news.name() + " " + news.name() + "," + start
                    + "-06-01," + (year + 4) + "-06-01,roll\n");
        }
        Files.writeString(file("corpus.csv"), corpus);
        Files.writeString(file("merges.csv"), merges);
        Files.writeString(file("relations.csv"), "relation,cardinality\nheld_by,functional\n");
    }

    private void lines(String name, List<?> rows) throws IOException {
        try (var out = JSON.writer()
                .withRootValueSeparator("\n")
                .writeValues(file(name).toFile())) {
            out.writeAll(rows);
        }
    }

    /** A file as the server takes it in JSON. */
    Map<String, String> upload(String name) throws IOException {
        return Map.of("name", Path.of(name).getFileName().toString(), "text", Files.readString(file(name)));
    }

    /** The files of a folder, likewise. */
    List<Object> uploads(String name) throws IOException {
        var files = new ArrayList<>();
        for (String file : new TreeSet<>(PrivateFiles.names(file(name)))) {
            files.add(upload(name + "/" + file));
        }
        return files;
    }

    List<Object> answerRows() throws IOException {
        return JSON.readerFor(Object.class)
                .readValues(file("answers.jsonl").toFile())
                .readAll();
    }
}
