package dev.sillok.server.viewer;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.record.coherence.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's contradictions by subject, as a search or a merge narrows them. Those past the limit of their group are in it too. */
final class FindingList {
    /** A subject can have more than could ever be searched. */
    static final int MOST_SEARCHED = 20_000;

    record Card(Finding finding, boolean exception) {}

    /** @param more are built only as they are shown */
    record Subject(String name, List<Card> cards, List<Findings.Unlisted> more) {
        long count() {
            return cards.size() + more.stream().mapToLong(group -> group.count).sum();
        }

        Stream<Card> stream() {
            return Stream.concat(cards.stream(), more.stream().flatMap(FindingList::cards));
        }
    }

    record Shown(Subject subject, List<Card> cards) {}

    /** Those with the gravest finding first, and then those with the most. */
    final List<Subject> subjects;

    /** Whether a search stopped before the end of some subject. */
    boolean cutShort;

    private final List<String> words;

    /** @param rank lower for a graver finding */
    FindingList(Findings all, String search, @Nullable String merge, ToIntFunction<Finding> rank) {
        this.words = Splitter.on(' ').omitEmptyStrings().splitToList(Labels.key(search));
        Predicate<Card> wanted = card ->
                (merge == null || turnsOn(card.finding(), merge)) && (words.isEmpty() || matches(text(card.finding())));
        Comparator<Card> gravest = comparing(Card::exception).thenComparingInt(card -> rank.applyAsInt(card.finding()));
        var found = new LinkedHashMap<String, Subject>();
        Function<String, Subject> named = name -> found.computeIfAbsent(
                Labels.key(name), unused -> new Subject(name, new ArrayList<>(), new ArrayList<>()));
        Stream.concat(
                        all.findings().stream().map(one -> new Card(one, false)),
                        all.exceptions().stream().map(one -> new Card(one, true)))
                .filter(wanted)
                .sorted(gravest)
                .forEachOrdered(
                        card -> named.apply(card.finding().subject()).cards().add(card));
        for (Findings.Unlisted group : all.unlisted()) {
            if (merge == null && matches(group.subject + " " + group.relation)) {
                named.apply(group.subject).more().add(group);
            } else {
                cutShort |= group.count > MOST_SEARCHED;
                cards(group)
                        .limit(MOST_SEARCHED)
                        .filter(wanted)
                        .forEachOrdered(
                                card -> named.apply(group.subject).cards().add(card));
            }
        }
        this.subjects = found.values().stream()
                .sorted(comparing(
                                (Subject subject) ->
                                        subject.stream().findFirst().orElseThrow(),
                                gravest)
                        .thenComparingLong(subject -> -subject.count()))
                .toList();
    }

    private static Stream<Card> cards(Findings.Unlisted group) {
        return group.stream().map(one -> new Card(one, group.exceptions));
    }

    private static boolean turnsOn(Finding finding, String merge) {
        return finding.restsOn().contains(merge)
                || Stream.concat(finding.requires().stream(), finding.dissolvedBy().stream())
                        .anyMatch(set -> set.contains(merge));
    }

    private static String text(Finding finding) {
        Stream<String> sides = finding.statements().stream()
                .flatMap(side -> Stream.concat(
                        Stream.of(side.subject(), side.relation(), side.object()),
                        side.claims().stream()
                                .map(claim -> claim.id() + " " + claim.source() + " "
                                        + requireNonNullElse(claim.quote(), ""))));
        return Stream.concat(Stream.of(finding.id(), finding.subject()), sides).collect(joining(" "));
    }

    /** Whether a text has every word of the search. */
    boolean matches(String text) {
        return words.isEmpty() || words.stream().allMatch(Labels.key(text)::contains);
    }

    /** Only this subject, if one is named. */
    List<Subject> of(@Nullable String name) {
        return subjects.stream()
                .filter(subject -> name == null || Labels.key(subject.name()).equals(Labels.key(name)))
                .toList();
    }

    static List<Shown> page(List<Subject> subjects, Pager pager) {
        var page = new ArrayList<Shown>();
        long skipped = pager.from();
        int room = Pager.SIZE;
        for (Subject subject : subjects) {
            if (room > 0 && skipped < subject.count()) {
                List<Card> cards = subject.stream().skip(skipped).limit(room).toList();
                page.add(new Shown(subject, cards));
                room -= cards.size();
            }
            skipped = Math.max(0, skipped - subject.count());
        }
        return page;
    }
}
