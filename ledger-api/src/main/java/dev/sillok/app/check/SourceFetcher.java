package dev.sillok.app.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.sillok.check.lineage.report.LineageReport;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import dev.sillok.input.Inputs;
import dev.sillok.input.fetch.Visit;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Unreadable.State;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fetches the pages that a submission names. */
public record SourceFetcher(CheckOptions options, Visit visit) {
    private static final int DEPTH = 2;
    private static final int LINKS_OF_A_SOURCE = 10;
    private static final int MOST_LINKS = 100;
    private static final Budget TRACE = new Budget(6, 16, 64, Budget.DEFAULT.seconds());

    public List<Source> fetch(List<Source> sources) {
        List<Source> fetched = visit.fetch(sources, options.progress());
        if (options.proxied()
                && IntStream.range(0, sources.size())
                        .anyMatch(i -> sources.get(i).awaitsFetching() && isOutOfReach(fetched.get(i)))) {
            options.notices()
                    .accept(
                            "pages are never fetched through a proxy; if there is no other way out, save them and give them as sources");
        }
        return fetched;
    }

    private static boolean isOutOfReach(Source page) {
        return page.unreadable() != null
                && Set.of(State.UNREACHABLE, State.TIMED_OUT)
                        .contains(page.unreadable().state());
    }

    Submission complete(Submission given) {
        return follow(given.with(fetch(given.sources())));
    }

    Submission follow(Submission given) {
        Submission submission = given;
        if (options.follow()) {
            boolean traced = submission.claims().stream().allMatch(claim -> claim.tracing() != null);
            submission = (traced ? submission : submission.with(withUpstreams(submission.sources()))).following(true);
        }
        if (visit.searches()
                && submission.claims().stream()
                        .noneMatch(claim ->
                                claim.tracing() != null && claim.tracing().follow())) {
            options.notices().accept("nothing is searched for, as only a trace that follows its links has searches");
        }
        return submission;
    }

    /** A check has all its sources from the start, so their links are followed now, breadth first. */
    private List<Source> withUpstreams(List<Source> given) {
        var all = new ArrayList<>(given);
        Set<String> known = given.stream()
                .flatMap(source -> Stream.concat(
                        Stream.of(source.id()),
                        Stream.ofNullable(source.imprint().url())))
                .map(Locators::key)
                .collect(toCollection(HashSet::new));
        List<Source> level = given;
        for (int depth = 0; depth < DEPTH; depth++) {
            List<Source> links = links(level)
                    .filter(link -> known.add(Locators.key(link)))
                    .map(Locators::url)
                    .map(Source::at)
                    .toList();
            int room = Math.min(links.size(), MOST_LINKS - (all.size() - given.size()));
            if (room < links.size()) {
                options.notices()
                        .accept("not followed, past the limit of " + MOST_LINKS + ": "
                                + Words.count(links.size() - room, "link"));
            }
            level = visit.crawl(links.subList(0, room), options.progress());
            all.addAll(level);
        }
        return all;
    }

    /** Those that a text gives as its source go first. */
    private static Stream<String> links(List<Source> sources) {
        var taken = new HashMap<String, Integer>();
        return LineageReport.of(sources, null).edges().stream()
                .filter(edge -> edge.status() == Edge.Status.DECLARED
                        && edge.locator() != null
                        && Locators.isUrl(edge.locator()))
                .sorted(Comparator.comparing(edge -> !edge.whole()))
                .filter(edge -> taken.merge(edge.from(), 1, Integer::sum) <= LINKS_OF_A_SOURCE)
                .map(edge -> requireNonNull(edge.locator()));
    }

    public Submission trace(String url, List<String> texts) {
        List<Claim> given =
                Inputs.of(texts, List.of(), InputStream.nullInputStream()).claims();
        Source page = given.isEmpty() ? fetch(List.of(Source.at(url))).get(0) : Source.at(url);
        var tracing = new Tracing<>(url, List.of(List.of(url)), List.<String>of(), Layer.WORLD, TRACE, true);
        List<Claim> claims = (given.isEmpty() ? List.of(new Claim("c1", claimOf(page))) : given)
                .stream()
                        .map(claim -> new Claim(claim.id(), claim.text(), null, List.of(url), tracing))
                        .toList();
        return new Submission(claims, List.of(page));
    }

    private String claimOf(Source page) {
        Optional<String> headline = Headline.of(page);
        String claim = headline.or(() -> Headline.lead(page))
                .orElseThrow(() -> new Refusal(page.id()
                        + (page.unreadable() == null
                                ? " has no headline or lead that states a claim; give --claim TEXT"
                                : " was not read, so there is no claim to trace: " + page.unreadable())));
        options.notices()
                .accept("no claim was given, so the page's %s is the claim: %s"
                        .formatted(headline.isPresent() ? "headline" : "lead", claim));
        return claim;
    }
}
