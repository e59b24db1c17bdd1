package dev.sillok.ledger.transparency;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays the fuzzer's seeds and findings. The valid seeds also pin the formats. */
class KeptInputsTest {
    private static final Path INPUTS = Path.of("src/test/resources/dev/sillok/ledger/transparency/ParserFuzzInputs");

    @ParameterizedTest
    @EnumSource
    void validInputsAreAcceptedAndTheRestRefusedCleanly(Parser parser) throws IOException {
        try (Stream<Path> folder = Files.list(INPUTS.resolve(parser.name().toLowerCase(Locale.ROOT)))) {
            List<Path> files = folder.toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                assertThat(parser.accepts(Files.readAllBytes(file)))
                        .as("%s is accepted", file)
                        .isEqualTo(file.getFileName().toString().startsWith("valid"));
            }
        }
    }
}
