package dev.sillok.ledger.files;

import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Ledger;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever befalls a writer, the ledger verifies, holds every acknowledged commit, and takes the next. */
class CrashTest {
    private static final int KILLS = Integer.getInteger("sillok.kills", 3);
    private static final int KILLS_PER_LEDGER = 5;
    private static final long SEED = Long.getLong("sillok.seed", 1413);

    @TempDir
    Path root;

    @Test
    void aKilledWriterLosesNoAcknowledgedCommit() throws Exception {
        var random = new Random(SEED);
        var folder = new Folder(root.resolve("ledger"));
        var receipts = new ArrayList<String>();
        int acknowledged = 0;
        int unfinished = 0;
        for (int trial = 0; trial < KILLS; trial++) {
            if (trial % KILLS_PER_LEDGER == 0) {
                PrivateFiles.deleteTree(folder.path());
                receipts.clear();
            }
            try (var child = new Child(List.of(), root, folder, "write", random.nextLong(), 1_000_000, 2_000)) {
                child.awaitCommits(1 + random.nextInt(40));
                List<String> printed = child.killAfter(random.nextInt(50_000));
                receipts.addAll(printed);
                acknowledged += printed.size();
            }
            unfinished += endsInAnUnfinishedWrite(folder) ? 1 : 0;
            assertHolds(folder, receipts);
        }
        System.out.printf(
                "%d kills from seed %d: %d acknowledged commits kept; %d kills left an unfinished write%n",
                KILLS, SEED, acknowledged, unfinished);
    }

    private static boolean endsInAnUnfinishedWrite(Folder folder) throws IOException {
        try (var log = new DataFile(folder.log(), false)) {
            Frame last = Frame.read(log, 0).orElseThrow();
            for (Frame next = last;
                    next != null;
                    next = Frame.read(log, last.end()).orElse(null)) {
                last = next;
            }
            return log.length() > last.end() || Files.size(folder.pack()) > last.contentEnd();
        }
    }

    /** The smaller limit leaves no room for the index either. */
    @ParameterizedTest
    @ValueSource(ints = {200, 1200})
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aFullDiskFailsTheCommitByNameAndLosesNoOther(int blocks) throws Exception {
        var folder = new Folder(root.resolve("ledger"));
        List<String> limit = List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh");
        try (var child = new Child(limit, root, folder, "fill", SEED, 100, 400)) {
            var failed = child.finish().stream().collect(partitioningBy(line -> line.startsWith("cannot write ")));
            assertThat(failed.get(true))
                    .isNotEmpty()
                    .allMatch(line -> line.contains(folder.path().toString()));
            assertHolds(folder, failed.get(false));
        }
        try (var store = FileStore.open(folder)) {
            assertHolds(folder, List.of(Child.writeAtRandom(Diaries.on(store), new Random(SEED), 3)));
        }
    }

    @Test
    void interruptsAtAnyMomentFailNoCommitAndHarmNoOtherThread() throws Exception {
        var folder = new Folder(root.resolve("ledger")).create();
        var receipts = new ArrayList<String>();
        try (var store = FileStore.open(folder)) {
            Ledger ledger = Diaries.on(store);
            var writers = List.of(writer(ledger, 1), writer(ledger, 2), writer(ledger, 3));
            List<Thread> threads = writers.stream().map(Thread::new).toList();
            threads.forEach(Thread::start);
            for (var random = new Random(SEED); !writers.stream().allMatch(FutureTask::isDone); ) {
                threads.get(random.nextInt(2)).interrupt();
                LockSupport.parkNanos(random.nextInt(200_000));
            }
            for (var writer : writers) {
                receipts.addAll(writer.get());
            }
        }
        assertHolds(folder, receipts);
    }

    private static FutureTask<List<String>> writer(Ledger ledger, int number) {
        return new FutureTask<>(() -> {
            var random = new Random(SEED + number);
            var receipts = new ArrayList<String>();
            while (receipts.size() < 100) {
                Thread.interrupted();
                receipts.add(Child.writeAtRandom(ledger, random, 50));
            }
            return receipts;
        });
    }

    @Test
    void aThreadThatIsAlreadyInterruptedCanCreateAndRecoverALedgerAndStaysInterrupted() throws IOException {
        var folder = new Folder(root.resolve("ledger"));
        String receipt;
        Thread.currentThread().interrupt();
        try (var store = FileStore.open(folder.create())) {
            Ledger ledger = Diaries.on(store);
            Files.writeString(folder.log(), "#0000", StandardOpenOption.APPEND);
            receipt = Child.writeAtRandom(ledger, new Random(SEED), 3);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertHolds(folder, List.of(receipt));
    }

    @Test
    void fourWritingProcessesAndTheirReadersLeaveOneValidChain() throws Exception {
        var folder = new Folder(root.resolve("ledger"));
        var writers = new ArrayList<Child>();
        var receipts = new ArrayList<String>();
        try {
            for (int number = 0; number < 4; number++) { // They race to create the ledger, too.
                writers.add(new Child(List.of(), root, folder, "write", SEED + number, 100, 50));
            }
            writers.get(0).awaitCommits(1);
            try (var reader = FileStore.open(folder)) {
                for (int round = 0; writers.stream().anyMatch(Child::isAlive); round++) {
                    readBesideWriters(folder, Diaries.on(reader), round);
                }
            }
            for (Child writer : writers) {
                receipts.addAll(writer.finish());
            }
        } finally {
            writers.forEach(Child::close);
        }
        assertThat(receipts).hasSize(400).doesNotHaveDuplicates();
        assertHolds(folder, receipts);
    }

    private static void readBesideWriters(Folder folder, Ledger longOpen, int round) throws IOException {
        if (round % 4 == 1) {
            Files.write(folder.index().resolve("commits"), new byte[0]);
        }
        long size = longOpen.store().head().size();
        try (var store = FileStore.open(folder)) {
            assertThat(Diaries.on(store).root(size)).isEqualTo(longOpen.root(size));
        }
        var facts = longOpen.read("diary/0");
        assertThat(facts).allMatch(fact -> facts.get((int) fact.entry().sequence()) == fact);
        assertThat(Diaries.verify(folder).problems()).isEmpty();
    }

    private static void assertHolds(Folder folder, List<String> receipts) {
        Verification verification = Diaries.verify(folder);
        assertThat(verification.problems()).as("seed %d", SEED).isEmpty();
        try (var store = FileStore.open(folder)) {
            Ledger ledger = Diaries.on(store);
            assertThat(store.head().size()).isEqualTo(verification.entries());
            assertThat(receipts)
                    .as("seed %d", SEED)
                    .isNotEmpty()
                    .allMatch(receipt -> receipt.equals(Child.receipt(ledger, Long.parseLong(receipt.split(" ")[0]))));
        }
    }
}
