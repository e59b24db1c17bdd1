package dev.sillok.bench.accuracy;

import dev.sillok.check.judge.KeptJudge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Scores the bare model and the circuit on each set, ablates each stage, and holds the figures to the accuracy gates.
 * Exits with 1 if a gate is missed, a claim failed or a quote is not its source's text.
 */
public final class Accuracy {
    private static final String USAGE =
            "usage: [-Dmodel=fast] [-Duntrained=true] [-Dgates=FILE] Accuracy WORK_FOLDER SET_FOLDER...";

    private Accuracy() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2) {
            System.err.println(USAGE);
            System.exit(2);
        }
        List<AccuracyGate> gates = AccuracyGate.read(Path.of(System.getProperty("gates", "gates.json")));
        List<Trial> trials = trials(arguments);
        var tables = new Tables(trials);
        Stream.of(tables.bareBesideCircuit(), tables.circuit(), tables.ablation())
                .forEach(System.out::println);
        boolean green = trials.stream().allMatch(Trial::isSound);
        for (AccuracyGate gate : gates) {
            AccuracyGate.Result result = gate.hold(trials);
            System.out.println(result.line());
            green &= result.passed();
        }
        System.exit(green ? 0 : 1);
    }

    /** @param arguments the work folder, then the sets */
    static List<Trial> trials(String[] arguments) throws IOException {
        Path work = Files.createDirectories(Path.of(arguments[0]));
        var trials = new ArrayList<Trial>();
        String model = System.getProperty("model", "default");
        try (var judge = KeptJudge.open(model, !Boolean.getBoolean("untrained"), work.resolve("states"));
                var bare = KeptJudge.open(model, false, work.resolve("states"))) {
            for (String name : List.of(arguments).subList(1, arguments.length)) {
                Path set = Path.of(name);
                System.err.println("checking " + set.getFileName());
                trials.add(Trial.of(set, judge, bare, Files.createTempDirectory(work, set.getFileName() + "-")));
            }
        }
        return trials;
    }
}
