package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Provider.Action;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.run.FetchedPages;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import dev.sillok.run.Web;
import dev.sillok.run.Web.Fetched;
import dev.sillok.snapshot.Locators;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Takes to the web those of a followed claim's tasks that its own sources cannot answer. What it finds is recorded first
 * and delivered from the record, so a resumed run asks for nothing twice.
 */
final class WebProvider implements Provider {
    private static final int SEARCHES_IN_AN_INTAKE = 3;
    private static final int RESULTS_OF_A_SEARCH = 3;

    private final RunState run;
    private final ClaimSubmitted claim;
    private final CaseFileProvider caseFile;
    private final Web web;

    WebProvider(RunState run, ClaimSubmitted claim, Web web) {
        this.run = run;
        this.claim = claim;
        this.caseFile = new CaseFileProvider(run, claim, requireNonNull(claim.tracing()));
        this.web = web;
    }

    /** The slow part of an intake, if it has one that is not on record. It may be run on any thread. */
    Optional<Supplier<Fetched>> fetchFor(Request request) {
        List<Task> tasks = request.tasks().stream().filter(this::needsTheWeb).toList();
        if (tasks.isEmpty() || run.fetched().hasRun(claim.claim(), request.intake())) {
            return Optional.empty();
        }
        Map<String, Integer> known = FetchedPages.pages(run, claim);
        String wording = claim.text().value();
        Set<Integer> inHand = Set.copyOf(request.held());
        return Optional.of(() -> {
            Predicate<String> isNew = link -> !inHand.contains(known.getOrDefault(Locators.key(link), -1));
            return fetch(links(tasks, wording, request.capacity(), isNew), known.keySet());
        });
    }

    private boolean needsTheWeb(Task task) {
        return !caseFile.answers(task) && (task.action() == Action.FETCH || web.searches());
    }

    /** Links go before searches. A task that there is no room for, or whose search failed, is left out, and comes again. */
    private Map<Integer, List<String>> links(List<Task> tasks, String wording, int capacity, Predicate<String> isNew) {
        var links = new TreeMap<Integer, List<String>>();
        tasks.stream()
                .filter(task -> task.action() == Action.FETCH)
                .limit(capacity)
                .forEach(task -> links.put(task.number(), List.of(task.locator())));
        int room = capacity - links.size();
        Iterator<Task> searches = tasks.stream()
                .filter(task -> task.action() == Action.SEARCH)
                .limit(SEARCHES_IN_AN_INTAKE)
                .iterator();
        while (room > 0 && searches.hasNext()) {
            Task task = searches.next();
            String query = task.locator().equals(wording) ? wording : task.locator() + " " + wording;
            Optional<List<String>> found = web.search(query);
            if (found.isPresent()) {
                List<String> results = found.get().stream()
                        .filter(isNew)
                        .limit(Math.min(room, RESULTS_OF_A_SEARCH))
                        .toList();
                links.put(task.number(), results);
                room -= results.size();
            }
        }
        return links;
    }

    private Fetched fetch(Map<Integer, List<String>> links, Set<String> known) {
        var found = new TreeMap<Integer, List<String>>();
        var fresh = new LinkedHashMap<String, String>();
        links.forEach((task, own) -> {
            found.put(task, own.stream().map(Locators::key).distinct().toList());
            own.forEach(link -> fresh.putIfAbsent(Locators.key(link), link));
        });
        fresh.keySet().removeAll(known);
        Iterator<Source> sources = web.follow(List.copyOf(fresh.values())).iterator();
        var pages = new LinkedHashMap<String, Source>();
        fresh.keySet().forEach(page -> pages.put(page, sources.next()));
        return new Fetched(found, pages);
    }

    @Override
    public Delivery deliver(Request request) {
        Delivery delivered = caseFile.deliver(request);
        List<Receipt> receipts = delivered.receipts().stream()
                .map(receipt -> needsTheWeb(receipt.task())
                        ? new Receipt(receipt.task(), Status.BUDGET_EXHAUSTED, List.of())
                        : receipt)
                .toList();
        return new Delivery(receipts, delivered.snapshots(), delivered.more());
    }
}
