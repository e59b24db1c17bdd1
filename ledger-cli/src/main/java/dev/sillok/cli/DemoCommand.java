package dev.sillok.cli;

import static java.util.Objects.requireNonNull;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.app.judge.Calling;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.RecordingFile;
import dev.sillok.report.Report;
import java.io.InputStream;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description = {
            "Trace a fictional story, offline and with no model.",
            "It goes through a reprint and a correction."
        },
        footer = {"", "Example: sillok demo"})
final class DemoCommand extends RunningCommand {
    @Override
    void configure(Settings settings) {
        settings.calling(new Calling().recording(RecordingFile.read(resource("recording.jsonl"))));
    }

    @Override
    Report issue(Sillok sillok) {
        return sillok.check(CaseFiles.read(Terminal.STANDARD, resource("case.json")));
    }

    static InputStream resource(String name) {
        return requireNonNull(DemoCommand.class.getResourceAsStream("demo/" + name));
    }
}
