package dev.sillok.bench.documents;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One reader's figures. The halves are the files at even and at odd places in name order. */
final class Scores {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final int SHINGLE = 4;

    private Scores() {}

    static void print(String name, List<Readers.Sample> samples, Map<Readers.Sample, Readers.Output> outputs) {
        for (String half : List.of("even", "odd", "all")) {
            List<Readers.Sample> pages = samples.stream()
                    .filter(sample -> !sample.set().equals("office")
                            && (half.equals("all") || half.equals("odd") == (sample.half() == 1)))
                    .toList();
            List<List<String>> bodies =
                    pairs(pages, "text", sample -> of(outputs, sample).text());
            System.out.printf(
                    Locale.ROOT,
                    "%-6s %-4s body F1 %.3f, dates %s, titles %s, phrases kept %s, boilerplate kept %s%n",
                    name,
                    half,
                    f1(bodies),
                    share(
                            pairs(
                                    pages,
                                    "published_at",
                                    sample -> of(outputs, sample).date()),
                            String::startsWith),
                    share(pairs(pages, "title", sample -> of(outputs, sample).title()), String::equals),
                    share(
                            pairs(
                                    pages,
                                    "must_contain",
                                    sample -> of(outputs, sample).text()),
                            String::contains),
                    share(
                            pairs(
                                    pages,
                                    "must_not_contain",
                                    sample -> of(outputs, sample).text()),
                            String::contains));
        }
        for (String format : List.of(".html", ".pdf", ".docx")) {
            List<Readers.Sample> files = samples.stream()
                    .filter(sample -> sample.file().toString().endsWith(format))
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%-6s %-5s %d files in %.3f s, phrases kept %s%n",
                    name,
                    format,
                    files.size(),
                    files.stream()
                            .mapToDouble(sample -> of(outputs, sample).seconds())
                            .sum(),
                    share(
                            pairs(
                                    files,
                                    "must_contain",
                                    sample -> of(outputs, sample).text()),
                            String::contains));
        }
    }

    private static Readers.Output of(Map<Readers.Sample, Readers.Output> outputs, Readers.Sample sample) {
        return requireNonNull(outputs.get(sample));
    }

    /** What was found beside what was expected, for each label under a key, with white space collapsed. */
    private static List<List<String>> pairs(
            List<Readers.Sample> samples, String key, Function<Readers.Sample, String> found) {
        var pairs = new ArrayList<List<String>>();
        for (Readers.Sample sample : samples) {
            JsonNode labels = sample.expected().path(key);
            for (JsonNode label : labels.isTextual() ? List.of(labels) : labels) {
                pairs.add(Stream.of(found.apply(sample), label.asText())
                        .map(text -> text.replaceAll("(?U)\\s+", " ").strip())
                        .toList());
            }
        }
        return pairs;
    }

    private static String share(List<List<String>> pairs, BiPredicate<String, String> right) {
        return pairs.stream()
                        .filter(pair -> right.test(pair.get(0), pair.get(1)))
                        .count() + "/" + pairs.size();
    }

    /** Of the mean precision and the mean recall of the pages' shingles. */
    static double f1(List<List<String>> pairs) {
        double precision = 0;
        double recall = 0;
        for (List<String> pair : pairs) {
            Multiset<List<String>> found = shingles(pair.get(0));
            Multiset<List<String>> expected = shingles(pair.get(1));
            double shared = Multisets.intersection(found, expected).size();
            precision += shared / Math.max(1, found.size()) / pairs.size();
            recall += shared / Math.max(1, expected.size()) / pairs.size();
        }
        return 2 * precision * recall / (precision + recall);
    }

    private static Multiset<List<String>> shingles(String text) {
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        return HashMultiset.create(IntStream.rangeClosed(SHINGLE, words.size())
                .mapToObj(end -> words.subList(end - SHINGLE, end))
                .toList());
    }
}
