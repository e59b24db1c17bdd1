package dev.sillok.input;

import dev.sillok.input.cases.CaseReader;
import dev.sillok.input.files.FileNames;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.json.JsonDocument;
import dev.sillok.run.Submission;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Reads FactCircuit's case files: claims to trace, each with the versions that it may be traced through. */
public final class CaseFiles {
    private CaseFiles() {}

    /**
     * @param stdin read if the file is {@code -}, and left open
     * @throws Refusal naming the file, line and field of the first fault
     */
    public static Submission read(Path file, InputStream stdin) {
        return CaseReader.read(JsonDocument.read(InputFile.of(file, stdin)))
                .named(FileNames.distinct(file))
                .from(Rereading.locate(List.of(file), true, null));
    }
}
