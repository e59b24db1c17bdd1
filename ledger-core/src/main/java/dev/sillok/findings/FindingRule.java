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
    DANGLING_CITATION("dangling_citation", ERROR, false, "A marker points to a reference that is not there."),
    CITATION_WITHOUT_URL(
            "citation_without_url", WARNING, false, "A citation has no URL, and names none of the sources."),
    UNCITED("uncited", WARNING, false, "A claim cites nothing."),
    UNREADABLE_CITATION("unreadable_citation", WARNING, false, "What a claim cites could not be read."),
    UNREAD_SOURCE("unread_source", WARNING, false, "A claim cites nothing, and one of the sources could not be read."),
    UNREAD_PAGE("unread_page", ERROR, false, "A page of the report has no usable text, and was not checked."),
    MISATTRIBUTED(
            "misattributed", ERROR, false, "Another source supports a claim, and the one that it cites does not."),
    IDLE_CITATION("idle_citation", WARNING, false, "One of several citations supports nothing in its claim."),
    ALTERED_QUOTATION("altered_quotation", ERROR, false, "A quotation differs from its source."),
    RETRACTED_SOURCE("retracted_source", ERROR, false, "A claim rests on a source that was retracted."),
    UNKNOWN_LANGUAGE(
            "unknown_language", WARNING, false, "The judge does not know the language of a claim or a source."),
    ASSUMED_SUBJECT("assumed_subject", WARNING, false, "A cited excerpt does not name the subject of its claim."),
    CIRCULAR_CITATION("circular_citation", WARNING, false, "Sources cite one another, so none confirms the rest."),
    UNIQUENESS("R1_uniqueness", ERROR, true, "A subject gives two values where there can be only one."),
    POLARITY("R2_polarity", ERROR, true, "A subject affirms and denies one thing."),
    RECEPTION("R3_reception", ERROR, true, "What is said about a subject is inconsistent.");

    /** The only rules that a coherence run can have. A check can have them all. */
    public static final List<FindingRule> OF_COHERENCE =
            Stream.of(values()).filter(rule -> rule.coherence).toList();

    private final String label;
    private final Level level;
    private final boolean coherence;
    private final String meaning;

    FindingRule(String label, Level level, boolean coherence, String meaning) {
        this.label = label;
        this.level = level;
        this.coherence = coherence;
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

    public String meaning() {
        return meaning;
    }
}
