package dev.sillok.findings;

import static dev.sillok.findings.Level.ERROR;
import static dev.sillok.findings.Level.WARNING;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every rule that a finding can have. {@code --fail-on}, thresholds, SARIF and JUnit all follow from these rows, and list
 * them in this order. A report that an earlier release issued may name a rule that is not here.
 */
public enum FindingRule {
    DANGLING_CITATION(
            "dangling_citation", ERROR, "Missing reference", "A marker points to a reference that is not there."),
    CITATION_WITHOUT_URL(
            "citation_without_url",
            WARNING,
            "Citation not linked",
            "A citation has no URL, and names none of the sources."),
    UNCITED("uncited", WARNING, "No citation", "A claim cites nothing."),
    UNREADABLE_CITATION(
            "unreadable_citation", WARNING, "Cited source not read", "What a claim cites could not be read."),
    UNREAD_SOURCE(
            "unread_source",
            WARNING,
            "Source not read",
            "A claim cites nothing, and one of the sources could not be read."),
    UNREAD_PAGE("unread_page", ERROR, "Page not read", "A page of the report has no usable text, and was not checked."),
    MISATTRIBUTED(
            "misattributed",
            ERROR,
            "Wrong source cited",
            "Another source supports a claim, and the one that it cites does not."),
    IDLE_CITATION(
            "idle_citation",
            WARNING,
            "Citation backs nothing",
            "One of several citations supports nothing in its claim."),
    ALTERED_QUOTATION("altered_quotation", ERROR, "Quotation altered", "A quotation differs from its source."),
    RETRACTED_SOURCE("retracted_source", ERROR, "Source retracted", "A claim rests on a source that was retracted."),
    UNKNOWN_LANGUAGE(
            "unknown_language",
            WARNING,
            "Language not read",
            "The judge does not know the language of a claim or a source."),
    ASSUMED_SUBJECT(
            "assumed_subject", WARNING, "Subject assumed", "A cited excerpt does not name the subject of its claim."),
    CIRCULAR_CITATION(
            "circular_citation",
            WARNING,
            "Sources cite each other",
            "Sources cite one another, so none confirms the rest."),
    UNIQUENESS(
            "R1_uniqueness",
            ERROR,
            "Two values from one speaker",
            "A subject gives two values where there can be only one."),
    POLARITY("R2_polarity", ERROR, "Affirmed and denied", "A subject affirms and denies one thing."),
    RECEPTION("R3_reception", ERROR, "Accounts disagree", "What is said about a subject is inconsistent.");

    /** The only rules that a coherence run can have. A check can have them all. */
    public static final List<FindingRule> OF_COHERENCE = List.of(UNIQUENESS, POLARITY, RECEPTION);

    private final String label;
    private final Level level;
    private final String title;
    private final String meaning;

    FindingRule(String label, Level level, String title, String meaning) {
        this.label = label;
        this.level = level;
        this.title = title;
        this.meaning = meaning;
    }

    public static Optional<FindingRule> find(String label) {
        return Stream.of(values()).filter(rule -> rule.label.equals(label)).findFirst();
    }

    /** Its name in reports, finding ids and waivers. */
    @JsonValue
    public String label() {
        return label;
    }

    public Level level() {
        return level;
    }

    /** What a reader would call it. */
    public String title() {
        return title;
    }

    public String meaning() {
        return meaning;
    }
}
