package dev.sillok.report;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Findings;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.RequiredFields;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.TrailStep;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The report that a run issued. For a run of other rules it is the only account of what those rules worked out, and of how
 * they worded it. Its JSON is read by the keys that every release keeps.
 */
public final class IssuedReport {
    private static final String JSON_FORMAT = "json";
    private static final ObjectMapper JSON = Json.mapper()
            .addModule(new RequiredFields())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    static {
        JSON.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Content.MAX_BYTES)
                        .build());
    }

    private final Node<ReportIssued> issue;
    private final Map<String, Content> formats;
    private final JsonNode json;
    private final List<JsonNode> claims;

    private IssuedReport(Node<ReportIssued> issue, Map<String, Content> formats) {
        this.issue = issue;
        this.formats = formats;
        try {
            this.json = JSON.readTree(
                    formats.getOrDefault(JSON_FORMAT, Content.of("")).bytes());
        } catch (IOException e) {
            throw malformed(e);
        }
        this.claims = Stream.concat(Stream.of(json), json.path("answers").valueStream())
                .flatMap(holder -> holder.path("claims").valueStream())
                .toList();
    }

    private JsonNode claim(int number) {
        return number < claims.size() ? claims.get(number) : MissingNode.getInstance();
    }

    /** None if the run has issued no report, or if the report or any of the words in it have been redacted or withheld. */
    public static Optional<IssuedReport> of(Ledger ledger, RunHistory history) {
        return history.first(ReportIssued.class)
                .filter(issue -> isIntact(ledger, issue.entry(), () -> history))
                .flatMap(issue -> {
                    var formats = new TreeMap<String, Content>();
                    issue.event()
                            .formats()
                            .forEach((format, stored) ->
                                    stored.find().ifPresent(text -> formats.put(format, Content.of(text))));
                    return formats.size() == issue.event().formats().size()
                            ? Optional.of(new IssuedReport(issue, formats))
                            : Optional.empty();
                });
    }

    /**
     * Whether no redaction since has reached anything that the report was made from. One that reached only other runs does not count.
     *
     * @param history is read only if there has been a redaction
     */
    public static boolean isIntact(Ledger ledger, Entry issue, Supplier<RunHistory> history) {
        Set<Hash> redacted = Redactions.after(issue.position(), ledger);
        if (redacted.isEmpty()) {
            return true;
        }
        RunHistory issued = history.get().before(issue.position() + 1);
        return Stream.concat(issued.facts().stream(), issued.rows(ledger, issue.position()))
                .filter(fact -> !(fact.event() instanceof SourcesLocated))
                .allMatch(fact -> Collections.disjoint(redacted, fact.entry().content()));
    }

    /** By the name of each format. */
    public Map<String, Content> formats() {
        return Collections.unmodifiableMap(formats);
    }

    public JsonNode json() {
        return json;
    }

    Optional<String> caveat() {
        return Optional.ofNullable(json.path("caveat").textValue());
    }

    public String findingId(int claim) {
        return claim(claim).path("finding_id").asText();
    }

    /** As the case would have recorded them. The report lists a trail in the order of its event. */
    List<FiguresRead> figures(int claim, List<TrailStep> trail) {
        JsonNode provenance = claim(claim).path("provenance");
        var values = new HashMap<String, String>();
        for (Provenance.Value value : list(provenance.path("values").valueStream(), Provenance.Value.class)) {
            value.sources().forEach(source -> values.put(source, value.value()));
        }
        return IntStream.range(0, trail.size())
                .mapToObj(index -> {
                    JsonNode step = provenance.path("trail").path(index);
                    return new FiguresRead(
                            trail.get(index).snapshot(),
                            step.path("figures")
                                    .valueStream()
                                    .map(figure -> Text.of(figure.asText()))
                                    .toList(),
                            step.path("changed").asBoolean(),
                            Text.ofNullable(values.get(step.path("source").asText())));
                })
                .toList();
    }

    /** The findings about how claims are sourced. */
    public List<Flag> flags() {
        return json.path("findings")
                .valueStream()
                .filter(found -> !found.has("sides"))
                .map(flag -> new Flag(
                        flag.path("id").asText(),
                        flag.path("rule").asText(),
                        list(flag.path("claims").valueStream(), String.class),
                        list(flag.path("sources").valueStream(), String.class),
                        flag.has("start") ? read(flag, Place.class) : null,
                        flag.path("detail").asText()))
                .toList();
    }

    /** Whether some group has more findings than the report lists. */
    public boolean isAbridged() {
        return !json.path("unlisted").isEmpty();
    }

    /** @param unlisted those past the limit of their group, which a report only counts */
    public Findings findings(List<Findings.Unlisted> unlisted) {
        return new Findings(
                list(json.path("findings").valueStream().filter(found -> found.has("sides")), Finding.class),
                list(json.path("exceptions").valueStream(), Finding.class),
                unlisted,
                list(json.path("merges").valueStream(), MergeStake.class),
                null);
    }

    private <T> List<T> list(Stream<JsonNode> nodes, Class<T> type) {
        return nodes.map(node -> read(node, type)).toList();
    }

    private <T> T read(JsonNode node, Class<T> type) {
        try {
            return JSON.treeToValue(node, type);
        } catch (IOException e) {
            throw malformed(e);
        }
    }

    private Damage malformed(IOException cause) {
        return new Damage("entry " + issue.entry().position() + " issued a report whose JSON cannot be read", cause);
    }
}
