package dev.sillok.input.evaluation;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.PoolGold;
import dev.sillok.input.cases.CaseReader;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonDocument;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The cases of a head-to-head. The bytes that are hashed are the bytes that are read. Any fault is a
 * {@link dev.sillok.ledger.Refusal} that names the file, line and field; a file named {@code -} is read from stdin.
 */
public record PoolFile(Hash hash, String benchmark, Submission submission) {
    public static PoolFile read(Path file, InputStream stdin) {
        byte[] bytes = bytes(file, stdin);
        JsonValue root = JsonDocument.read(InputFile.of(file, stdin).from(bytes));
        root.only(List.of("benchmark_id", "cases"));
        root.get("cases");
        return new PoolFile(Hash.of(bytes), root.get("benchmark_id").label(), CaseReader.read(root));
    }

    /** A file's bytes, to compare with a registered hash. */
    public static byte[] bytes(Path file, InputStream stdin) {
        return InputFile.of(file, stdin).bytes(Limits.TOTAL_SIZE);
    }

    /** Gold that answers exactly this pool's cases, with their own versions as origins. */
    public PoolGold gold(Path file, InputStream stdin) {
        byte[] bytes = bytes(file, stdin);
        JsonValue root = JsonDocument.read(InputFile.of(file, stdin).from(bytes));
        PoolGold gold = gold(bytes, root);
        if (!root.get("benchmark_id").label().equals(benchmark)) {
            throw root.get("benchmark_id").place().refuse("the pool's is " + Printable.quote(benchmark));
        }
        JsonValue labels = root.get("labels");
        var extra = new LinkedHashSet<>(labels.keys());
        for (Claim claim : submission.claims()) {
            checkOrigins(
                    labels.get(claim.id()), claim, requireNonNull(gold.labels().get(claim.id())));
            extra.remove(claim.id());
        }
        if (!extra.isEmpty()) {
            throw labels.place().refuse("the pool has no case " + Printable.some(List.copyOf(extra)));
        }
        return gold;
    }

    private static void checkOrigins(JsonValue given, Claim claim, PoolGold.Label label) {
        Set<String> own = new HashSet<>(requireNonNull(claim.sources()));
        List<String> unknown = label.origins().stream()
                .flatMap(Set::stream)
                .filter(id -> !own.contains(id) && !own.contains(claim.id() + "/" + id))
                .toList();
        if (!unknown.isEmpty()) {
            throw given.get("original_version_ids")
                    .place()
                    .refuse("the case has no version " + Printable.some(unknown));
        }
    }

    /** Gold that was already checked against its pool when it was registered. */
    public static PoolGold registered(byte[] gold) {
        return gold(gold, JsonDocument.read(InputFile.of("the registered gold", new ByteArrayInputStream(gold))));
    }

    private static PoolGold gold(byte[] bytes, JsonValue root) {
        root.only(List.of("benchmark_id", "description", "labels"));
        var labels = new LinkedHashMap<String, PoolGold.Label>();
        for (String id : root.get("labels").keys()) {
            JsonValue given = root.get("labels").get(id);
            given.only(List.of("truth", "original_version_ids", "consensus"));
            String truth =
                    given.get("truth").oneOf("supported", "partial", "contradicted", "conflicting", "unresolved");
            List<Set<String>> origins =
                    given.find("original_version_ids").map(PoolFile::origins).orElse(List.of());
            labels.put(id, new PoolGold.Label(Words.parse(Verdict.class, truth), origins));
        }
        return new PoolGold(Content.of(bytes), labels);
    }

    /** A list of ids, or a list of such lists. */
    private static List<Set<String>> origins(JsonValue given) {
        List<JsonValue> items = given.list(0, Limits.COUNT);
        List<JsonValue> sets = items.stream().allMatch(JsonValue::isList) ? items : List.of(given);
        sets.forEach(set -> set.list(1, Limits.COUNT));
        return sets.stream()
                .<Set<String>>map(set -> new TreeSet<>(TargetFields.roots(set)))
                .toList();
    }
}
