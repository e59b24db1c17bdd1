package dev.sillok.ledger;

import static dev.sillok.ledger.Diaries.RECORDER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Diary.Page;
import dev.sillok.ledger.Diary.SecretKept;
import dev.sillok.ledger.Diary.Sky;
import dev.sillok.ledger.Diary.SkyMeasured;
import dev.sillok.ledger.Diary.WordsWritten;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SigningKey;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntriesTest {
    private static final SigningKey KEY = SigningKey.fromSeed(new byte[SigningKey.SEED_BYTES]);
    private static final Head HEAD = new Head(40, Hash.of("the entry before"));
    private static final Instant NOW = Instant.parse("1443-12-30T09:00:00.120Z");
    private static final String PRIVATE = "my-own-words";

    private record Written(Commit.Sealed sealed, Map<Hash, byte[]> content) {
        static Written of(List<? extends Event> events) {
            EventEncoder.Encoded encoded = EventEncoder.encode(events, Diaries.TYPES, document -> document);
            var writer = new CommitWriter(
                    HEAD, "diary/a", 7, RECORDER.onBehalfOf("operator").because(3), NOW);
            return new Written(writer.write(encoded.payloads(), KEY), encoded.content());
        }

        List<Entry> entries() {
            return sealed.commit().entries();
        }

        String text() {
            return new String(sealed.commit().bytes(), UTF_8);
        }

        List<Event> events() {
            var decoder = new EventDecoder(Diaries.TYPES, hash -> Optional.ofNullable(content.get(hash)));
            return entries().stream()
                    .filter(entry -> !entry.isSeal())
                    .map(decoder::decode)
                    .toList();
        }
    }

    @Provide
    Arbitrary<List<Page>> commits() {
        Arbitrary<String> awkward = Arbitraries.of(
                        "a",
                        "😀",
                        "실록",
                        "ﬁ",
                        "\0",
                        "\n",
                        "\r",
                        "\u001f",
                        "\u007f",
                        "\u2028",
                        "\"",
                        "\\",
                        ",\"position\":")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
        Arbitrary<Text> texts = Arbitraries.oneOf(awkward, Arbitraries.strings(), Arbitraries.of("\ud83d!", "\ude00"))
                .map(words -> Text.of(PRIVATE + words));
        Arbitrary<Double> numbers = Arbitraries.oneOf(
                        Arbitraries.doubles().between(-1, 1).ofScale(12),
                        Arbitraries.longs().map(Double::longBitsToDouble))
                .filter(Double::isFinite)
                .map(number -> number + 0.0); // Canonical JSON has no negative zero.
        Arbitrary<Page> measured = Combinators.combine(
                        Arbitraries.longs().between(-1L << 53, 1L << 53),
                        numbers,
                        Arbitraries.longs().between(0, 1L << 42).map(Instant::ofEpochMilli),
                        awkward.injectNull(0.2),
                        Arbitraries.maps(Arbitraries.of(Sky.class), numbers).ofMaxSize(3),
                        Arbitraries.maps(awkward, Arbitraries.integers()).ofMaxSize(4))
                .as(SkyMeasured::new);
        Arbitrary<Page> written = Combinators.combine(texts, awkward.map(words -> Content.of(PRIVATE + words)))
                .as(WordsWritten::new);
        return Arbitraries.oneOf(measured, written, texts.map(SecretKept::new))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    @Property(tries = 300, seed = "1443")
    void everyEntryIsCanonicalAndReadsBackAsItsEvent(@ForAll("commits") List<Page> pages) throws IOException {
        Written written = Written.of(pages);
        for (Entry entry : written.entries()) {
            assertThat(Canonical.of(entry.line().copy())).isEqualTo(entry.line().copy());
        }
        assertThat(written.events()).isEqualTo(pages);
        assertThat(written.text()).doesNotContain(PRIVATE);
    }

    @Property(tries = 50, seed = "1446")
    void entriesAreChainedFromTheHeadAndEndInASignedSeal(@ForAll("commits") List<Page> pages) {
        Written written = Written.of(pages);
        List<Entry> entries = written.entries();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            assertThat(entry.position()).isEqualTo(HEAD.size() + i);
            assertThat(entry.prev())
                    .isEqualTo(i == 0 ? HEAD.last() : entries.get(i - 1).hash());
            assertThat(entry.sequence()).isEqualTo(7 + Math.min(i, pages.size() - 1));
            assertThat(entry)
                    .extracting(Entry::stream, Entry::actor, Entry::behalf, Entry::cause, Entry::recordedAt)
                    .containsExactly("diary/a", "recorder", "operator", 3L, NOW);
        }
        assertThat(written.sealed().commit().sealed()).isEqualTo(written.sealed());
        assertThat(Seal.isSignedBy(entries.get(pages.size()), KEY.publicKey())).isTrue();
        assertThat(Seal.isSignedBy(
                        entries.get(pages.size()), SigningKey.generate().publicKey()))
                .isFalse();
    }

    @Test
    void theSameWordsHaveAnotherHashEachTimeSoTheyCannotBeGuessed() {
        var secret = new SecretKept(Text.of("yes"));
        assertThat(Written.of(List.of(secret, secret)).content()).hasSize(2);
    }

    @Test
    void aTextOfAnyLengthThatWasWrittenCanBeRead() {
        var secret = new SecretKept(Text.of("x".repeat(21_000_000)));
        assertThat(Written.of(List.of(secret)).events().equals(List.of(secret))).isTrue();
    }

    @Test
    void aNumberThatCanonicalJsonCannotHoldIsNeverWritten() {
        for (var page : List.of(measured((1L << 53) + 1, 0, ""), measured(0, Double.NaN, ""))) {
            assertThatThrownBy(() -> Written.of(List.of(page))).hasMessageContaining("an event cannot be stored");
        }
    }

    @Test
    void anEntryOverOneMebibyteIsRefused() {
        assertThatThrownBy(() -> Written.of(List.of(measured(0, 0, "x".repeat(Entry.MAX_BYTES)))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("1 MiB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"actor":         | { "actor":
            "recorder"        | "rec\\u006frder"
            "position":40     | "position":040
            "position":40     | "position":4e1
            "position":40     | "position":4000000000000000
            "prev":"          | "prev":"0
            "payload":{       | "payload":[
            1443-12-30        | 1443-13-30
            00.120Z           | 00.12Z
            00.120Z           | 00.120+00:00
            "day_passed"}     | "day_passed","zeal":1}
            """)
    void anEnvelopeInAnyOtherSpellingIsMalformed(String right, String wrong) {
        String text = Written.of(Diaries.days(1)).text();
        assertThat(text).contains(right);
        assertThatThrownBy(new Commit(40, text.replace(right, wrong).getBytes(UTF_8))::entries)
                .isInstanceOf(Damage.class)
                .hasMessageStartingWith("entry 40 is malformed");
    }

    @Test
    void aCommitCutInsideAnyLineIsMalformed() {
        String text = Written.of(Diaries.letter("Dear sir")).text();
        for (int length = 1; length < text.length(); length++) {
            String cut = text.substring(0, length);
            if (!cut.endsWith("\n")) {
                assertThatThrownBy(new Commit(40, cut.getBytes(UTF_8))::entries).isInstanceOf(Damage.class);
                assertThatThrownBy(new Commit(40, (cut + "\n").getBytes(UTF_8))::entries, "%s", cut)
                        .isInstanceOf(Damage.class);
            }
            length += text.startsWith("}\n", length) ? 1 : 0; // One byte more would make the line whole.
        }
    }

    @Test
    void anEventFromANewerReleaseIsRefusedByName() {
        byte[] newer = Written.of(Diaries.days(1))
                .text()
                .replace("\"revision\":1", "\"revision\":2")
                .getBytes(UTF_8);
        var decoder = new EventDecoder(Diaries.TYPES, hash -> Optional.empty());
        assertThatThrownBy(() -> decoder.decode(new Commit(40, newer).entries().get(0)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("entry 40 is a day_passed of revision 2");
    }

    private static SkyMeasured measured(long position, double rainfall, String seenBy) {
        return new SkyMeasured(position, rainfall, NOW, seenBy, Map.of(), Map.of());
    }
}
