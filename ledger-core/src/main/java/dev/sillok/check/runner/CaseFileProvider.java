package dev.sillok.check.runner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.sillok.circuit.Provider;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.TracePlan;
import dev.sillok.run.RunState;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Succession;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Plays the outside world from a case file. Its scripted deliveries come round by round, asked for or not. Its other
 * sources answer exact tasks, and what no task asks for comes last, so that a correction is never left unread.
 */
final class CaseFileProvider implements Provider {
    private final List<List<Integer>> deliveries;
    private final SortedMap<Integer, Imprint> sources = new TreeMap<>();
    private final Succession succession = new Succession();
    private final Set<Integer> scripted = new HashSet<>();
    private final Map<String, List<Integer>> byLocator = new HashMap<>();

    private final Map<Integer, List<Integer>> byTask;

    CaseFileProvider(RunState run, ClaimSubmitted claim, TracePlan tracing) {
        this.byTask = run.fetched().byTask(claim.claim());
        this.deliveries = tracing.deliveries();
        deliveries.forEach(scripted::addAll);
        for (int number : run.admissions(claim).passed()) {
            Imprint imprint = run.snapshot(number).imprint();
            sources.put(number, imprint);
            succession.add(number, imprint);
            Stream.of(imprint.url(), imprint.id(), imprint.outlet(), imprint.title())
                    .filter(Objects::nonNull)
                    .map(Locators::key)
                    .distinct()
                    .forEach(key -> byLocator
                            .computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(number));
        }
    }

    @Override
    public Delivery deliver(Request request) {
        Predicate<Integer> unseen =
                number -> sources.containsKey(number) && !request.held().contains(number);
        Set<Integer> offered = new LinkedHashSet<>();
        if (request.intake() <= deliveries.size()) {
            deliveries.get(request.intake() - 1).stream().filter(unseen).forEach(offered::add);
        }
        Predicate<Integer> inStock = unseen.and(number -> offered.contains(number) || !scripted.contains(number));
        var answers = new LinkedHashMap<Task, List<Integer>>();
        for (Task task : request.tasks()) {
            answers.put(
                    task, named(task).orElse(List.of()).stream().filter(inStock).toList());
        }
        answers.values().forEach(offered::addAll);
        if (request.last() || (offered.isEmpty() && request.intake() >= deliveries.size())) {
            offered.addAll(rest(request.held(), inStock));
        }
        List<Integer> arrivals = offered.size() <= request.capacity()
                ? List.copyOf(offered)
                : offered.stream()
                        .sorted(Comparator.comparing(this::canWait))
                        .limit(request.capacity())
                        .toList();
        Set<Integer> arrived = new HashSet<>(arrivals);
        return new Delivery(
                answers.entrySet().stream()
                        .map(answer -> receipt(answer.getKey(), answer.getValue(), arrived))
                        .toList(),
                arrivals,
                request.held().size() + arrivals.size() < sources.size());
    }

    /** Where there is no room for all, the latest version of a page goes before its history. */
    private boolean canWait(int number) {
        return !scripted.contains(number) && succession.latest(number) != number;
    }

    /** Whether it has a source by that name, or knows what the web gave for it. */
    boolean answers(Task task) {
        return named(task).isPresent();
    }

    private Optional<List<Integer>> named(Task task) {
        return Optional.ofNullable(byTask.get(task.number()))
                .or(() -> Optional.ofNullable(byLocator.get(Locators.key(task.locator()))));
    }

    /** A correction is likeliest from a publisher that is already in hand, so those go first. */
    private List<Integer> rest(Set<Integer> inHand, Predicate<Integer> inStock) {
        Set<String> publishers = inHand.stream().map(this::domain).collect(toSet());
        return sources.keySet().stream()
                .filter(inStock)
                .sorted(Comparator.comparing(number -> !publishers.contains(domain(number))))
                .toList();
    }

    private String domain(int number) {
        return requireNonNullElse(requireNonNull(sources.get(number)).domain(), "");
    }

    private static Receipt receipt(Task task, List<Integer> answers, Set<Integer> arrived) {
        List<Integer> returned = answers.stream().filter(arrived::contains).toList();
        if (returned.isEmpty()) {
            return new Receipt(task, answers.isEmpty() ? Status.UNAVAILABLE : Status.BUDGET_EXHAUSTED, returned);
        }
        return new Receipt(task, Status.RETURNED, returned);
    }
}
