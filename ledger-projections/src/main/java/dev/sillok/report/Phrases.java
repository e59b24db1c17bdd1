package dev.sillok.report;

import dev.sillok.circuit.Layer;
import dev.sillok.circuit.StopReason;
import dev.sillok.ledger.Words;
import dev.sillok.run.Admission;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.transparency.Checkpoint;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sentences that the reports share. Users' words go through the format's own escape. */
public final class Phrases {
    private final UnaryOperator<String> escape;

    public Phrases(UnaryOperator<String> escape) {
        this.escape = escape;
    }

    public String opening(Report report) {
        return "Opened %s by %s, about %s. Judge: %s %s.%s"
                .formatted(
                        report.openedAt(),
                        escape.apply(report.submittedBy()),
                        escape.apply(report.subject()),
                        escape.apply(report.judge().kind()),
                        escape.apply(report.judge().model()),
                        report.closed() ? "" : " The run has not closed: its verdicts are drafts.");
    }

    public static String label(ClaimResult claim) {
        if (claim.stopReason() == null) {
            return "unfinished";
        }
        return !claim.checked() && claim.error() == null ? "not checked" : Words.of(claim.verdict());
    }

    String citation(ClaimResult.Quote quote) {
        return "%s, %s [%s, %s)"
                .formatted(Words.of(quote.stance()), escape.apply(quote.where()), quote.start(), quote.end());
    }

    /** What a reader should know of a claim, beyond its verdict and quotes. */
    public List<String> notes(ClaimResult claim) {
        var notes = new ArrayList<String>();
        if (claim.error() != null) {
            notes.add("failed: " + escape.apply(claim.error()));
        }
        for (ClaimResult.Objection objection : claim.objections()) {
            notes.add(
                    objection.critic().equals("instruction")
                            ? "a source gives orders to its checker, so that passage was set aside: “"
                                    + escape.apply(String.valueOf(objection.found())) + "”"
                            : "%s critic: the claim has “%s”%s"
                                    .formatted(
                                            escape.apply(objection.critic()),
                                            escape.apply(objection.claimed()),
                                            against(objection.found(), claim)));
        }
        claim.gaps().stream()
                .filter(gap -> gap.layer() == Layer.EVIDENCE)
                .map(ClaimResult.Gap::about)
                .distinct()
                .forEach(about -> notes.add(
                        about.equals(claim.text())
                                ? "no source was found to state this"
                                : "not found: " + escape.apply(about)));
        StopReason stop = claim.stopReason();
        if (stop == StopReason.NO_SOURCES) {
            notes.add("no readable source was admitted for it");
        } else if (stop != null
                && claim.error() == null
                && stop != StopReason.COMPLETE
                && stop != StopReason.SOURCES_EXHAUSTED) {
            notes.add("stopped by its %s, with %s of %s read"
                    .formatted(
                            Words.of(stop).replace('_', ' '),
                            claim.sourcesRead(),
                            Words.count(claim.sourcesAdmitted(), "source")));
        }
        return notes;
    }

    private String against(@Nullable String found, ClaimResult claim) {
        if (found == null) {
            return ", which a passage does not bear out";
        }
        boolean quoted =
                claim.evidence().stream().anyMatch(quote -> quote.quote().equals(found));
        return quoted ? ", and a source says otherwise" : ", a source “" + escape.apply(found) + "”";
    }

    /** Every source that was left out, or that counted only on the user's word. */
    List<String> sourceNotes(Report report) {
        return Stream.concat(
                        report.sources().stream()
                                .flatMap(source ->
                                        notes(source).stream().map(note -> escape.apply(source.id()) + ": " + note)),
                        onTrust(report).stream())
                .toList();
    }

    /** Where it led, and why it or a part of it was left out. */
    public List<String> notes(SourceResult source) {
        var notes = new ArrayList<String>();
        if (source.state() != null && source.unreadable() != null) {
            notes.add("not read: " + escape.apply(new Unreadable(source.state(), source.unreadable()).toString()));
        }
        if (source.fetchedFrom() != null
                && source.url() != null
                && !Pages.key(source.fetchedFrom()).equals(Pages.key(source.url()))) {
            notes.add("redirected to " + escape.apply(source.fetchedFrom()));
        }
        if (!source.unreadPages().isEmpty()) {
            notes.add(Layout.unread(source.unreadPages()));
        }
        source.excluded()
                .forEach(excluded ->
                        notes.add("excluded for " + Words.count(excluded.claims(), "claim") + ": " + reason(excluded)));
        return notes;
    }

    public static List<String> onTrust(Report report) {
        var notes = new ArrayList<String>();
        onTrust(report, Admission.Basis.OWN_DATE, "by the date given with it").ifPresent(notes::add);
        onTrust(report, Admission.Basis.NAMED_BY_CLAIM, "undated, because a claim names it")
                .ifPresent(notes::add);
        onTrust(report, Admission.Basis.STATED_AVAILABILITY, "by the availability that the case file states")
                .ifPresent(notes::add);
        return notes;
    }

    private String reason(SourceResult.Excluded excluded) {
        return switch (excluded.reason()) {
            case PUBLISHED_AFTER_AS_OF -> "published after the cutoff";
            case MODIFIED_AFTER_AS_OF -> "modified after the cutoff";
            case VERSION_AVAILABILITY_UNKNOWN -> "undated, so not known to exist by the cutoff";
            case PUBLISHED_AFTER_RETRIEVAL -> "said to be published after it was retrieved";
            case VERSION_AVAILABILITY_UNSUBSTANTIATED -> "no basis is given for when it was available";
            case VERSION_AVAILABLE_AFTER_AS_OF -> "this version was available only after the cutoff";
            case AVAILABLE_AFTER_RETRIEVAL -> "said to be available only after it was retrieved";
            case SUPERSEDED -> "superseded by " + escape.apply(String.valueOf(excluded.by()));
        };
    }

    private static Optional<String> onTrust(Report report, Admission.Basis basis, String how) {
        long count = report.sources().stream()
                .filter(source -> source.admitted().contains(basis))
                .count();
        return count == 0
                ? Optional.empty()
                : Optional.of(Words.count(count, "source") + " passed a cutoff on the user's word: " + how);
    }

    String response(Report.Response response) {
        return "%s, %s%s: %s"
                .formatted(
                        escape.apply(response.actor()),
                        response.recordedAt(),
                        response.claim() == null ? "" : ", on " + escape.apply(response.claim()),
                        escape.apply(response.text()));
    }

    List<String> flags(Report report) {
        return report.flags().stream()
                .map(flag -> escape.apply("%s%s: %s %s [%s]"
                        .formatted(
                                Stream.concat(
                                                ManuscriptLines.where(report, flag.place()).stream(),
                                                flag.sources().stream())
                                        .collect(Collectors.joining(", ")),
                                flag.claims().isEmpty() ? "" : " (" + String.join(", ", flag.claims()) + ")",
                                flag.rule().replace('_', ' ') + ".",
                                flag.detail(),
                                flag.id())))
                .toList();
    }

    public static List<String> summary(Report report) {
        Coverage coverage = report.coverage();
        String verdicts = coverage.verdicts().entrySet().stream()
                .map(count -> count.getValue() + " " + Words.of(count.getKey()))
                .collect(Collectors.joining(", "));
        var lines = new ArrayList<String>();
        lines.add("Checked %s of %s: %s."
                .formatted(coverage.checked(), Words.count(coverage.claims(), "claim"), verdicts));
        if (coverage.checked() < coverage.claims()) {
            lines.add("Not checked: %s with no source, %s in error, %s unfinished."
                    .formatted(coverage.withoutSources(), coverage.errors(), coverage.unfinished()));
        }
        lines.addAll(ManuscriptLines.coverage(report));
        lines.add("Admitted %s of %s: %s excluded, %s unreadable. Searched %s characters, of which the judge read %s."
                .formatted(
                        coverage.sourcesAdmitted(),
                        Words.count(coverage.sources(), "source"),
                        coverage.sourcesExcluded(),
                        coverage.sourcesUnreadable(),
                        String.format(Locale.ROOT, "%,d", coverage.charactersSearched()),
                        String.format(Locale.ROOT, "%,d", coverage.charactersRead())));
        if (coverage.answersReused() > 0) {
            lines.add("Reused %s of the judge's %s from the ledger."
                    .formatted(coverage.answersReused(), Words.count(coverage.answers(), "answer")));
        }
        report.usage().summary().ifPresent(lines::add);
        String world = report.claims().stream()
                .filter(ClaimResult::checked)
                .collect(Collectors.groupingBy(ClaimResult::world, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + Words.of(count.getKey()))
                .collect(Collectors.joining(", "));
        lines.add("A verdict is what these sources say"
                + (world.isEmpty()
                        ? "."
                        : ". Whether it happened, going by originals and independent origins: " + world + "."));
        return lines;
    }

    static String checkpoint(Checkpoint checkpoint) {
        return "%s at %s, root %s"
                .formatted(
                        checkpoint.origin(),
                        Words.count(checkpoint.size(), "entry"),
                        Base64.getEncoder().encodeToString(checkpoint.root().bytes()));
    }
}
