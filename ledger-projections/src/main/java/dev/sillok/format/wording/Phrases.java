package dev.sillok.format.wording;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.AdmissionBasis;
import dev.sillok.record.StopReason;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.SourceResult;
import dev.sillok.report.output.Show;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Unreadable;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sentences that the formats share, about a run, a claim or a source. */
public final class Phrases {
    /** The share of a claim past which naming its unbacked words would only repeat it. */
    private static final double NEARLY_ALL = 0.85;

    private Phrases() {}

    public static String opening(RunReport report) {
        String opened = "Opened " + report.openedAt() + " by " + report.submittedBy();
        if (!(report instanceof Report check)) {
            return opened + (report.closed() ? "." : ". The run has not closed.");
        }
        return "%s, about %s. Judge: %s %s.%s"
                .formatted(
                        opened,
                        check.subject(),
                        check.judge().kind(),
                        check.judge().model(),
                        report.closed() ? "" : " The run has not closed: its verdicts are drafts.");
    }

    public static String label(ClaimResult claim) {
        return claim.stopReason() == null ? "unfinished" : Show.words(claim.outcome());
    }

    /** Where a claim stands, what it cites, and its own wording if that differs. */
    static Optional<String> origin(Report report, ClaimResult claim) {
        String cited = claim.citations().stream()
                .map(citation -> requireNonNullElse(citation.source(), citation.marker()))
                .distinct()
                .collect(Collectors.joining(", "));
        return report.where(claim.place())
                .map(where -> where
                        + (cited.isEmpty() ? "" : ", citing " + cited)
                        + (claim.written() == null ? "" : ", written “" + claim.written() + "”"));
    }

    static String citation(ClaimResult.Quote quote) {
        return Words.of(quote.stance()) + ", " + quote.where();
    }

    /** What the quote is to be read with, outermost first, less the marks of its headings. */
    public static Optional<String> context(ClaimResult.Quote quote) {
        return quote.context().isEmpty()
                ? Optional.empty()
                : Optional.of(quote.context().stream()
                        .map(above -> above.quote().replaceFirst("^#{1,6} +", ""))
                        .collect(joining(" › ", "read with: ", "")));
    }

    static String span(ClaimResult.Quote quote) {
        return "[" + quote.start() + ", " + quote.end() + ")";
    }

    /** What a reader should know of a claim, beyond its verdict and quotes. */
    public static List<String> notes(ClaimResult claim) {
        var notes = new ArrayList<String>();
        if (claim.error() != null) {
            notes.add("failed: " + claim.error());
        }
        claim.objections().forEach(objection -> notes.add(objection(objection, claim)));
        if (!claim.unsupported().isEmpty()
                && (claim.verdict() == Verdict.PARTIAL || claim.verdict() == Verdict.UNRESOLVED)) {
            notes.add(unsupported(claim));
        }
        ClaimResult.Quote nearest = claim.nearest();
        if (nearest != null) {
            notes.add("nearest, and no evidence: “%s” (%s %s)"
                    .formatted(nearest.quote(), nearest.where(), span(nearest)));
        }
        StopReason stop = claim.stopReason();
        if (StopReason.NO_SOURCES.equals(stop)) {
            notes.add("no readable source was admitted for it");
        } else if (stop != null
                && claim.error() == null
                && !StopReason.COMPLETE.equals(stop)
                && !StopReason.SOURCES_EXHAUSTED.equals(stop)) {
            notes.add("stopped by its %s, with %s of %s read"
                    .formatted(
                            Show.words(stop.word()),
                            claim.sourcesRead(),
                            Words.count(claim.sourcesAdmitted(), "source")));
        }
        return notes;
    }

    private static String unsupported(ClaimResult claim) {
        int named = claim.unsupported().stream()
                .mapToInt(words -> words.text().length())
                .sum();
        return named >= NEARLY_ALL * claim.text().length()
                ? "no source was found to state this"
                : claim.unsupported().stream()
                        .map(words -> "“" + words.text() + "”")
                        .collect(joining(", ", "not backed: ", ""));
    }

    private static String objection(ClaimResult.Objection objection, ClaimResult claim) {
        String found = "“" + objection.found() + "”";
        return switch (objection.critic()) {
            case "instruction" -> "a source gives orders to its checker, so that passage was set aside: " + found;
            case "standing" -> "a source has these words, and denies them or leaves them unticked: " + found;
            case "speaker" -> "these words are another speaker's: " + found;
            case "period" -> "these words stand under another date: " + found;
            case "row" -> "this is another row, or its cell is empty: " + found;
            default ->
                "%s critic: the claim has “%s”%s"
                        .formatted(objection.critic(), objection.claimed(), against(objection.found(), claim));
        };
    }

    private static String against(@Nullable String found, ClaimResult claim) {
        if (found == null) {
            return ", which a passage does not bear out";
        }
        boolean quoted =
                claim.evidence().stream().anyMatch(quote -> quote.quote().equals(found));
        return quoted ? ", and a source says otherwise" : ", a source “" + found + "”";
    }

    /** Where it led, and why it or a part of it was left out. */
    public static List<String> notes(SourceResult source) {
        var notes = new ArrayList<String>();
        if (source.state() != null && source.unreadable() != null) {
            notes.add("not read: " + new Unreadable(source.state(), source.unreadable()));
        }
        if (source.fetchedFrom() != null
                && source.url() != null
                && !Pages.key(source.fetchedFrom().split("#", 2)[0])
                        .equals(Pages.key(source.url().split("#", 2)[0]))) {
            notes.add("redirected to " + source.fetchedFrom());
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
        onTrust(report, AdmissionBasis.OWN_DATE, "by the date given with it").ifPresent(notes::add);
        onTrust(report, AdmissionBasis.NAMED_BY_CLAIM, "undated, because a claim names it")
                .ifPresent(notes::add);
        onTrust(report, AdmissionBasis.STATED_AVAILABILITY, "by the availability that the case file states")
                .ifPresent(notes::add);
        return notes;
    }

    private static String reason(SourceResult.Excluded excluded) {
        return switch (excluded.reason()) {
            case PUBLISHED_AFTER_AS_OF -> "published after the cutoff";
            case MODIFIED_AFTER_AS_OF -> "modified after the cutoff";
            case VERSION_AVAILABILITY_UNKNOWN -> "undated, so not known to exist by the cutoff";
            case PUBLISHED_AFTER_RETRIEVAL -> "said to be published after it was retrieved";
            case VERSION_AVAILABILITY_UNSUBSTANTIATED -> "no basis is given for when it was available";
            case VERSION_AVAILABLE_AFTER_AS_OF -> "this version was available only after the cutoff";
            case AVAILABLE_AFTER_RETRIEVAL -> "said to be available only after it was retrieved";
            case OWN_WORDS -> "it repeats what is being checked, as a copy of the report or a report on it";
            case SUPERSEDED -> "superseded by " + excluded.by();
        };
    }

    private static Optional<String> onTrust(Report report, AdmissionBasis basis, String how) {
        long count = report.sources().stream()
                .filter(source -> source.admitted().contains(basis))
                .count();
        return count == 0
                ? Optional.empty()
                : Optional.of(Words.count(count, "source") + " passed a cutoff on the user's word: " + how);
    }

    static String checkpoint(Checkpoint checkpoint) {
        return "%s at %s, root %s"
                .formatted(
                        checkpoint.origin(),
                        Words.count(checkpoint.size(), "entry"),
                        Base64.getEncoder().encodeToString(checkpoint.root().bytes()));
    }
}
