package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Words;
import dev.sillok.record.RunEvent.SourceMissed;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.snapshot.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A finding about how claims are sourced, as against one of coherence.
 *
 * @param id the same in every run that has the same finding
 * @param rule a {@link FindingRule}'s label, or in an old report one that is no longer in use
 */
public record Flag(
        String id,
        String rule,
        List<String> claims,
        List<String> sources,
        @JsonUnwrapped @Nullable Place place,
        String detail) {

    static final Comparator<Flag> BY_PLACE =
            Comparator.comparing(Flag::place, Comparator.nullsLast(Comparator.comparingInt(Place::start)));

    /** One for each, so that a waiver for a cover does not pass a page that is added later. */
    static List<Flag> unreadPages(String manuscript, List<Skip> skipped, Flags flags) {
        return skipped.stream()
                .filter(skip -> skip.reason() == Skip.Reason.UNREAD_PAGE)
                .map(skip -> flags.flag(
                        FindingRule.UNREAD_PAGE,
                        manuscript,
                        List.of(),
                        List.of(),
                        skip.place(),
                        "A page has no usable text, so no claim on it was checked."))
                .toList();
    }

    /** One for each source, so that a waiver for an image in the folder does not pass a damaged document. */
    static List<Flag> unreadSources(
            RunHistory history, List<ClaimResult> claims, List<SourceResult> sources, Flags flags) {
        List<String> uncited = history.state().claims().stream()
                .filter(claim -> claim.sources() == null && claim.tracing() == null)
                .map(claim -> claims.get(claim.claim()).id())
                .toList();
        return history.all(SourceMissed.class)
                .map(missed -> sources.get(missed.event().snapshot()))
                .map(source -> flags.flag(
                        FindingRule.UNREAD_SOURCE,
                        source.id(),
                        uncited,
                        List.of(source.id()),
                        null,
                        "A claim that cites nothing was not held against %s (%s)."
                                .formatted(
                                        source.id(),
                                        source.state() == null
                                                ? Layout.unread(source.unreadPages())
                                                : Words.of(source.state()) + ": " + source.unreadable())))
                .toList();
    }

    /** Each circle once, with all the claims whose trails run into it. */
    static List<Flag> circles(List<ClaimResult> claims, Flags flags) {
        var circles = new LinkedHashMap<List<String>, List<String>>();
        for (ClaimResult claim : claims) {
            claim.provenance().objections().stream()
                    .filter(objection -> objection.critic().equals("circular"))
                    .forEach(circle -> circles.computeIfAbsent(circle.sources(), unused -> new ArrayList<>())
                            .add(claim.id()));
        }
        return circles.entrySet().stream()
                .map(circle -> flags.flag(
                        FindingRule.CIRCULAR_CITATION,
                        new TreeSet<>(circle.getKey()).toString(),
                        circle.getValue(),
                        circle.getKey(),
                        null,
                        "These sources cite one another, so none of them confirms the rest."))
                .toList();
    }
}
