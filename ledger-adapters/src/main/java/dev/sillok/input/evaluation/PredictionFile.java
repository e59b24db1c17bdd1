package dev.sillok.input.evaluation;

import static java.util.Objects.requireNonNull;

import dev.sillok.evaluation.AnswerKey;
import dev.sillok.evaluation.Entrant;
import dev.sillok.evaluation.Entrant.Spend;
import dev.sillok.evaluation.Prediction;
import dev.sillok.evaluation.Target;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.json.JsonDocument;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Printable;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Predictions in FactCircuit's layout, held to their gold as they are read. Any fault is a
 * {@link dev.sillok.ledger.Refusal} that names the file, line and field.
 */
public final class PredictionFile {
    private static final List<String> SPEND = List.of("retrieval_calls", "model_tokens", "wall_seconds");
    private static final List<String> LABELS =
            Stream.of(Target.Truth.values()).map(Words::of).toList();
    private static final double TOLERANCE = 1e-9;

    private final Map<String, Target> targets = new HashMap<>();

    private final Map<String, Prediction> byId = new HashMap<>();
    /** The most that any case used of each, as the budget may come after the cases. */
    private final Map<String, JsonValue> mostUsed = new LinkedHashMap<>();

    private final boolean compared;
    private final JsonValue root;
    private final List<Prediction> predictions;

    private PredictionFile(Path file, InputStream stdin, AnswerKey.Targets gold, boolean compared) {
        this.compared = compared;
        gold.cases().forEach(target -> targets.put(target.id(), target));
        root = JsonDocument.read(InputFile.of(file, stdin), this::add);
        TargetFields.checkRoot(root, "run");
        root.find("run").ifPresent(run -> {
            run.only(List.of("name", "model_id", "corpus_id", "per_target_budget"));
            run.find("per_target_budget").ifPresent(budget -> budget.only(SPEND));
        });
        List<String> missing = gold.cases().stream()
                .map(Target::id)
                .filter(id -> !byId.containsKey(id))
                .toList();
        if (!missing.isEmpty()) {
            throw root.get("cases").place().refuse("no prediction for the gold's " + Printable.some(missing));
        }
        predictions = gold.cases().stream()
                .map(target -> requireNonNull(byId.get(target.id())))
                .toList();
    }

    /** In the gold's order. Standard input is read if the file is {@code -}, and left open. */
    public static List<Prediction> read(Path file, InputStream stdin, AnswerKey.Targets gold) {
        return new PredictionFile(file, stdin, gold, false).predictions;
    }

    /**
     * The same, from a file that declares its terms and keeps to them.
     *
     * @param rival whose terms they must be
     */
    public static Entrant entrant(Path file, InputStream stdin, AnswerKey.Targets gold, @Nullable Entrant rival) {
        var read = new PredictionFile(file, stdin, gold, true);
        JsonValue run = read.root.get("run");
        Spend budget = budget(run.get("per_target_budget"));
        var terms = new Entrant.Terms(
                run.get("model_id").label(), run.get("corpus_id").label(), budget);
        read.mostUsed.forEach((key, used) -> {
            JsonValue allowed = run.get("per_target_budget").get(key);
            if (used.number() > allowed.number()) {
                throw used.place().refuse("over the budget of " + Canonical.number(allowed.number()));
            }
        });
        if (rival != null) {
            checkSame(run.get("model_id"), terms.modelId(), rival.terms().modelId());
            checkSame(run.get("corpus_id"), terms.corpusId(), rival.terms().corpusId());
            checkSame(run.get("per_target_budget"), budget, rival.terms().perTargetBudget());
        }
        return new Entrant(run.get("name").label(), terms, read.predictions);
    }

    private static Spend budget(JsonValue given) {
        double seconds = given.get("wall_seconds").number();
        if (seconds == 0) {
            throw given.get("wall_seconds").place().refuse("must be more than 0");
        }
        return new Spend(
                given.get("retrieval_calls").count(1), given.get("model_tokens").count(1), seconds);
    }

    private static void checkSame(JsonValue given, Object own, Object rivals) {
        if (!own.equals(rivals)) {
            throw given.place().refuse("differs from the baseline's; systems are compared only on equal terms");
        }
    }

    private void add(JsonValue given) {
        given.only(List.of("id", "as_of", "decision", "probabilities", "source", "evidence", "usage"));
        Target target = target(given);
        JsonValue source = given.get("source");
        source.only(List.of("status", "roots", "edges"));
        Prediction.Status status = source.get("status").word(Prediction.Status.class);
        Set<String> roots = TargetFields.roots(source.get("roots"));
        if ((status == Prediction.Status.RESOLVED) == roots.isEmpty()) {
            throw source.get("roots").place().refuse("must have a root if, and only if, \"status\" is resolved");
        }
        given.find("usage").ifPresent(usage -> usage.only(SPEND));
        if (compared) {
            addUsage(given.get("usage"));
        }
        byId.put(
                target.id(),
                new Prediction(
                        target,
                        given.get("decision").word(Target.Truth.class),
                        given.find("probabilities")
                                .map(PredictionFile::probabilities)
                                .orElse(null),
                        status,
                        roots,
                        TargetFields.edges(source.get("edges")),
                        TargetFields.evidence(given.get("evidence"), target.evidence()::containsKey)));
    }

    private void addUsage(JsonValue usage) {
        usage.get("retrieval_calls").count(0);
        usage.get("model_tokens").count(0);
        for (String key : SPEND) {
            double used = usage.get(key).number();
            mostUsed.merge(key, usage.get(key), (most, next) -> used > most.number() ? next : most);
        }
    }

    private Target target(JsonValue given) {
        String id = given.get("id").label();
        if (byId.containsKey(id)) {
            throw given.get("id").place().refuse("duplicate id " + Printable.quote(id));
        }
        Target target = targets.get(id);
        if (target == null) {
            throw given.get("id").place().refuse("the gold has no case " + Printable.quote(id));
        }
        String cutoff = given.get("as_of").label();
        if (!cutoff.equals(target.asOf())) {
            throw given.get("as_of")
                    .place()
                    .refuse("cutoff mismatch: %s must be written as in the gold, %s"
                            .formatted(Printable.quote(cutoff), Printable.quote(target.asOf())));
        }
        return target;
    }

    private static List<Double> probabilities(JsonValue given) {
        given.only(LABELS);
        var all = new ArrayList<Double>();
        double sum = 0;
        for (String label : LABELS) {
            double probability = given.get(label).number();
            if (probability > 1) {
                throw given.get(label).place().refuse("must be 0 to 1");
            }
            all.add(probability);
            sum += probability;
        }
        if (Math.abs(sum - 1) > TOLERANCE) {
            throw given.place().refuse("must add up to 1, within 1e-9, but add up to " + sum);
        }
        return all;
    }
}
