package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class DecodingTest {
    @Provide
    Arbitrary<String> western() {
        String words = "£5 €40 café Müller “free” it’s – 20°C 50µg ½ São Ærø ±5 ® § Škoda ×3 the fee was 5 é";
        return Arbitraries.of(words.split(" ")).list().ofMaxSize(6).map(list -> String.join(" ", list));
    }

    @Property(tries = 500, seed = "1252")
    void aShortWesternTextIsTheSameInEveryEncoding(@ForAll("western") String text) {
        assertThat(Decoding.text(text.getBytes(UTF_8))).isEqualTo(text);
        assertThat(Decoding.text(text.getBytes(Charset.forName("windows-1252"))))
                .isEqualTo(text);
        for (Charset marked : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertThat(Decoding.text(("\uFEFF" + text).getBytes(marked))).isEqualTo("\uFEFF" + text);
        }
    }

    @Test
    void aServerMayNameAnotherEncoding() {
        byte[] bytes = "Мост открыт.".getBytes(Charset.forName("windows-1251"));
        assertThat(Documents.read("a", bytes, "a", "text/plain; charset=windows-1251")
                        .text())
                .isEqualTo("Мост открыт.");
    }

    @Test
    void binaryDataIsNotTextEvenWithoutANul() {
        byte[] noise = new byte[2_000];
        var random = new Random(7);
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (byte) (1 + random.nextInt(255));
        }
        assertThat(Documents.read("a", noise, "a.bin", null).unreadable())
                .hasToString("unsupported: it is binary, not text");
    }
}
