package dev.sillok.ledger.witness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Cosignature;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.Tree;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.ledger.witness.WitnessFailure.Kind;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WitnessTest {
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");

    private final AtomicReference<Instant> witnessTime = new AtomicReference<>(NOW);
    private final LoopbackWitness server =
            new LoopbackWitness("witness.example/one", FictionalLog.VERIFIER.toString(), witnessTime::get);
    private final VerifierKey key = VerifierKey.parse(server.key());
    private final Witness witness = witness(server.url(), key);

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aCosignatureIsAddedBesideTheLogsSignature() {
        var cosigned = SignedCheckpoint.parse(
                new FictionalLog("abc").cosignedBy(witness).bytes());

        cosigned.verify(FictionalLog.VERIFIER);
        assertThat(cosigned.cosignatures(List.of(key))).containsExactly(new Cosignature("witness.example/one", NOW));
        assertThat(server.statuses()).containsExactly(200);
    }

    @Test
    void aGrowingLogIsProvedFromTheSizeThatTheWitnessNames() {
        for (int size : new int[] {0, 1, 2, 3, 3, 4, 7, 8, 13, 26}) {
            new FictionalLog("abcdefghijklmnopqrstuvwxyz".substring(0, size)).cosignedBy(witness);
            assertThat(server.size()).isEqualTo(size);
        }
        assertThat(server.statuses()).startsWith(200, 200, 409, 200, 409, 200);
    }

    @Test
    void twoWitnessesCosignOneCheckpoint() {
        var log = new FictionalLog("abc");
        try (var second = new LoopbackWitness("witness.example/two", FictionalLog.VERIFIER.toString())) {
            var secondKey = VerifierKey.parse(second.key());
            var cosigned = new Witness(second.url(), secondKey).cosign(log.cosignedBy(witness), log::consistencyFrom);

            assertThat(cosigned.cosignatures(List.of(key, secondKey)))
                    .extracting(Cosignature::name)
                    .containsExactly("witness.example/one", "witness.example/two");
        }
    }

    @Test
    void aCutTailIsReportedAsARollback() {
        new FictionalLog("abcde").cosignedBy(witness);

        assertFails(() -> new FictionalLog("abc").cosignedBy(witness), Kind.DIVERGED, "size 5", "size 3", "rollback");
    }

    @ParameterizedTest
    @ValueSource(strings = {"abXde", "abXdefg"})
    void rewrittenHistoryIsReportedAsAFork(String rewritten) {
        new FictionalLog("abcde").cosignedBy(witness);

        assertFails(() -> new FictionalLog(rewritten).cosignedBy(witness), Kind.DIVERGED, "first 5 entries", "fork");
    }

    @Test
    void anUnknownLogIsToldToRegister() {
        var other = new Checkpoint("log.example/other", 0, Tree.EMPTY_ROOT).sign(FictionalLog.KEY);

        assertFails(() -> witness.cosign(other, size -> List.of()), Kind.REFUSED, "log.example/other", "HTTP 404");
    }

    @Test
    void anUntrustedLogKeyIsNamedAsTheCause() {
        var signed = new Checkpoint(FictionalLog.ORIGIN, 0, Tree.EMPTY_ROOT).sign(SigningKey.generate());

        assertFails(() -> witness.cosign(signed, size -> List.of()), Kind.REFUSED, "trust the key", "HTTP 403");
    }

    @Test
    void aCosignatureByAnotherKeyIsNotTaken() {
        var expectingAnother = witness(
                server.url(), new VerifierKey(key.name(), VerifierKey.Type.COSIGNER, FictionalLog.KEY.publicKey()));

        assertFails(() -> new FictionalLog("a").cosignedBy(expectingAnother), Kind.BAD_ANSWER, "no cosignature by");
    }

    @Test
    void aTimeMayBeAheadByTheAllowedSkewAndNoMore() {
        witnessTime.set(NOW.plus(Witness.MAX_CLOCK_SKEW));
        assertThat(new FictionalLog("a").cosignedBy(witness).cosignatures(List.of(key)))
                .hasSize(1);

        witnessTime.set(NOW.plus(Witness.MAX_CLOCK_SKEW).plusSeconds(1));
        assertFails(() -> new FictionalLog("a").cosignedBy(witness), Kind.BAD_ANSWER, "in the future");
    }

    @Test
    void aTimeOfZeroIsRefused() {
        witnessTime.set(Instant.EPOCH);

        assertFails(() -> new FictionalLog("a").cosignedBy(witness), Kind.BAD_ANSWER, "without a time");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/add-checkpoint", "/add-checkpoint/"})
    void theUrlMayEndInASlashOrBeTheWholeAddress(String ending) {
        new FictionalLog("ab").cosignedBy(witness(URI.create(server.url() + ending), key));

        assertThat(server.size()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ftp://%s", "//%s", "http://user:secret@%s", "http://%s?a=b", "http://%s#a", "http:///a"})
    void onlyAPlainWebAddressIsTaken(String form) {
        URI url = URI.create(form.formatted(server.url().getAuthority()));

        assertThatThrownBy(() -> new Witness(url, key))
                .isInstanceOf(Refusal.class)
                .hasMessageNotContaining("secret");
    }

    @Test
    void aLogsKeyIsNotAWitnesssKey() {
        assertThatThrownBy(() -> new Witness(server.url(), FictionalLog.VERIFIER))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("cosigner key");
    }

    private static Witness witness(URI url, VerifierKey key) {
        return new Witness(url, key, Clock.fixed(NOW, ZoneOffset.UTC), Duration.ofMinutes(1));
    }

    static void assertFails(ThrowingCallable call, Kind kind, String... words) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        WitnessFailure.class, e -> assertThat(e.kind()).isEqualTo(kind))
                .hasMessageContainingAll(words)
                .hasMessageMatching("[ -~]{1,800}")
                .hasNoCause();
    }
}
