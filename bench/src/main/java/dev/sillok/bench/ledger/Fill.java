package dev.sillok.bench.ledger;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.record.custody.Keyring;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Grows a ledger by one real run of fictional claims, each with a source of its own, and then by {@link Copies}. */
public final class Fill {
    /** As long as a run's id, which takes its place in a copy. */
    static final String PORT = "Saint Anselm";

    private static final Judge AGREEABLE =
            Judge.of("agrees with everything", (passage, statement) -> new Probabilities(0.93, 0.02, 0.05));

    private Fill() {}

    /** {@code FOLDER ENTRIES CLAIMS_PER_RUN SENTENCES_PER_SOURCE}. It makes {@code ledger} and {@code home} there. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        String run;
        try (Sillok sillok = open(folder)) {
            run = check(sillok, Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]))
                    .run();
        }
        try (var store = FileStore.open(new Folder(folder.resolve("ledger")))) {
            var copies = new Copies(LedgerSide.wire(store, new Keyring(folder.resolve("home"), "")), run);
            for (long size = store.head().size(); size < Long.parseLong(arguments[1]); ) {
                size = copies.add();
            }
            System.out.println(store.head().size() + " entries");
        }
    }

    static Sillok open(Path folder) {
        return new Settings(Map.of())
                .ledger(folder.resolve("ledger"))
                .home(folder.resolve("home"))
                .judge(AGREEABLE)
                .open();
    }

    static Report check(Sillok sillok, int claimCount, int sentences) {
        var claims = new ArrayList<Claim>();
        var sources = new ArrayList<Source>();
        long first = System.nanoTime(); // No two sources are alike, so none is stored or decomposed once for many.
        for (int n = 0; n < claimCount; n++) {
            String claim = "The ferry of " + PORT + " carried " + (first + n) + " passengers.";
            String rest = IntStream.range(1, sentences)
                    .mapToObj(day -> " Rain fell on day " + day + ".")
                    .collect(Collectors.joining());
            sources.add(new Source("s" + n, claim + rest));
            claims.add(new Claim("c" + n, claim, null, List.of("s" + n)));
        }
        return sillok.check(new Submission(claims, sources));
    }
}
