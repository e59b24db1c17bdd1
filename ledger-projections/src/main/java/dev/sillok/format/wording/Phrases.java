package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.Item;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.AdmissionBasis;
import dev.sillok.record.StopReason;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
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
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The sentences that the formats share, about a run, a claim or a source. */
public final class Phrases {

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Phrases() {}

    public static String opening(RunReport report) {
        String opened = "Opened " + Show.time(report.openedAt()) + " by " + report.submittedBy();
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
        return claim.stopReason() == null ? "unfinished" : Show.words(claim.standing());
    }

    /** Its author's own words, unless the claim only adds context to them. */
    public static Optional<String> written(ClaimResult claim) {
        return Optional.ofNullable(claim.written())
                .filter(written -> !squashed(claim.text()).contains(squashed(written)))
                .map(written -> "Written as “" + written + "”");
    }

    /** Only its letters and digits, which markup and escaping leave as they are. */
    public static String squashed(String text) {
        return BETWEEN_WORDS.matcher(text).replaceAll("");
    }

    /** What an item is listed as. */
    public static String label(Item item) {
        String rule = item.lead().rule();
        if (rule.startsWith("world ")) {
            return "disputed at its origin";
        }
        return item.lead().isClaim() ? Show.words(rule) : title(rule).toLowerCase(Locale.ROOT);
    }

    /** What a reader would call a finding. An old report may have a rule that is no longer in use. */
    public static String title(String rule) {
        return FindingRule.find(rule).map(FindingRule::title).orElseGet(() -> capital(Show.words(rule)));
    }

    public static String capital(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** With the sources that it is about, unless it names them itself. */
    public static String detail(Flag flag) {
        List<String> unnamed = flag.sources().stream()
                .filter(source -> !flag.detail().contains(source))
                .toList();
        return flag.detail() + (unnamed.isEmpty() ? "" : " (" + Show.some(unnamed, FindingSections.CLAIMS_SHOWN) + ")");
    }

    /** For a check, where the quotes stand beside it and its subject is only the claim with a gap in it. */
    public static String detail(Finding finding) {
        if (finding.sources() != null) {
            return finding.detail();
        }
        return finding.statements().stream()
                .limit(FindingSections.SIDES_SHOWN)
                .map(side -> "%s “%s” (%s)"
                        .formatted(
                                side.polarity() == StructuredClaim.Polarity.DENY ? " not" : "",
                                side.object(),
                                Show.some(
                                        side.claims().stream()
                                                .map(Finding.Citation::source)
                                                .distinct()
                                                .toList(),
                                        FindingSections.CLAIMS_SHOWN)))
                .collect(joining(" against", "The sources give", "."));
    }

    /** What a source does, in a quote, for its claim. */
    public static String bearing(ClaimResult.Quote quote) {
        return switch (quote.stance()) {
            case SUPPORTS -> "supports";
            case CONTRADICTS -> "contradicts";
            case NEUTRAL -> "comes nearest, but is no evidence";
        };
    }

    /** What the quote is to be read with, outermost first, less the marks of its headings. */
    public static Optional<String> context(ClaimResult.Quote quote) {
        return quote.context().isEmpty()
                ? Optional.empty()
                : Optional.of(quote.context().stream()
                        .map(above -> above.quote().replaceFirst("^#{1,6} +", ""))
                        .collect(joining(" › ", "read with: ", "")));
    }

    /** What a reader should know of a claim, beyond its verdict and quotes. */
    public static List<String> notes(ClaimResult claim) {
        var notes = new ArrayList<String>();
        if (claim.error() != null && !claim.isCancelled()) {
            notes.add("Failed: " + claim.error());
        }
        claim.objections().stream()
                .map(objection -> objection(objection, claim))
                .flatMap(Optional::stream)
                .forEachOrdered(notes::add);
        if (claim.checked() && claim.verdict() == Verdict.UNRESOLVED && claim.nearest() == null) {
            notes.add("No source was found to state this.");
        }
        StopReason stop = claim.stopReason();
        if (StopReason.NO_SOURCES.equals(stop)) {
            if (claim.citations().isEmpty()) {
                notes.add("No readable source was admitted for it.");
            }
        } else if (stop != null
                && claim.error() == null
                && !StopReason.COMPLETE.equals(stop)
                && !StopReason.SOURCES_EXHAUSTED.equals(stop)) {
            notes.add("Stopped by its %s, with %s of %s read."
                    .formatted(
                            Show.words(stop.word()),
                            claim.sourcesRead(),
                            Words.count(claim.sourcesAdmitted(), "source")));
        }
        return notes;
    }

    /** None where the marked words and the quote already say it all. */
    private static Optional<String> objection(ClaimResult.Objection objection, ClaimResult claim) {
        String found = "“" + objection.found() + "”";
        boolean quoted = objection.claimed().equals(claim.text())
                || claim.evidence().stream().anyMatch(quote -> quote.quote().equals(objection.found()));
        return Optional.ofNullable(
                switch (objection.critic()) {
                    case "instruction" ->
                        "A source gives orders to its checker, so that passage was set aside: " + found;
                    case "standing" -> "A source has these words, and denies them or leaves them unticked: " + found;
                    case "speaker" -> "These words are another speaker's: " + found;
                    case "period" -> "These words stand under another date: " + found;
                    case "row" -> "This is another row, or its cell is empty: " + found;
                    default ->
                        quoted
                                ? null
                                : objection.found() == null
                                        ? "A passage does not bear out “" + objection.claimed() + "”."
                                        : "For “" + objection.claimed() + "”, a source has " + found;
                });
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
