package dev.sillok.ledger.postgres;

import static dev.sillok.ledger.Diaries.FOUNDING;
import static dev.sillok.ledger.Diaries.RECORDER;
import static dev.sillok.ledger.Diaries.days;
import static dev.sillok.ledger.Diaries.letter;
import static dev.sillok.ledger.Diaries.write;
import static dev.sillok.ledger.postgres.ScratchServer.as;
import static dev.sillok.ledger.postgres.ScratchServer.sql;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Diaries;
import dev.sillok.ledger.Diary;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.StoreContract;
import dev.sillok.ledger.Unavailable;
import dev.sillok.ledger.axon.Aggregates;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresStoreTest extends StoreContract {
    private final List<Postgres> sites = new CopyOnWriteArrayList<>();
    private ScratchServer server;
    private String url;

    @BeforeEach
    void createDatabase() {
        server = ScratchServer.get();
        url = server.newDatabase();
    }

    @AfterEach
    void disconnect() {
        sites.forEach(Postgres::close);
    }

    private Postgres site(String url, Duration patience) {
        var site = new Postgres(new DatabaseAddress(url, null), Path.of("no-views"), patience);
        sites.add(site);
        return site;
    }

    private Postgres site(String url) {
        return site(url, Postgres.PATIENCE);
    }

    @Override
    protected Store open() {
        Postgres site = site(url);
        site.create();
        return site.open();
    }

    private List<String> problems() {
        return Diaries.verify(site(url).archive()).problems();
    }

    @Test
    void noRoleCanChangeTheRecord() {
        write(Diaries.on(open()), "diary/a", letter("Dear sir"));
        sql(url, "call sillok_admit('writer')");

        for (String change : List.of(
                "update sillok_commits set entries = ''",
                "delete from sillok_commits",
                "truncate sillok_commits",
                "delete from sillok_content",
                "truncate sillok_content",
                "update sillok_content set hash = sha256(hash), bytes = null",
                "update sillok_notes set value = ''")) {
            assertThatThrownBy(() -> sql(as("writer", url), change)).hasMessageContaining("permission denied");
            assertThatThrownBy(() -> sql(url, change)).hasMessageContaining("permission denied");
            assertThatThrownBy(() -> sql(url, "grant all on all tables in schema public to keeper; " + change))
                    .hasMessageContaining("append-only");
            assertThatThrownBy(() -> sql(as("postgres", url), "set session_replication_role = replica; " + change))
                    .hasMessageContaining("append-only");
        }
        assertThatThrownBy(() -> sql(as("writer", url), "update sillok_content set bytes = 'Dear madam'"))
                .hasMessageContaining("append-only");
        assertThatThrownBy(() -> sql(as("writer", url), "alter table sillok_commits disable trigger append_only"))
                .hasMessageContaining("must be owner");
        write(Diaries.on(site(as("writer", url)).open()), "diary/a", letter("Dear madam"));
        assertThat(problems()).isEmpty();
    }

    @Test
    void aRoleThatMayOnlyReadReadsAndIsToldSo() {
        write(Diaries.on(open()), "diary/a", days(2));
        assertThatThrownBy(site(as("reader", url))::open)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("permission denied");
        sql(url, "grant select on sillok_commits, sillok_content, sillok_notes to reader");
        Ledger reader = Diaries.on(site(as("reader", url)).open());

        assertThat(reader.read("diary/a")).hasSize(2);
        assertThatThrownBy(() -> write(reader, "diary/a", days(1)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("read-only");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            delete from sillok_commits where position = 6                                       | position
            update sillok_commits set entries = set_byte(entries, 12, 120) where position = 6   | entry
            update sillok_commits set stream = 'diary/hidden' where position = 6                | does not follow
            update sillok_commits set nodes = sha256(nodes) where position = 6                  | does not follow
            update sillok_content set bytes = 'Dear madam' where substr(bytes, 34) = 'Dear sir'             | has been changed
            update sillok_content set bytes = null where substr(bytes, 34) = 'Dear sir'                     | no redaction records it
            delete from sillok_content where substr(bytes, 34) = 'Dear sir'                                 | is missing
            """)
    void whatASuperuserChangesFailsVerification(String change, String problem) {
        Ledger ledger = Diaries.on(open());
        write(ledger, "diary/a", letter("Dear sir"));
        write(ledger, "diary/b", days(1));

        sql(as("postgres", url), "drop function sillok_refuse cascade; " + change);

        assertThat(problems()).anyMatch(found -> found.contains(problem));
    }

    /** The standby is one that never comes, and its return is played by no longer asking for it. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommitThatIsVisibleAgainIsNotAcknowledgedUntilTheStandbyHasIt(boolean restart) {
        Store store = open();
        Diaries.on(store);
        String admin = as("postgres", url);
        String waiting = "select string_agg(query, ' ') from pg_stat_activity where wait_event = 'SyncRep'";
        sql(
                admin,
                "alter role keeper in database %s set synchronous_commit = local"
                        .formatted(sql(url, "select current_database()")));
        Ledger ledger = Diaries.on(site(url).open());
        standby("away");
        try {
            var written = CompletableFuture.supplyAsync(
                    () -> write(ledger, "diary/a", days(1)), task -> new Thread(task).start());
            await().atMost(Postgres.PATIENCE).until(() -> sql(admin, waiting) != null);
            if (restart) {
                server.crash();
                server.start();
            } else {
                sql(admin, "select pg_cancel_backend(pid) from pg_stat_activity where wait_event = 'SyncRep'");
            }

            await().atMost(Postgres.PATIENCE)
                    .until(() -> String.valueOf(sql(admin, waiting)).contains("emit_message"));
            assertThat(sql(admin, "select count(*) from sillok_commits where stream = 'diary/a'"))
                    .isEqualTo("1");
            assertThat(written).isNotDone();

            standby("");
            assertThat(written).succeedsWithin(Postgres.PATIENCE);
        } finally {
            standby("");
        }
        assertThat(ledger.read("diary/a")).hasSize(1);
    }

    private void standby(String name) {
        String admin = as("postgres", url);
        sql(admin, "alter system set synchronous_standby_names = '" + name + "'");
        // The setting reaches the process that acts on it only some time after a reload.
        server.crash();
        server.start();
    }

    @Test
    void aUrlMayNameTheStandbyFirst() {
        Diaries.on(open());
        try (ScratchServer.Standby standby = server.standby()) {
            String both = url.replace("//", "//127.0.0.1:" + standby.port() + ",");

            write(Diaries.on(site(both).open()), "diary/a", days(1));
        }
        assertThat(open().end("diary/a")).isPresent();
    }

    @Test
    void manyCommitsAndMuchContentAreReadWhole() {
        Ledger ledger = Diaries.on(open());
        IntStream.range(0, 3).forEach(n -> write(ledger, "diary/a", days(3000)));
        write(
                ledger,
                "diary/b",
                IntStream.range(0, 600)
                        .mapToObj(n -> letter("Letter " + n).get(0))
                        .toList());
        String large = "x".repeat(33 << 20);
        write(ledger, "diary/c", letter(large));

        assertThat(ledger.readFrom(FOUNDING).count()).isEqualTo(9601);
        assertThat(ledger.store().content(Diaries.name(ledger.store(), large))).isPresent();
        assertThat(problems()).isEmpty();
    }

    @Test
    void processesThatStartTogetherMakeOneLedger() {
        Stream.generate(() -> CompletableFuture.runAsync(() -> Diaries.on(open()), task -> new Thread(task).start()))
                .limit(3)
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(open().head().size()).isEqualTo(FOUNDING);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aCommitWhoseReplyIsLostIsThereExactlyOnce(int cases) throws IOException {
        boolean arrives = (cases & 1) != 0;
        boolean anotherGetsIn = (cases & 2) != 0;
        int writtenAlone = (cases & 4) != 0 ? 2 : 0;
        Ledger other = Diaries.on(open());
        try (var relay = new Relay(server.port())) {
            Ledger ledger = Diaries.on(site(relay.before(url)).open());
            IntStream.range(0, writtenAlone).forEach(n -> write(ledger, "diary/c", days(1)));
            relay.next.set(new Relay.Cut("Dear sir", arrives, () -> {
                if (anotherGetsIn) {
                    write(other, "diary/b", days(1));
                }
            }));

            long position = ledger.append("diary/a", 0, letter("Dear sir"), RECORDER);

            assertThat(relay.next.get()).isNull();
            assertThat(other.store().commits("diary/a")).map(Commit::position).containsExactly(position);
            assertThat(other.read("diary/b")).hasSize(anotherGetsIn ? 1 : 0);
            write(ledger, "diary/a", days(1));
            assertThat(problems()).isEmpty();
        }
    }

    @Test
    void aHeldStreamDecidesAfreshWhenItsWorkIsDoneAgain() throws IOException {
        Ledger other = Diaries.on(open());
        try (var relay = new Relay(server.port())) {
            Ledger ledger = Diaries.on(site(relay.before(url)).open());
            try (var aggregates = new Aggregates(ledger)) {
                var diary = aggregates.hold(Diary.KIND, "diary/a");
                diary.send(1, RECORDER);
                relay.next.set(new Relay.Cut("day_passed", false, () -> write(other, "diary/b", letter("Meanwhile"))));

                assertThat(ledger.store().exclusively(() -> diary.send(2, RECORDER)).days)
                        .containsExactly(1, 2);
            }
            assertThat(other.read("diary/a")).hasSize(2);
            assertThat(other.read("diary/b")).hasSize(1);
        }
    }

    @Test
    void workThatIsOvertakenBetweenTwoCommitsFailsAndIsNotRepeated() throws IOException {
        Ledger other = Diaries.on(open());
        try (var relay = new Relay(server.port())) {
            Ledger ledger = Diaries.on(site(relay.before(url)).open());
            relay.next.set(new Relay.Cut("Dear sir", false, () -> write(other, "diary/b", days(1))));

            assertThatThrownBy(() -> ledger.store()
                            .exclusively(() ->
                                    write(ledger, "diary/a", days(1)) + write(ledger, "diary/a", letter("Dear sir"))))
                    .isInstanceOf(Unavailable.class);

            assertThat(other.read("diary/a")).hasSize(1);
        }
    }

    @Test
    void aCrashOfTheServerLosesNoCommitAndStopsNoWriter() {
        Ledger ledger = Diaries.on(open());
        Store impatient = site(url, Duration.ofMillis(300)).open();
        var stop = new AtomicBoolean();
        var written = new AtomicInteger();
        var writing = CompletableFuture.runAsync(() -> {
            while (!stop.get()) {
                ledger.append("diary/a", written.get(), days(1), RECORDER);
                written.incrementAndGet();
            }
        });
        await().until(() -> written.get() > 20);

        server.crash();
        try {
            assertThatThrownBy(impatient::head)
                    .isInstanceOf(Unavailable.class)
                    .hasMessageNotContaining(ScratchServer.PASSWORD);
        } finally {
            server.start();
        }
        int before = written.get();
        await().atMost(Postgres.PATIENCE).until(() -> writing.isDone() || written.get() > before + 20);
        stop.set(true);
        writing.join();

        assertThat(ledger.read("diary/a")).hasSize(written.get());
        assertThat(problems()).isEmpty();
    }
}
