package dev.sillok.bench.ledger;

import dev.sillok.Sillok;
import dev.sillok.format.Format;
import dev.sillok.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Times the HTML report of one large run, and leaves the page to be opened. */
public final class Rendering {
    private static final int ROUNDS = 5;

    private Rendering() {}

    /** {@code FOLDER CLAIMS}. It makes a ledger and {@code report.html} there. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        try (Sillok sillok = Fill.open(folder)) {
            Report report = Fill.check(sillok, Integer.parseInt(arguments[1]), 12);
            for (Format format : List.of(Format.JSON, Format.HTML)) {
                var times = new Samples();
                for (int round = 0; round < ROUNDS; round++) {
                    times.add(Samples.seconds(() -> format.render(report)));
                }
                System.out.printf(
                        Locale.ROOT,
                        "%s: %.2f s, %.1f MB%n",
                        format,
                        times.median(),
                        format.render(report).length / 1e6);
            }
            Files.write(folder.resolve("report.html"), Format.HTML.render(report));
        }
    }
}
