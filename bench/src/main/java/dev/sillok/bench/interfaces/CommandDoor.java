package dev.sillok.bench.interfaces;

import dev.sillok.circuit.Provider.Action;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A whole command for each feature, with the start of its JVM. */
record CommandDoor(Path folder, String readerUrl) implements Door {
    private static final String CHECK = "check report.md --sources sources --offline --model " + MODEL;

    @Override
    public Optional<Action> action(Feature feature, Workload work) throws IOException {
        String commands = commands(feature);
        return Optional.of(() -> {
            for (String command : commands.split("; ", -1)) {
                int exit = Door.sillok(folder, command.split(" "))
                        .directory(work.folder().toFile())
                        .redirectOutput(
                                feature == Feature.RUNS
                                        ? Redirect.to(folder.resolve("runs").toFile())
                                        : Redirect.DISCARD)
                        .start()
                        .waitFor();
                if (exit != (feature == Feature.GATE ? 1 : 0)) {
                    throw new IllegalStateException(command + ": " + Files.readString(folder.resolve("stderr")));
                }
            }
        });
    }

    private String commands(Feature feature) throws IOException {
        return switch (feature) {
            case CHECK, CHECK_AGAIN -> CHECK;
            case REPORT -> "report latest --format json";
            case HTML -> "report latest --format html";
            case GATE -> "report latest --fail-on any";
            case WHY -> "why latest c2";
            case LOG -> "log --run latest";
            case RUNS -> "runs";
            case DIFF -> "diff " + lastRunButOne() + " latest";
            case RECHECK -> "recheck latest --offline --model " + MODEL;
            case SCORE -> "score gold.jsonl --run latest";
            case RESPOND -> "respond latest Noted.";
            case WAIVE -> "waive latest c2 --reason Known.";
            case REPLAY -> "replay latest";
            case EXECUTE -> "replay latest --execute";
            case CHECKPOINT -> "checkpoint";
            case PROVE -> "prove 20";
            case VERIFY -> "verify";
            case EXPORT -> "export bundle";
            case IMPORT -> "import bundle --ledger imported";
            case REDACT -> "redact --claim c4 --reason Asked.";
            case CLAIMS -> "claims report.md --sources sources";
            case ANSWERS -> "answers answers.jsonl --min-passed 0 --model " + MODEL;
            case PROSE -> "coherence --sources notes --model " + MODEL;
            case TRACE -> "trace trace.json --offline --model " + MODEL;
            case RISK -> "risk risk.json --offline --model " + MODEL;
            case HEAD_TO_HEAD ->
                "head-to-head register pool.json pool-gold.json; head-to-head run pool.json --model " + MODEL
                        + "; head-to-head score pool-gold.json";
            case EXTRACT -> "extract sources --model reader --base-url " + readerUrl;
            case COHERENCE -> "coherence corpus.csv --relations relations.csv --merges merges.csv";
            case MERGE_LIST -> "merge list";
            case ALTERNATE -> "report latest --confirm m1";
            case MERGE_CONFIRM -> "merge confirm m1";
            case MERGE_PROPOSE -> "merge propose";
            case LINEAGE -> "lineage archive.jsonl";
            case READ -> "read page.html";
            case COMPARE -> "compare gold.json baseline.json candidate.json";
        };
    }

    private String lastRunButOne() throws IOException {
        List<String> runs = Files.readAllLines(folder.resolve("runs"));
        return runs.get(runs.size() - 2).split(" ", 2)[0];
    }

    @Override
    public void close() {}
}
