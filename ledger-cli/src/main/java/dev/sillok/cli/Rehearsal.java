package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs the usual commands, with no model and no network, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private static final String REPORT = """
            # A fictional mill

            The Orrin mill opened on 3 May 2021 [1]. It grinds 40 tonnes of barley and has a shop [1].

            [1]: mill.html
            """;

    private static final String PAGE = """
            <title>The mill</title><article><p>The Orrin mill opened on 3 May 2021. It grinds 40 tonnes of barley.
            """;

    private static final String CORPUS = """
            id,subject,relation,object,valid_from,valid_to,source,polarity
            a,Orrin mill,owner,Varnow,2021,,deed,affirm
            b,Orrin mill,owner,Varnow,2021,,letter,deny
            """;

    private Rehearsal() {}

    /** @param args an empty folder to work in */
    public static void main(String[] args) throws IOException {
        Path work = Path.of(args[0]);
        String report = Files.writeString(work.resolve("report.md"), REPORT).toString();
        String page = Files.writeString(work.resolve("mill.html"), PAGE).toString();
        String corpus = Files.writeString(work.resolve("corpus.csv"), CORPUS).toString();
        String replies = work.resolve("replies.jsonl").toString();
        Files.copy(DemoCommand.resource("recording.jsonl"), Path.of(replies));
        String[][] commands = {
            {"--help"},
            {"claims", report},
            {"claims", report, "--sources", page, "--format", "json"},
            {"demo"},
            {"replay", "latest", "--execute"},
            {"why", "latest", "boats"},
            // The recording has no reply for these claims, but they are read and searched for like any others.
            {"check", report, "--sources", page, "--offline", "--recording", replies, "--fail-on", "any"},
            {"report", "latest", "--format", "sarif"},
            {"report", "latest", "--format", "html"},
            {"coherence", corpus},
            {"lineage", page},
            {"runs"},
            {"log"},
            {"prove", "1"},
            {"verify"}
        };
        var terminal = new Terminal(
                Map.of("SILLOK_HOME", work + "/home", "SILLOK_LEDGER", work + "/ledger"),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8),
                false,
                false);
        for (String[] command : commands) {
            Main.run(terminal, settings -> {}, command);
        }
    }
}
