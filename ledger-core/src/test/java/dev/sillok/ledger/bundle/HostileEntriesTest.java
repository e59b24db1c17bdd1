package dev.sillok.ledger.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Schema;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever bytes a bundle's entries are, verifying them ends in a list of problems, never in an exception. */
class HostileEntriesTest {
    private static final Path INPUTS = Path.of("src/test/resources/dev/sillok/ledger/bundle/BundleFuzzInputs/entries");

    static List<String> problems(byte[] entries) {
        Archive archive = new Archive() {
            @Override
            public void read(Reader reader) {
                Io.run(
                        "read",
                        INPUTS,
                        () -> new CommitSplitter(INPUTS, reader::commit).split(new ByteArrayInputStream(entries)));
            }

            @Override
            public Set<Hash> withheld() {
                return Set.of();
            }
        };
        return Verifier.ledger(archive, "", Schema.TYPES, Trust.NONE, List.of()).problems();
    }

    @Test
    void theFuzzersKeptInputsPassOnlyIfTheyAreValid() throws IOException {
        for (String name : PrivateFiles.names(INPUTS)) {
            assertThat(problems(Files.readAllBytes(INPUTS.resolve(name))).isEmpty())
                    .as(name)
                    .isEqualTo(name.startsWith("valid"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "name":"critic",          | ''
            "name":"critic"           | "name":null
            "roles":["critic"]        | "roles":[null]
            "roles":["critic"]        | "roles":[2]
            "roles":["critic"]        | "roles":["king"]
            "format":1,               | ''
            "format":1                | "format":1.5
            "format":1                | "format":"1"
            "format":1                | "extra":0,"format":1
            """)
    void aPayloadMustHaveJustTheFieldsOfItsType(String field, String changed) throws IOException {
        String founding = Files.readString(INPUTS.resolve("valid-founding"));

        assertThat(problems(founding.replace(field, changed).getBytes(UTF_8)))
                .anyMatch(problem -> problem.contains("is not a well-formed"));
    }

    @Test
    void aTypeFromALaterReleaseIsNotPassedOver() throws IOException {
        String founding = Files.readString(INPUTS.resolve("valid-founding"));

        assertThat(problems(founding.replace("actor_enrolled", "actor_knighted").getBytes(UTF_8)))
                .anyMatch(problem -> problem.contains("upgrade Sillok"));
    }

    @Test
    void aLaterFormatIsNamedAndNotPassed() throws IOException {
        String founding = Files.readString(INPUTS.resolve("valid-founding"));

        assertThat(problems(founding.replace("\"format\":1", "\"format\":3").getBytes(UTF_8)))
                .anyMatch(problem -> problem.contains("of format 3, which this release does not know"));
    }
}
