package dev.sillok.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.ledger.Words;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.report.CitationFlags.Placed;
import dev.sillok.report.CitationFlags.Unread;
import dev.sillok.run.Claim;
import dev.sillok.run.Manuscript;
import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A report as a check would read it, before anything is fetched or judged.
 *
 * @param name its path, as the user gave it
 * @param length of its text, in code points
 * @param findings those that need no judge, with the ids that a check gives them
 */
public record ClaimsView(String name, int length, List<Stated> claims, List<Flag> findings, List<Skipped> skipped) {
    /** @param written its wording in the report, if it was reworded to stand alone */
    public record Stated(
            String id,
            String text,
            @Nullable String written,
            @JsonUnwrapped Place place,
            List<ClaimResult.Citation> citations) {}

    public record Skipped(
            String reason, String text, @JsonUnwrapped Place place) {}

    public static ClaimsView of(Manuscript manuscript, List<Claim> claims, List<Source> sources) {
        var text = new CodePoints(requireNonNull(manuscript.text()));
        Function<Place, String> words = place -> text.slice(place.start(), place.end());
        Map<String, Source> byId = sources.stream().collect(toMap(Source::id, Function.identity()));
        List<Placed<Source>> placed = IntStream.range(0, claims.size())
                .mapToObj(number -> new Placed<Source>(
                        claims.get(number).id(),
                        claims.get(number).text(),
                        manuscript.statements().get(number).map(id -> requireNonNull(byId.get(id)))))
                .toList();
        var ids = new Flags();
        return new ClaimsView(
                manuscript.name(),
                manuscript.length(),
                placed.stream().map(claim -> stated(claim, words)).toList(),
                Stream.concat(
                                new CitationFlags<>(words, source -> Optional.of(source.id()), ClaimsView::unread)
                                        .in(placed, ids).stream(),
                                Flag.unreadPages(manuscript.name(), manuscript.skipped(), ids).stream())
                        .sorted(Flag.BY_PLACE)
                        .toList(),
                manuscript.skipped().stream()
                        .map(skip -> new Skipped(Words.of(skip.reason()), words.apply(skip.place()), skip.place()))
                        .toList());
    }

    /** A page that a check would fetch has not failed. */
    private static Optional<Unread> unread(Source source) {
        return Optional.ofNullable(source.awaitsFetching() ? null : source.unreadable())
                .map(why -> new Unread(source.id(), why.state(), why.detail()));
    }

    private static Stated stated(Placed<Source> claim, Function<Place, String> words) {
        Statement<Source> statement = claim.statement();
        return new Stated(
                claim.id(),
                claim.text(),
                statement.reworded() ? words.apply(statement.place()) : null,
                statement.place(),
                statement.citations().stream()
                        .flatMap(cited -> citations(cited, words.apply(cited.place())))
                        .distinct()
                        .toList());
    }

    private static Stream<ClaimResult.Citation> citations(Statement.Citation<Source> cited, String marker) {
        return cited.sources().isEmpty()
                ? Stream.of(new ClaimResult.Citation(marker, cited.place(), null, null))
                : cited.sources().stream()
                        .map(source -> new ClaimResult.Citation(
                                marker, cited.place(), source.imprint().url(), source.id()));
    }
}
