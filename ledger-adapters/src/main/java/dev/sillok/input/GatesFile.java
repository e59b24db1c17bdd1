package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.corpus.StructuredClaim;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.registration.CheckGates;
import dev.sillok.registration.Gate;
import dev.sillok.registration.GatePlan;
import dev.sillok.registration.Gold;
import dev.sillok.run.CorpusSubmission;
import dev.sillok.transparency.Hash;
import dev.sillok.transparency.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a gates file and all that it names. Its paths start from its own folder. */
public final class GatesFile {
    private static final Columns GOLD =
            new Columns(List.of("kind", "a", "b"), List.of("rule", "requires", "dissolved_by", "note"));
    private static final List<String> CORPUS_KEYS =
            List.of("name", "claims", "relations", "merges", "sources", "gold", "date_order", "without");
    private static final List<String> RULES = List.of("R1_uniqueness", "R2_polarity", "R3_reception");
    private static final int MAX_BYTES = 1 << 20;

    private final Path file;
    private final Consumer<String> notices;

    private GatesFile(Path file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
    }

    /** @throws Refusal naming the file and field of the first fault */
    public static GatePlan read(Path file, Consumer<String> notices) {
        return parse(file, new GatesFile(file, notices)::plan);
    }

    /** Only the thresholds of a check. The corpora are not read. */
    public static CheckGates forCheck(Path file) {
        return parse(file, bytes -> new CheckGates(Hash.of(bytes), thresholds(root(bytes))));
    }

    private static <T> T parse(Path file, Function<byte[], T> parser) {
        var place = new Place(file.toString());
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw place.refuse(Limits.past(MAX_BYTES, "bytes"));
            }
            return place.parse(() -> parser.apply(bytes));
        } catch (IOException e) {
            throw place.refuse(e);
        }
    }

    private static JsonNode root(byte[] bytes) {
        JsonNode root = Rows.value(new String(bytes, UTF_8).replaceFirst("^\uFEFF", ""));
        only(root, "the file", List.of("thresholds", "corpora", "extractions", "accuracy"));
        return root;
    }

    private static Map<Gate, Double> thresholds(JsonNode root) {
        var thresholds = new EnumMap<Gate, Double>(Gate.class);
        root.path("thresholds").properties().forEach(member -> {
            if (!member.getValue().isNumber()) {
                throw new Refusal("the threshold " + Printable.quote(member.getKey()) + " must be a number");
            }
            thresholds.put(
                    Words.parse(Gate.class, member.getKey().replace('-', '_')),
                    member.getValue().doubleValue());
        });
        return thresholds;
    }

    private GatePlan plan(byte[] bytes) {
        JsonNode root = root(bytes);
        if (root.has("accuracy")) {
            notices.accept(
                    "the accuracy gates need public data, and are not run here: the accuracy benchmark holds them");
        }
        return new GatePlan(
                Hash.of(bytes),
                thresholds(root),
                list(root, "corpora").map(this::trial).toList(),
                list(root, "extractions").map(this::extraction).toList());
    }

    private static Stream<JsonNode> list(JsonNode root, String key) {
        if (root.has(key) && !root.get(key).isArray()) {
            throw new Refusal("\"" + key + "\" must be a list");
        }
        return root.path(key).valueStream();
    }

    private GatePlan.Extraction extraction(JsonNode trial) {
        only(trial, "an extraction", List.of("name", "sources", "relations", "recording", "gold", "without"));
        Path goldFile = required(trial, "gold");
        CorpusSubmission gold = new CorpusFiles(
                        goldFile,
                        path(trial, "relations").orElse(null),
                        null,
                        List.of(required(trial, "sources")),
                        null)
                .read(InputStream.nullInputStream(), notices);
        gold.corpus().rejected().stream().findFirst().ifPresent(row -> {
            throw Rows.place(goldFile).line(row.line()).refuse(row.reason());
        });
        RecordingFile recording = RecordingFile.read(required(trial, "recording"));
        return new GatePlan.Extraction(
                trial.path("name").asText(trial.path("sources").asText()),
                gold,
                new Table(goldFile, InputStream.nullInputStream(), ClaimRows.COLUMNS, unused -> {}).hash,
                recording.model(),
                recording.scripted(),
                recording,
                without(trial, Gate.OF_EXTRACTIONS));
    }

    private static Set<Gate> without(JsonNode trial, List<Gate> own) {
        Set<Gate> without = trial.path("without")
                .valueStream()
                .map(gate -> Words.parse(Gate.class, gate.asText()))
                .collect(toSet());
        if (without.containsAll(own)) {
            throw new Refusal("a corpus cannot be without every gate");
        }
        return without;
    }

    private GatePlan.Trial trial(JsonNode corpus) {
        only(corpus, "a corpus", CORPUS_KEYS);
        var files = new CorpusFiles(
                required(corpus, "claims"),
                path(corpus, "relations").orElse(null),
                path(corpus, "merges").orElse(null),
                path(corpus, "sources").stream().toList(),
                corpus.hasNonNull("date_order")
                        ? Words.parse(DateOrder.class, corpus.get("date_order").asText())
                        : null);
        CorpusSubmission submission = files.read(InputStream.nullInputStream(), notices);
        var gold = new Table(required(corpus, "gold"), InputStream.nullInputStream(), GOLD, notices);
        Set<String> claims =
                submission.corpus().claims().stream().map(StructuredClaim::id).collect(toSet());
        return new GatePlan.Trial(
                corpus.path("name").asText(corpus.path("claims").asText()),
                submission,
                gold.strictly(cells -> gold(cells, claims)),
                gold.hash,
                without(corpus, Gate.OF_CORPORA));
    }

    private static Gold gold(Cells cells, Set<String> claims) {
        for (String column : List.of("a", "b")) { // A near-miss with a mistyped id would always pass.
            if (!claims.contains(cells.required(column))) {
                throw new Place(column)
                        .refuse("no claim has the id " + Printable.quote(cells.get(column))
                                + ", or its row was rejected");
            }
        }
        if (cells.get("a").equals(cells.get("b"))) {
            throw new Refusal("a pair needs two claims");
        }
        Gold.Kind kind = cells.word("kind", Gold.Kind.class, null);
        String rule = kind == Gold.Kind.PLANTED ? rule(cells.required("rule")) : "";
        return new Gold(
                kind,
                cells.get("a"),
                cells.get("b"),
                rule,
                sets(cells.get("requires")),
                sets(cells.get("dissolved_by")));
    }

    private static String rule(String written) {
        return RULES.stream()
                .filter(rule ->
                        rule.equalsIgnoreCase(written) || rule.substring(0, 2).equalsIgnoreCase(written))
                .findFirst()
                .orElseThrow(() -> new Place("rule")
                        .refuse(Printable.quote(written) + " is not one of " + String.join(", ", RULES)));
    }

    /** From {@code m1+m2|m3}: both of the first two, or else the third. */
    private static Set<Set<String>> sets(String written) {
        return Stream.of(written.split("\\|", -1))
                .filter(set -> !set.isBlank())
                .map(set -> Stream.of(set.split("\\+", -1)).map(String::strip).collect(toSet()))
                .collect(toSet());
    }

    private Path required(JsonNode corpus, String key) {
        return path(corpus, key).orElseThrow(() -> new Refusal("a corpus needs \"" + key + "\""));
    }

    private Optional<Path> path(JsonNode corpus, String key) {
        if (corpus.hasNonNull(key) && !corpus.get(key).isTextual()) {
            throw new Refusal("\"" + key + "\" must be a path");
        }
        return Optional.ofNullable(corpus.path(key).textValue()).map(file::resolveSibling);
    }

    private static void only(JsonNode object, String what, List<String> keys) {
        if (!object.isObject()) {
            throw new Refusal(what + " must be a JSON object");
        }
        object.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> !keys.contains(key))
                .findFirst()
                .ifPresent(key -> {
                    throw new Refusal(
                            "unknown key %s; %s has %s".formatted(Printable.quote(key), what, String.join(", ", keys)));
                });
    }
}
