package dev.sillok.input.evaluation;

import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.GoldAnswer;
import dev.sillok.evaluation.Target;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonDocument;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.UniqueIds;
import dev.sillok.ledger.transparency.Printable;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads gold, and tells its layout from its keys. */
public final class GoldFile {
    private final GoldRows rows = new GoldRows();
    private final UniqueIds ids = new UniqueIds("cases");
    private final List<GoldAnswer> answers = new ArrayList<>();
    private final List<Target> targets = new ArrayList<>();
    private AnswerKey.@Nullable Kind kind;

    private GoldFile() {}

    /**
     * @param stdin read if the file is {@code -}, and left open
     * @throws dev.sillok.ledger.Refusal naming the file, line and field of the first fault
     */
    public static AnswerKey read(Path file, InputStream stdin) {
        var gold = new GoldFile();
        JsonDocument.each(InputFile.of(file, stdin), gold::addValue, gold::addCase);
        if (!gold.answers.isEmpty()) {
            return new AnswerKey.Spans(gold.answers);
        }
        return gold.kind == null
                ? new AnswerKey.Labels(gold.rows.claims())
                : new AnswerKey.Targets(gold.kind, gold.targets);
    }

    /** The same where only FactCircuit's layout will do. */
    public static AnswerKey.Targets targets(Path file, InputStream stdin) {
        if (read(file, stdin) instanceof AnswerKey.Targets targets) {
            return targets;
        }
        throw InputFile.of(file, stdin)
                .place()
                .refuse("it has a label for each claim and no \"cases\", so it scores only a run; give --run RUN");
    }

    private void addValue(JsonValue value) {
        Set<String> keys = value.keys();
        boolean whole = keys.contains("cases") || keys.contains("schema_version") || keys.contains("dataset_kind");
        if (kind != null || (whole && !rows.claims().isEmpty())) {
            throw value.place().refuse("expected one JSON object, or else only rows with \"id\" and \"label\"");
        }
        if (keys.contains("benchmark_id")) {
            throw value.place().refuse("this belongs to a pool of cases; see `sillok head-to-head --help`");
        }
        if (!answers.isEmpty()
                || (!whole && keys.contains("spans") && rows.claims().isEmpty())) {
            addAnswer(value);
            return;
        }
        if (!whole) {
            rows.add(value);
            return;
        }
        TargetFields.checkRoot(value, "dataset_kind");
        kind = value.get("dataset_kind").word(AnswerKey.Kind.class);
        if (targets.isEmpty()) {
            throw value.get("cases").place().refuse("there is no case to score");
        }
    }

    private void addAnswer(JsonValue given) {
        String id = given.get("id").id();
        ids.add(id, given.get("id").place());
        List<GoldAnswer.Marked> spans = given.get("spans").list(0, Limits.COUNT).stream()
                .map(span -> {
                    int start = span.get("start").integer(0, Limits.SOURCE_SIZE);
                    return new GoldAnswer.Marked(start, span.get("end").integer(start, Limits.SOURCE_SIZE));
                })
                .toList();
        answers.add(new GoldAnswer(id, given.find("group").map(JsonValue::id).orElse(id), spans));
    }

    private void addCase(JsonValue given) {
        given.only(List.of("id", "event_id", "as_of", "truth", "high_risk", "source", "evidence"));
        String id = given.get("id").label();
        ids.add(id, given.get("id").place());

        JsonValue source = given.get("source");
        source.only(List.of("traceable", "acceptable_root_sets", "valid_edges"));
        Set<Target.Link> edges = TargetFields.edges(source.get("valid_edges"));
        targets.add(new Target(
                id,
                given.get("event_id").label(),
                given.get("as_of").label(),
                given.get("as_of").time(),
                given.get("truth").word(Target.Truth.class),
                given.get("high_risk").bool(),
                rootSets(source, id, Target.reached(id, edges)),
                edges,
                TargetFields.evidence(given.get("evidence"), item -> true)));
    }

    private static List<Set<String>> rootSets(JsonValue source, String id, Set<String> reached) {
        List<JsonValue> sets = source.get("acceptable_root_sets").list(0, Limits.COUNT);
        if (source.get("traceable").bool() == sets.isEmpty()) {
            throw source.get("traceable")
                    .place()
                    .refuse("must be true if, and only if, \"acceptable_root_sets\" has a set");
        }
        for (JsonValue set : sets) {
            for (JsonValue root : set.list(1, Limits.COUNT)) {
                if (root.label().equals(id)) {
                    throw root.place().refuse("a case cannot be its own root");
                }
                if (!reached.contains(root.label())) {
                    throw root.place()
                            .refuse("\"valid_edges\" has no path from %s to %s"
                                    .formatted(Printable.quote(id), Printable.quote(root.label())));
                }
            }
        }
        return sets.stream().map(TargetFields::roots).toList();
    }
}
