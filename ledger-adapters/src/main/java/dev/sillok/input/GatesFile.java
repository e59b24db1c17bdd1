package dev.sillok.input;

import static java.util.stream.Collectors.toSet;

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
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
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
    private final Hash hash;
    private final Strict root;
    private final Map<Gate, Double> thresholds = new EnumMap<>(Gate.class);

    private GatesFile(Path file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
        InputFile input = InputFile.of(file);
        byte[] bytes = input.bytes(MAX_BYTES);
        hash = Hash.of(bytes);
        root = Strict.read(input.from(bytes));
        root.only(List.of("thresholds", "corpora", "extractions", "accuracy"));
        root.find("thresholds")
                .ifPresent(given -> given.keys()
                        .forEach(key -> thresholds.put(
                                gate(key, given.get(key)), given.get(key).number())));
    }

    /** @throws Refusal naming the file, line and field of the first fault */
    public static GatePlan read(Path file, Consumer<String> notices) {
        return new GatesFile(file, notices).plan();
    }

    /** Only the thresholds of a check. The corpora are not read. */
    public static CheckGates forCheck(Path file) {
        var gates = new GatesFile(file, notice -> {});
        return new Place(file.toString()).parse(() -> new CheckGates(gates.hash, gates.thresholds));
    }

    private GatePlan plan() {
        if (root.keys().contains("accuracy")) {
            notices.accept(
                    "the accuracy gates need public data, and are not run here: the accuracy benchmark holds them");
        }
        List<GatePlan.Trial> trials =
                root.items("corpora", Limits.COUNT).map(this::trial).toList();
        List<GatePlan.Extraction> extractions =
                root.items("extractions", Limits.COUNT).map(this::extraction).toList();
        return new Place(file.toString()).parse(() -> new GatePlan(hash, thresholds, trials, extractions));
    }

    private GatePlan.Trial trial(Strict corpus) {
        corpus.only(CORPUS_KEYS);
        var files = new CorpusFiles(
                path(corpus.get("claims")),
                corpus.find("relations").map(this::path).orElse(null),
                corpus.find("merges").map(this::path).orElse(null),
                corpus.find("sources").map(this::path).stream().toList(),
                corpus.find("date_order")
                        .map(order -> word(DateOrder.class, order.label(), order))
                        .orElse(null));
        CorpusSubmission submission = files.read(InputStream.nullInputStream(), notices);
        Set<String> claims =
                submission.corpus().claims().stream().map(StructuredClaim::id).collect(toSet());
        InputFile gold = InputFile.of(path(corpus.get("gold")));
        byte[] bytes = gold.bytes(Limits.TABLE_BYTES);
        return new GatePlan.Trial(
                corpus.find("name").orElse(corpus.get("claims")).label(),
                submission,
                new Table(gold.from(bytes), GOLD, notices).strictly(cells -> gold(cells, claims)),
                Hash.of(bytes),
                without(corpus, Gate.OF_CORPORA));
    }

    private GatePlan.Extraction extraction(Strict trial) {
        trial.only(List.of("name", "sources", "relations", "recording", "gold", "without"));
        Path goldPath = path(trial.get("gold"));
        InputFile goldFile = InputFile.of(goldPath);
        var files = new CorpusFiles(
                goldPath,
                trial.find("relations").map(this::path).orElse(null),
                null,
                List.of(path(trial.get("sources"))),
                null);
        CorpusSubmission gold = files.read(InputStream.nullInputStream(), notices);
        gold.corpus().rejected().stream().findFirst().ifPresent(row -> {
            throw goldFile.place().line(row.line()).refuse(row.reason());
        });
        RecordingFile recording = RecordingFile.read(path(trial.get("recording")));
        return new GatePlan.Extraction(
                trial.find("name").orElse(trial.get("sources")).label(),
                gold,
                Hash.of(goldFile.bytes(Limits.TABLE_BYTES)),
                recording.model(),
                recording.scripted(),
                recording,
                without(trial, Gate.OF_EXTRACTIONS));
    }

    private static Set<Gate> without(Strict trial, List<Gate> own) {
        Set<Gate> without = trial.items("without", Limits.COUNT)
                .map(gate -> gate(gate.label(), gate))
                .collect(toSet());
        if (without.containsAll(own)) {
            throw trial.get("without").place().refuse("a corpus cannot be without every gate");
        }
        return without;
    }

    private static Gate gate(String name, Strict at) {
        return word(Gate.class, name.replace('-', '_'), at);
    }

    /** People write this file, so letter case does not count. */
    private static <E extends Enum<E>> E word(Class<E> type, String word, Strict at) {
        return at.place().parse(() -> Words.parse(type, word));
    }

    private Path path(Strict given) {
        return file.resolveSibling(given.label());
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
}
