package dev.sillok.bench.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ParityTest {
    @Test
    void namesEveryValueThatDiffersOrIsMissingButNoProse() throws IOException {
        var json = new ObjectMapper();
        JsonNode expected = json.readTree("""
                {"near": 1.0, "far": 0.5, "none": null, "list": [1, 2], "lacking": null, "note": "a"}""");
        JsonNode actual = json.readTree("""
                {"near": 1, "far": 0.500000002, "none": 0, "list": [1], "extra": 1, "note": "b"}""");

        assertThat(Parity.differences("", expected, actual))
                .containsExactly("/far", "/none", "/list/1", "/lacking", "/extra");
    }
}
