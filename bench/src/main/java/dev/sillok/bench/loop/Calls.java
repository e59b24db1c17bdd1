package dev.sillok.bench.loop;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.check.judge.LocalJudge;
import dev.sillok.circuit.Judge;
import dev.sillok.input.Inputs;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Submission;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Counts the loop's turns to its judge. A language model answers all of a turn's questions in one call, so this is its
 * number of calls. The local judge stands in for it, to give real verdicts.
 */
public final class Calls {
    private static final int CLAIMS = 20;

    private Calls() {}

    /** {@code FOLDER CLAIMS SOURCES}: the first 20 claims, each against all of the sources. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        Inputs given = Inputs.read(
                List.of(Path.of(arguments[2])), Path.of(arguments[1]), InputStream.nullInputStream(), notice -> {});
        List<Claim> claims = given.claims().stream()
                .limit(CLAIMS)
                .map(claim -> new Claim(claim.id(), claim.text()))
                .toList();
        var turns = new AtomicInteger();
        try (LocalJudge local = LocalJudge.open("default", LocalJudge.defaultFolder(), (what, done, total) -> {})) {
            Judge counting = new Judge() {
                @Override
                public Identity identity() {
                    return new Identity("bench", "counted", null);
                }

                @Override
                public Opinion weigh(List<Question> questions) {
                    turns.incrementAndGet();
                    return local.weigh(questions);
                }
            };
            try (Sillok sillok = new Settings(Map.of())
                    .ledger(folder.resolve("ledger"))
                    .home(folder.resolve("home"))
                    .judge(counting)
                    .open()) {
                Report report = sillok.check(new Submission(claims, given.sources()));
                System.out.printf(
                        Locale.ROOT,
                        "%.2f calls a claim; %s%n",
                        (double) turns.get() / claims.size(),
                        report.coverage().verdicts());
            }
        }
    }
}
