package dev.sillok.ledger.transparency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The public vectors of transparency-dev/merkle. */
@EnabledIfSystemProperty(
        named = "sillok.data",
        matches = ".+",
        disabledReason = "-Dsillok.data names no folder of public data")
class Rfc6962VectorsTest {
    private static final Path VECTORS = Path.of(System.getProperty("sillok.data", ""), "vectors/rfc6962");
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void leafHashesAndRootsMatch() throws IOException {
        JsonNode tree = JSON.readTree(VECTORS.resolve("tree.json").toFile());
        var frontier = new Frontier();
        assertThat(frontier.root()).hasToString(tree.get("rootsBySize").get(0).asText());
        for (int i = 0; i < 8; i++) {
            Hash leaf =
                    Hash.leaf(HexFormat.of().parseHex(tree.get("leaves").get(i).asText()));
            frontier.add(leaf, stored -> {});

            assertThat(leaf).hasToString(tree.get("leafHashes").get(i).asText());
            assertThat(frontier.root())
                    .hasToString(tree.get("rootsBySize").get(i + 1).asText());
        }
    }

    @Test
    void inclusionCasesPassOrFailAsPublished() throws IOException {
        check(
                "inclusion.jsonl",
                c -> Proofs.verifyInclusion(
                        c.get("leafIdx").longValue(),
                        hash(c.get("leafHash")),
                        c.get("treeSize").longValue(),
                        hash(c.get("root")),
                        path(c)));
    }

    @Test
    void consistencyCasesPassOrFailAsPublished() throws IOException {
        check(
                "consistency.jsonl",
                c -> Proofs.verifyConsistency(
                        c.get("size1").longValue(),
                        widened(c.get("root1")),
                        c.get("size2").longValue(),
                        widened(c.get("root2")),
                        path(c)));
    }

    private static void check(String file, Consumer<JsonNode> verify) throws IOException {
        List<String> lines = Files.readAllLines(VECTORS.resolve(file));
        assertThat(lines).hasSize(98);
        for (String line : lines) {
            JsonNode vector = JSON.readTree(line);
            var outcome = assertThat(catchThrowable(() -> verify.accept(vector)))
                    .as(vector.get("name").asText());
            if (vector.get("wantErr").asBoolean()) {
                outcome.isInstanceOfAny(Unproven.class, Malformed.class);
            } else {
                outcome.isNull();
            }
        }
    }

    private static List<Hash> path(JsonNode vector) {
        return vector.get("proof").valueStream().map(Rfc6962VectorsTest::hash).toList();
    }

    /** Read as a proof file's hashes are, so that a wrong length is refused where it would be in use. */
    private static Hash hash(JsonNode base64) {
        Lines lines = Lines.of("vector", Fixtures.bytes(base64.asText() + "\n"), 100);
        return lines.hash(lines.next("the hash"), "the hash");
    }

    /** Some cases use short words for roots. Their hashes stand in for them, and are equal when they are. */
    private static Hash widened(JsonNode base64) {
        byte[] bytes = Base64.getDecoder().decode(base64.asText());
        return bytes.length == Hash.BYTES ? Hash.fromBytes(bytes) : Hash.of(bytes);
    }
}
