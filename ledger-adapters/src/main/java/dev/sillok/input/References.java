package dev.sillok.input;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Claim;
import dev.sillok.run.Manuscript;
import dev.sillok.run.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a report cites, and the sources that a person says those are. */
public final class References {
    /**
     * @param label its URL, its entry's words, or else its marker
     * @param sources the ids of those that it is linked to
     * @param claims how many cite it
     */
    public record Cited(String label, List<String> sources, int claims) {}

    private References() {}

    /** In the order of their first citation. */
    public static List<Cited> in(Inputs inputs) {
        var found = new LinkedHashMap<String, Cited>();
        Stream.ofNullable(inputs.manuscript())
                .flatMap(report -> report.statements().stream())
                .flatMap(statement -> statement.citations().stream())
                .forEachOrdered(citation -> labels(inputs, citation)
                        .forEach(label -> found.merge(
                                label,
                                new Cited(label, citation.sources(), 1),
                                (first, again) -> new Cited(label, first.sources(), first.claims() + 1))));
        return List.copyOf(found.values());
    }

    private static Set<String> labels(Inputs inputs, Statement.Citation<String> citation) {
        return inputs.references().getOrDefault(citation, Set.of());
    }

    /**
     * Has some references stand for other sources. A page that is then no longer cited is not fetched.
     *
     * @param links a source's id for each label
     * @throws Refusal if the report has no such reference, or there is no such source
     */
    public static Inputs link(Inputs inputs, Map<String, String> links) {
        if (links.isEmpty()) {
            return inputs;
        }
        Manuscript report = inputs.report();
        check(inputs, links);
        List<Statement<String>> statements = report.statements().stream()
                .map(made -> new Statement<>(
                        made.place(),
                        made.reworded(),
                        made.citations().stream()
                                .flatMap(citation -> link(inputs, citation, links))
                                .distinct()
                                .toList()))
                .toList();
        List<Claim> claims = Streams.zip(
                        inputs.claims().stream(),
                        statements.stream(),
                        (claim, made) -> claim.sources() == null
                                ? claim
                                : new Claim(
                                        claim.id(),
                                        claim.text(),
                                        claim.asOf(),
                                        made.sources().toList()))
                .toList();
        Set<String> cited = statements.stream().flatMap(Statement::sources).collect(toSet());
        return new Inputs(
                claims,
                inputs.sources().stream()
                        .filter(source -> !source.awaitsFetching() || cited.contains(source.id()))
                        .toList(),
                new Manuscript(report.name(), report.text(), report.length(), statements, report.skipped()));
    }

    private static void check(Inputs inputs, Map<String, String> links) {
        Set<String> labels = in(inputs).stream().map(Cited::label).collect(toSet());
        Set<String> ids = inputs.sources().stream().map(Source::id).collect(toSet());
        links.forEach((label, source) -> {
            if (!labels.contains(label)) {
                throw new Refusal("the report has no reference " + Printable.quote(label) + " to link");
            }
            if (!ids.contains(source)) {
                throw new Refusal("%s is linked to %s, which is not among the sources"
                        .formatted(Printable.quote(label), Printable.quote(source)));
            }
        });
    }

    private static Stream<Statement.Citation<String>> link(
            Inputs inputs, Statement.Citation<String> citation, Map<String, String> links) {
        Set<String> labels = labels(inputs, citation);
        return labels.isEmpty()
                ? Stream.of(citation)
                : labels.stream()
                        .map(label -> links.containsKey(label)
                                ? new Statement.Citation<>(
                                        citation.place(), List.of(links.get(label)), false, List.<String>of())
                                : citation);
    }
}
