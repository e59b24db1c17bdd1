package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;

/** Loads the classes of a check, with no model and no network, for the launcher to keep in an archive. */
final class Rehearsal {
    private Rehearsal() {}

    /** @param args the fixtures' folder, and an empty one to work in */
    public static void main(String[] args) {
        String fixtures = args[0];
        var terminal = new Terminal(
                Map.of("SILLOK_HOME", args[1] + "/home", "SILLOK_LEDGER", args[1] + "/ledger"),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8),
                false);
        Main.run(terminal, settings -> {}, "demo");
        // The recording has no reply for these claims, but they are read and searched for like any others.
        Main.run(
                terminal,
                settings -> {},
                "check",
                fixtures + "/report/report.md",
                "--sources",
                fixtures + "/report/sources",
                "--offline",
                "--recording",
                fixtures + "/demo/recording.jsonl",
                "--format",
                "sarif",
                "--fail-on",
                "any");
        Main.run(terminal, settings -> {}, "replay", "latest", "--execute");
    }
}
