package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.report.views.RunSummary;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ViewsTest extends Desk {
    private Path database() {
        return ledger().resolve("views/views.mv.db");
    }

    @Test
    void aDamagedDatabaseIsRebuiltUnasked() throws IOException {
        check(STORY);
        List<RunSummary> runs = with(Sillok::runs);

        Files.writeString(database(), "not a database");

        assertThat(with(Sillok::runs)).isEqualTo(runs);
        assertThat(Files.size(database())).isGreaterThan(1000);
    }

    @Test
    void aStaleDatabaseCatchesUp() throws IOException {
        check(STORY);
        Path old = copy(ledger().resolve("views"), root.resolve("old"));
        String second = check(STORY).run();

        copy(old, ledger().resolve("views"));

        assertThat(with(sillok -> sillok.report("latest")).run()).isEqualTo(second);
    }

    @Test
    void itAnswersInSqlAndNoReaderFailsWhileSomeoneHoldsIt() throws SQLException {
        check(STORY);
        try (var held = DriverManager.getConnection("jdbc:h2:file:" + ledger().resolve("views/views"));
                var rows = held.createStatement().executeQuery("select id from claims where verdict = 'unresolved'")) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.getString(1)).isEqualTo("ghost");

            check(STORY);

            assertThat(with(Sillok::runs)).hasSize(2);
        }
        assertThat(with(Sillok::runs)).hasSize(2);
    }

    @Test
    void aRunIsNamedByItsIdAPrefixOrLatest() {
        String run = check(STORY).run();

        for (String name : List.of(run, run.substring(0, 3), run.toUpperCase(Locale.ROOT), "latest")) {
            assertThat(with(sillok -> sillok.report(name)).run()).isEqualTo(run);
        }
        for (String name : List.of("", "zz", "' or 1=1 --")) {
            assertThatThrownBy(() -> with(sillok -> sillok.report(name))).hasMessageContaining("has no run");
        }
    }

    @Test
    void aPrefixOfSeveralRunsIsRefused() {
        try (Sillok sillok = settings().open()) {
            var initials = new HashSet<Character>();
            char initial;
            do {
                initial =
                        sillok.check(new Submission(List.of(), List.of())).run().charAt(0);
            } while (initials.add(initial));
            String shared = String.valueOf(initial);

            assertThatThrownBy(() -> sillok.report(shared)).hasMessageContaining("several runs begin with");
        }
    }
}
