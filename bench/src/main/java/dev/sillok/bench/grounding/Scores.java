package dev.sillok.bench.grounding;

import dev.sillok.Sillok;
import dev.sillok.check.judge.KeptJudge;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.input.evaluation.GoldFile;
import dev.sillok.report.Report;
import dev.sillok.report.output.JsonOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks each set with the local judge, and prints what {@code sillok score} makes of it. The reports go into the work folder. */
public final class Scores {
    private Scores() {}

    /** {@code [-Dmodel=fast] [-Duntrained=true] WORK_FOLDER SET_FOLDER...} */
    public static void main(String[] arguments) throws IOException {
        Path work = Path.of(arguments[0]);
        String model = System.getProperty("model", "default");
        try (var judge = KeptJudge.open(model, !Boolean.getBoolean("untrained"), work.resolve("states"))) {
            for (String name : List.of(arguments).subList(1, arguments.length)) {
                Path set = Path.of(name);
                try (Sillok sillok = Sets.open(judge, work.resolve("ledgers"))) {
                    Report report = Sets.check(sillok, set);
                    Files.writeString(work.resolve(set.getFileName() + ".json"), JsonOutput.line(report));
                    var gold = GoldFile.read(set.resolve("gold.jsonl"), InputStream.nullInputStream());
                    System.out.println(name + "\n"
                            + sillok.evaluation()
                                    .score(gold, report.run(), Bootstrap.USUAL)
                                    .text());
                }
            }
        }
    }
}
