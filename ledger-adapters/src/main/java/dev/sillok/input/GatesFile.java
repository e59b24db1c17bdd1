package dev.sillok.input;

import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.gates.thresholds.CheckGates;
import dev.sillok.gates.thresholds.Gate;
import dev.sillok.gates.thresholds.GatePlan;
import dev.sillok.input.coherence.DateOrder;
import dev.sillok.input.coherence.GoldPairs;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonDocument;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a gates file and all that it names. Its paths start from its own folder. */
public final class GatesFile {
    private static final List<String> CORPUS_KEYS =
            List.of("name", "claims", "relations", "merges", "sources", "gold", "date_order", "without");
    private static final int MAX_BYTES = 1 << 20;

    private final Path file;
    private final Consumer<String> notices;
    private final Hash hash;
    private final JsonValue root;
    private final Map<Gate, Double> thresholds = new HashMap<>();

    private GatesFile(Path file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
        InputFile input = InputFile.of(file);
        byte[] bytes = input.bytes(MAX_BYTES);
        hash = Hash.of(bytes);
        root = JsonDocument.read(input.from(bytes));
        root.only(List.of("thresholds", "corpora", "prose", "extractions", "accuracy"));
        root.find("thresholds").ifPresent(this::readThresholds);
    }

    private void readThresholds(JsonValue given) {
        for (String name : given.keys()) {
            thresholds.put(gate(name, given.get(name)), given.get(name).number());
        }
    }

    /** @throws Refusal naming the file, line and field of the first fault */
    public static GatePlan read(Path file, Consumer<String> notices) {
        return new GatesFile(file, notices).plan();
    }

    /** Only the thresholds of a check. The corpora are not read. */
    public static CheckGates forCheck(Path file) {
        var gates = new GatesFile(file, notice -> {});
        return new InputPlace(file.toString()).parse(() -> new CheckGates(gates.hash, gates.thresholds));
    }

    private GatePlan plan() {
        if (root.keys().contains("accuracy")) {
            notices.accept(
                    "the accuracy gates need public data, and are not run here: the accuracy benchmark holds them");
        }
        List<GatePlan.Trial> trials =
                root.items("corpora", Limits.COUNT).map(this::trial).toList();
        List<GatePlan.Trial> prose = root.items("prose", Limits.COUNT)
                .map(name -> trials.stream()
                        .filter(trial -> trial.name().equals(name.label())
                                && !trial.submission().sources().isEmpty())
                        .findFirst()
                        .orElseThrow(() -> name.place().refuse("no corpus of that name has sources")))
                .distinct()
                .toList();
        List<GatePlan.Extraction> extractions =
                root.items("extractions", Limits.COUNT).map(this::extraction).toList();
        return new InputPlace(file.toString()).parse(() -> new GatePlan(hash, thresholds, trials, prose, extractions));
    }

    private GatePlan.Trial trial(JsonValue corpus) {
        corpus.only(CORPUS_KEYS);
        var files = new CorpusFiles(
                path(corpus.get("claims")),
                corpus.find("relations").map(this::path).orElse(null),
                corpus.find("merges").map(this::path).orElse(null),
                corpus.find("sources").map(this::path).stream().toList(),
                corpus.find("date_order").map(GatesFile::dateOrder).orElse(null));
        CorpusSubmission submission = files.read(InputStream.nullInputStream(), notices);

        InputFile gold = InputFile.of(path(corpus.get("gold")));
        byte[] bytes = gold.bytes(Limits.TABLE_BYTES);
        return new GatePlan.Trial(
                corpus.find("name").orElse(corpus.get("claims")).label(),
                submission,
                GoldPairs.read(gold.from(bytes), submission.corpus(), notices),
                Hash.of(bytes),
                without(corpus, Gate.OF_CORPORA));
    }

    private GatePlan.Extraction extraction(JsonValue trial) {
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

    private static Set<Gate> without(JsonValue trial, List<Gate> own) {
        Set<Gate> without = trial.items("without", Limits.COUNT)
                .map(gate -> gate(gate.label(), gate))
                .collect(toSet());
        if (without.containsAll(own)) {
            throw trial.get("without").place().refuse("a corpus cannot be without every gate");
        }
        return without;
    }

    private static Gate gate(String name, JsonValue at) {
        return at.place().parse(() -> Gate.parse(name.replace('-', '_')));
    }

    private static DateOrder dateOrder(JsonValue given) {
        String word = given.label();
        return given.place().parse(() -> Words.parse(DateOrder.class, word));
    }

    private Path path(JsonValue given) {
        return file.resolveSibling(given.label());
    }
}
