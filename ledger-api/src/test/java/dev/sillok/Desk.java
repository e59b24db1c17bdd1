package dev.sillok;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.audit.Narrator;
import dev.sillok.input.fetch.Fetching;
import dev.sillok.ledger.Acting;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.Schema;
import dev.sillok.record.actors.Actor;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.custody.Keyring;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.views.RunSummary;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A user's machine: a home with keys and pins, a ledger, and a fictional story to check. */
abstract class Desk {
    static final Source MILL = new Source(
            "mill-notice",
            "🌾 The Orrin mill (奥林磨坊) grinds barley. Its keeper is Tamsin Quill. The millpond freezes every winter.",
            "https://orrin.example/mill",
            "Orrin mill notice",
            Instant.parse("2024-03-01T00:00:00Z"),
            null);
    static final Source BRIDGE =
            new Source("bridge-memo", "The Selwick bridge has seven arches. Carts cross it at dawn.");
    static final Claim POND = new Claim("pond", "The millpond freezes every winter.");
    static final Claim ARCHES = new Claim("arches", "The Selwick bridge has seven arches.");
    static final Claim GHOST = new Claim("ghost", "A ghost haunts the Selwick bridge.");
    static final Submission STORY = new Submission(List.of(POND, ARCHES, GHOST), List.of(MILL, BRIDGE));

    @TempDir
    Path root;

    final WordJudge judge = new WordJudge();
    final List<String> notices = Collections.synchronizedList(new ArrayList<>());

    Path ledger() {
        return root.resolve("ledger");
    }

    Path home() {
        return root.resolve("home");
    }

    Settings settings() {
        return new Settings(Map.of())
                .ledger(ledger())
                .home(home())
                .judge(judge)
                .fetching(Fetching::offline)
                .notices(notices::add);
    }

    /** Someone on another machine, with no key and no pin. */
    Settings stranger() {
        return settings().home(root.resolve("stranger"));
    }

    /** Opens and closes the ledger, as a command does. */
    <T> T with(Settings settings, Function<Sillok, T> work) {
        try (Sillok sillok = settings.open()) {
            return work.apply(sillok);
        }
    }

    <T> T with(Function<Sillok, T> work) {
        return with(settings(), work);
    }

    Report check(Submission submission) {
        return with(sillok -> sillok.check(submission));
    }

    Verification verify() {
        return with(sillok -> sillok.audit().verify(Trust.NONE));
    }

    SignedCheckpoint checkpoint() {
        return with(sillok -> sillok.audit().checkpoint());
    }

    List<String> sentences() {
        return with(sillok -> {
            Narrator narrator = sillok.audit().narrator();
            return sillok.audit()
                    .log(LogFilter.ALL)
                    .map(line -> line.text(narrator))
                    .toList();
        });
    }

    List<LogLine> log(String... types) {
        return with(sillok -> sillok.audit()
                .log(new LogFilter(null, null, Set.of(types), null, null))
                .toList());
    }

    /** The hash that the story's notice is stored under, with its salt. */
    Hash storedMill() {
        return Hash.fromHex(
                log("snapshot_taken").get(0).payload().get("content").asText());
    }

    Path export(String name) {
        with(sillok -> sillok.audit().export(root.resolve(name), null));
        return root.resolve(name);
    }

    /** Starts the story, and stops dead once a claim has its verdict. */
    String abandonRun() {
        Settings stopping = settings().progress((what, done, total) -> {
            if (done > 0) {
                throw new CancellationException("stopped");
            }
        });
        assertThatThrownBy(() -> with(stopping, sillok -> sillok.check(STORY)))
                .isInstanceOf(CancellationException.class);
        List<RunSummary> runs = with(Sillok::runs);
        return runs.get(runs.size() - 1).run();
    }

    /** The key that an actor now has. */
    SigningKey keyOf(String actor) {
        Actor found = with(sillok -> sillok.keeper().actors()).stream()
                .filter(one -> one.name().equals(actor))
                .findFirst()
                .orElseThrow();
        return new Keyring(home(), "").require(actor, found.key());
    }

    /** Appends a well-chained, well-signed commit past every rule, as someone with the disk and a key could. */
    long forge(String actor, SigningKey key, String stream, Event... events) {
        try (FileStore store = FileStore.open(new Folder(ledger()))) {
            var lawless = new Ledger(store, Schema.TYPES, (ledger, where, what, who) -> key, InstantSource.system());
            long sequence = store.end(stream).map(end -> end.sequence() + 1).orElse(0L);
            return lawless.append(stream, sequence, List.of(events), Acting.as(actor));
        }
    }

    /** Offers the same commit to the rules. */
    long append(String actor, String stream, Event... events) {
        try (FileStore store = FileStore.open(new Folder(ledger()))) {
            var lawful = new Ledger(
                    store,
                    Schema.TYPES,
                    new AuthorityGate(Schema.TYPES, new Keyring(home(), "")),
                    InstantSource.system());
            long sequence = store.end(stream).map(end -> end.sequence() + 1).orElse(0L);
            return lawful.append(stream, sequence, List.of(events), Acting.as(actor));
        }
    }

    static ClaimResult claim(Report report, String id) {
        return report.claims().stream()
                .filter(claim -> claim.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static Path copy(Path from, Path to) throws IOException {
        PrivateFiles.deleteTree(to);
        for (Path file : files(from)) {
            Path target = to.resolve(from.relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(file, target);
        }
        return to;
    }

    /** The files whose raw bytes hold these ASCII words. */
    static List<Path> holding(Path folder, String words) throws IOException {
        var found = new ArrayList<Path>();
        for (Path file : files(folder)) {
            if (Files.readString(file, ISO_8859_1).contains(words)) {
                found.add(file);
            }
        }
        return found;
    }
}
