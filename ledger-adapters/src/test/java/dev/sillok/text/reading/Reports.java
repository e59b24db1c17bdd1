package dev.sillok.text.reading;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fictional reports, and what they come to in a form that a test can spell. */
final class Reports {
    static final String LIST = """

            ## References

            1. Fares, https://a.example/1
            2. Riders, https://a.example/2
            3. Stops, https://a.example/3
            """;

    private Reports() {}

    static Reading read(String markdown, Source... sources) {
        return Reading.ofMarkdown("report.md", markdown, List.of(sources));
    }

    static List<String> claims(String markdown, Source... sources) {
        return claims(read(markdown, sources));
    }

    /** Each claim, and in braces the last part of each id that it cites: {@code ?} dangles, and {@code -} has no URL. */
    static List<String> claims(Reading reading) {
        return IntStream.range(0, reading.claims().size())
                .mapToObj(number -> {
                    List<String> cited = reading.manuscript().statements().get(number).citations().stream()
                            .flatMap(citation -> citation.sources().isEmpty()
                                    ? Stream.of(citation.dangling() ? "?" : "-")
                                    : citation.sources().stream())
                            .map(id -> id.replace("https://a.example/", ""))
                            .toList();
                    return reading.claims().get(number).text()
                            + (cited.isEmpty() ? "" : " {" + String.join(" ", cited) + "}");
                })
                .toList();
    }

    static List<String> skipped(Reading reading) {
        return reading.manuscript().skipped().stream()
                .map(skip -> Words.of(skip.reason()) + " " + skip.place().line())
                .toList();
    }

    static String slice(Reading reading, Place place) {
        return new CodePoints(requireNonNull(reading.manuscript().text())).slice(place.start(), place.end());
    }
}
