package dev.sillok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.format.Format;
import dev.sillok.ledger.Role;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsTest {
    @TempDir
    Path folder;

    @Test
    void aSubmittedCheckGivesTheReportThatTheFacadeGives() {
        try (var server = new TestServer(folder)) {
            String run = server.check(TestServer.CHECK);
            TestServer.Reply report = server.get(Role.SUBJECT, "/api/runs/" + run + "/report");
            assertThat(report.at("/claims/0/verdict")).isEqualTo("supported");
            assertThat(report.text())
                    .isEqualTo(new String(Format.JSON.render(server.sillok().report(run)), UTF_8));
            assertThat(server.send(server.request(null, "/api/runs")).status()).isEqualTo(401);
        }
    }
}
