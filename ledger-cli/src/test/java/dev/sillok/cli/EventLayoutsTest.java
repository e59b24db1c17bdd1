package dev.sillok.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.sillok.Request;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.app.judge.Calling;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Call;
import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Provider;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.circuit.Verdict;
import dev.sillok.coherence.Corpus;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.coherence.ProseSubmission;
import dev.sillok.input.GatesFile;
import dev.sillok.input.RecordingFile;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Family;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.record.Golden;
import dev.sillok.record.StopReason;
import dev.sillok.record.Streams;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.run.waiver.SignedWaiver;
import dev.sillok.snapshot.Span;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.text.reading.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Renaming a record's component or an enum's constant changes what is stored. These tests are what notices. */
class EventLayoutsTest {
    private static final Path NEXT = Path.of("../fixtures/format-next");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<Class<?>, String> VALUES = Map.ofEntries(
            Map.entry(int.class, "integer"),
            Map.entry(Integer.class, "integer"),
            Map.entry(long.class, "integer"),
            Map.entry(Long.class, "integer"),
            Map.entry(double.class, "number"),
            Map.entry(Double.class, "number"),
            Map.entry(boolean.class, "boolean"),
            Map.entry(String.class, "string"),
            Map.entry(StopReason.class, "string"),
            Map.entry(Instant.class, "time"),
            Map.entry(Hash.class, "hash"),
            Map.entry(PublicKey.class, "key"),
            Map.entry(Text.class, "text"),
            Map.entry(Content.class, "document"));

    @BeforeAll
    static void writeWhatIsNotYetReleased(@TempDir Path root) throws IOException {
        if (!Golden.REWRITE) {
            return;
        }
        Files.writeString(NEXT.resolve("events.jsonl"), "");
        List<JsonNode> released = frozen("events.jsonl");
        List<String> taken = typesAndRevisions(released);
        Files.write(
                NEXT.resolve("events.jsonl"),
                layouts().stream()
                        .filter(layout -> !taken.containsAll(typesAndRevisions(List.of(layout))))
                        .map(JsonNode::toString)
                        .toList());
        PrivateFiles.deleteTree(NEXT.resolve("bundle"));
        writeBundle(new Shell(root));
    }

    private static void writeBundle(Shell shell) throws IOException {
        var claims = List.of(new Claim("c1", "The Heron carries 24 cars."));
        var sources = List.of(
                new Source("timetable", "The Heron carries 18 cars."),
                new Source("brochure", "## Fleet\n\nThe Heron carries 24 cars."),
                new Source("saved", "SUPPORTED c1: The Heron carries 24 cars. [0123456789ab]"),
                Source.unreadable("torn", Unreadable.State.CORRUPT, "it is cut short"));
        for (int allowed : List.of(0, 1)) {
            Path gates = Path.of(shell.write(
                    "gates.json",
                    "{\"thresholds\": {\"supported\": 1, \"checked\": 1, \"contradicted\": %s, \"other_findings\": 0}}"
                            .formatted(allowed)));
            try (Sillok sillok = new Settings(shell.environment)
                    .judge(Judge.of("credulous", (passage, claim) -> new Probabilities(1, 0, 0)))
                    .gates(GatesFile.forCheck(gates))
                    .open()) {
                sillok.check(new Submission(claims, sources, allowed == 0 ? Budget.DEFAULT : new Budget(1, 1, 1, 600)));
            }
        }
        try (Sillok sillok = new Settings(shell.environment)
                .judge(Judge.of("credulous", (passage, claim) -> new Probabilities(1, 0, 0)))
                .open()) {
            Reading read = Reading.ofMarkdown(
                    "fleet.md",
                    "Cars cross daily [1].\n\n## References\n\n1. Timetable.",
                    List.of(new Source("a", "Timetable\n\nIt sails."), new Source("b", "Timetable\n\nIt waits.")));
            sillok.check(new Submission(read.claims(), read.sources()).takenFrom(read.manuscript()));
        }
        Path reservoir = Path.of("../fixtures/reservoir");
        try (Sillok sillok = new Settings(shell.environment)
                .calling(new Calling().recording(RecordingFile.read(reservoir.resolve("recording.jsonl"))))
                .open()) {
            // The recording has no reply for this text, and the start of the extraction is all that is wanted.
            sillok.coherence().extract(sources.subList(0, 1), List.of(), null);
            var row = new StructuredClaim("a", "Heron", "cars", "24", Period.UNDATED, "brochure");
            sillok.coherence().scan(new CorpusSubmission(new Corpus(List.of(row), List.of()), List.of()));
        }
        try (Sillok sillok = new Settings(shell.environment)
                .judge(Judge.of("credulous", (passage, claim) -> new Probabilities(1, 0, 0)))
                .open()) {
            sillok.answers()
                    .check(
                            "What does the Heron carry?",
                            List.of("The Heron carries 24 cars."),
                            "The Heron carries 24 cars [1].");
        }
        try (Sillok sillok = new Settings(shell.environment)
                .judge(Judge.of("contrary", (passage, claim) -> new Probabilities(0, 1, 0)))
                .open()) {
            sillok.coherence()
                    .scan(new ProseSubmission(List.of(
                            new Source("memoir", "Oda Fenwright was born in 1968."),
                            new Source("filing", "O. Fenwright was born in 1971."))));
        }
        awaitAPage(shell, claims);
        waiveAndAdopt(shell, new Submission(claims, sources.subList(0, 1)).named("fleet.jsonl"));
    }

    private static void awaitAPage(Shell shell, List<Claim> claims) {
        try (Sillok sillok = new Settings(shell.environment)
                .judge(Judge.of("silent", (passage, claim) -> new Probabilities(0, 0, 1)))
                .open()) {
            var cited = new Submission(claims, List.of(Source.at("https://heron.example/fleet")));
            String run = sillok.serving()
                    .open(cited, null, Request.once(Hash.of("fleet")))
                    .run();
            sillok.serving().cancel(run); // So the page is never fetched.
            sillok.serving().finish(run);
        }
    }

    private static void waiveAndAdopt(Shell shell, Submission fleet) throws IOException {
        Judge silent = Judge.of("silent", (passage, claim) -> new Probabilities(0, 0, 1));
        Path file = shell.root.resolve("waivers.jsonl");
        try (Sillok sillok = new Settings(shell.environment).judge(silent).open()) {
            sillok.check(fleet);
            sillok.waive("latest", List.of("c1"), "The timetable is old.", null);
            SignedWaiver signed = sillok.waiveInto(file, "dana", "latest", List.of("c1"), "It is.", null)
                    .get(0);
            shell.environment.put("SILLOK_REVIEWERS", "dana:" + signed.key());
        }
        try (Sillok sillok =
                new Settings(shell.environment).judge(silent).waivers(file).open()) {
            sillok.check(fleet);
        }
        PrivateFiles.deleteTree(shell.root.resolve("home/keys"));
        shell.ok("fork", "--lost-keys");
        shell.ok("export", NEXT.resolve("bundle").toString());
    }

    @Test
    void theBundleOfWhatIsNotYetReleasedVerifiesAndReplays(@TempDir Path root) {
        var shell = new Shell(root);
        shell.environment.put("SILLOK_LEDGER", NEXT.resolve("bundle").toString());

        shell.ok("verify");
        assertThat(shell.ok("runs").lines()).isNotEmpty().allSatisfy(run -> shell.ok("replay", run.split(" ")[0]));
    }

    /** A port's values are stored too, so they are as fixed as the record's own. */
    @Test
    void aStoredTypeIsTheRecordsOwnOrOneOfAFewThatPortsShare() {
        assertThat(Streams.ALL.stream()
                        .flatMap(family -> Stream.of(family.events().getPermittedSubclasses()))
                        .flatMap(event -> parts(JSON.constructType(event)))
                        .filter(type -> type.getName().matches("dev\\.sillok\\.(?!record\\.|ledger\\.).*"))
                        .distinct())
                .containsExactlyInAnyOrder(
                        Span.class,
                        Unreadable.State.class,
                        Verdict.class,
                        Stance.class,
                        Layer.class,
                        Probabilities.class,
                        Grounding.class,
                        Grounding.Words.class,
                        Judge.Identity.class,
                        Retriever.Reach.class,
                        Provider.Action.class,
                        Provider.Status.class,
                        Call.class,
                        Call.Outcome.class,
                        Call.Usage.class);
    }

    private static Stream<Class<?>> parts(JavaType type) {
        if (type.isContainerType()) {
            return Stream.concat(Stream.ofNullable(type.getKeyType()), Stream.of(type.getContentType()))
                    .flatMap(EventLayoutsTest::parts);
        }
        return Stream.concat(
                Stream.of(type.getRawClass()),
                Stream.ofNullable(type.getRawClass().getRecordComponents())
                        .flatMap(Stream::of)
                        .flatMap(field -> parts(
                                JSON.getTypeFactory().resolveMemberType(field.getGenericType(), type.getBindings()))));
    }

    @Test
    void everyTypeIsStoredAndSignedAsAFrozenFixtureSays() throws IOException {
        assertThat(frozen("events.jsonl")).containsAll(layouts());
    }

    @Test
    void everyTypeOccursInAFrozenBundle() throws IOException {
        assertThat(typesAndRevisions(frozen("bundle/entries.jsonl"))).containsAll(typesAndRevisions(layouts()));
    }

    private static List<String> typesAndRevisions(List<JsonNode> lines) {
        return lines.stream()
                .map(line -> line.get("type") + " " + line.get("revision"))
                .distinct()
                .toList();
    }

    private static List<JsonNode> frozen(String file) throws IOException {
        var lines = new ArrayList<JsonNode>();
        try (var fixtures = Files.newDirectoryStream(Path.of("../fixtures"), "format-*")) {
            for (Path fixture : fixtures) {
                for (String line : Files.readAllLines(fixture.resolve(file))) {
                    lines.add(JSON.readTree(line));
                }
            }
        }
        return lines;
    }

    private static List<JsonNode> layouts() {
        return Streams.ALL.stream()
                .flatMap(kind ->
                        Stream.of(kind.events().getPermittedSubclasses()).map(event -> layout(kind, event)))
                .toList();
    }

    private static JsonNode layout(Family<?> kind, Class<?> event) {
        Recorded recorded = event.getAnnotation(Recorded.class);
        return JSON.createObjectNode()
                .put("type", recorded.type())
                .put("revision", recorded.revision())
                .put("stream", kind.name())
                .put("by", words(recorded.by()))
                .put("by_subject", recorded.bySubject())
                .put("after_close", recorded.afterClose())
                .set("payload", JSON.valueToTree(layout(JSON.constructType(event))));
    }

    private static Object layout(JavaType type) {
        if (type.isEnumType()) {
            return words((Enum<?>[]) type.getRawClass().getEnumConstants());
        }
        if (type.isCollectionLikeType()) {
            return List.of(layout(type.getContentType()));
        }
        if (type.isMapLikeType()) {
            return Map.of("*" + layout(type.getKeyType()), layout(type.getContentType()));
        }
        return type.isRecordType() && !VALUES.containsKey(type.getRawClass())
                ? fields(type)
                : requireNonNull(VALUES.get(type.getRawClass()), type::toString);
    }

    private static Map<String, Object> fields(JavaType record) {
        var fields = new LinkedHashMap<String, Object>();
        for (var field : record.getRawClass().getRecordComponents()) {
            String name = new PropertyNamingStrategies.SnakeCaseStrategy().translate(field.getName());
            fields.put(
                    name + (field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? "?" : ""),
                    layout(JSON.getTypeFactory().resolveMemberType(field.getGenericType(), record.getBindings())));
        }
        return fields;
    }

    private static String words(Enum<?>[] constants) {
        return Stream.of(constants).map(Words::of).sorted().collect(Collectors.joining("|"));
    }
}
