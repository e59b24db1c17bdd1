package dev.sillok.bench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecallTest {
    @Test
    void aClaimCountsOnlyWithJustItsWordsAndJustItsSources() throws IOException {
        JsonNode report = new ObjectMapper().readTree("""
                {"text": "Fares rose [1]. Riders left [2].", "citations": {"[1]": "a", "[2]": "b"}}""");

        assertThat(Recall.outcome(report, "Fares rose [1].", Set.of("a"))).isEqualTo(Recall.Outcome.RIGHT);
        assertThat(Recall.outcome(report, "Fares rose [1].", Set.of("a", "b"))).isEqualTo(Recall.Outcome.WRONGLY_CITED);
        assertThat(Recall.outcome(report, "Fares rose [1]. Riders left [2].", Set.of("a")))
                .isEqualTo(Recall.Outcome.NOT_FOUND);
    }
}
