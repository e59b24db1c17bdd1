package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.input.files.InputFile;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.run.waiver.SignedWaiver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Signed waivers, one to a line and in order, so that two branches' files merge. */
public final class WaiverFile {
    private static final int MAX_BYTES = 16 << 20;
    private static final ObjectMapper JSON = Json.mapper()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private WaiverFile() {}

    /** A file that is not there has none, as a repository has before its first waiver. */
    public static List<SignedWaiver> read(Path path) {
        if (Files.notExists(path)) {
            return List.of();
        }
        InputFile file = InputFile.of(path);
        List<String> lines = new String(file.bytes(MAX_BYTES), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList();
        var waivers = new ArrayList<SignedWaiver>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (!line.isBlank()) {
                waivers.add(file.place().line(i + 1).parse(() -> parse(line)));
            }
        }
        return waivers;
    }

    private static SignedWaiver parse(String line) {
        String problem = line.startsWith("<<<<<<<")
                ? "a merge was left unfinished; keep the lines of both sides"
                : "this is not a waiver as `sillok waive` writes one";
        try {
            SignedWaiver read = JSON.readValue(line, SignedWaiver.class);
            if (read == null
                    || Stream.of(
                                    read.report(),
                                    read.finding(),
                                    read.rule(),
                                    read.about(),
                                    read.reason(),
                                    read.waivedAt(),
                                    read.evidence(),
                                    read.key(),
                                    read.signature())
                            .anyMatch(Objects::isNull)) {
                throw new Refusal(problem);
            }
            return read;
        } catch (JsonProcessingException e) {
            throw new Refusal(problem, e);
        }
    }

    public static void write(Path path, List<SignedWaiver> waivers) {
        String lines = waivers.stream()
                .map(waiver -> JSON.valueToTree(waiver) + "\n")
                .sorted()
                .collect(joining());
        Io.run("write", path, () -> PrivateFiles.replace(path, lines.getBytes(UTF_8)));
    }
}
