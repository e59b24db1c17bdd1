package dev.sillok.ledger.transparency;

import static dev.sillok.ledger.transparency.Fixtures.KEY;
import static dev.sillok.ledger.transparency.Fixtures.LOG;
import static dev.sillok.ledger.transparency.Fixtures.WITNESS;
import static dev.sillok.ledger.transparency.Fixtures.assertMalformed;
import static dev.sillok.ledger.transparency.Fixtures.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
    @Property(seed = "8032", tries = 20)
    void signaturesAreThoseOfTheJdk(@ForAll @Size(32) byte[] seed, @ForAll byte[] message)
            throws GeneralSecurityException {
        Signature jdk = Signature.getInstance("Ed25519");
        jdk.initSign(KeyFactory.getInstance("Ed25519")
                .generatePrivate(new EdECPrivateKeySpec(NamedParameterSpec.ED25519, seed)));
        jdk.update(message);
        byte[] expected = jdk.sign();
        SigningKey key = SigningKey.fromSeed(seed);

        assertThat(key.sign(message)).isEqualTo(expected);
        assertThat(PublicKey.parse(key.publicKey().toString()).verifies(message, expected))
                .isTrue();
    }

    @Test
    void aSignatureFailsIfAnythingChanges() {
        byte[] message = bytes("annals");
        byte[] signature = KEY.sign(message);

        assertThat(LOG.key().verifies(bytes("annal"), signature)).isFalse();
        assertThat(WITNESS.key().verifies(message, signature)).isFalse();
        assertThat(LOG.key().verifies(message, Arrays.copyOf(signature, 63))).isFalse();
        assertThat(LOG.key().verifies(message, Arrays.copyOf(signature, 65))).isFalse();
        for (int i = 0; i < signature.length; i++) {
            byte[] damaged = signature.clone();
            damaged[i] ^= 1;
            assertThat(LOG.key().verifies(message, damaged)).isFalse();
        }
    }

    @Test
    void aKeyComesBackFromItsSeedAndNeverPrintsIt() {
        byte[] seed = Hash.of("a seed").bytes();
        SigningKey key = SigningKey.fromSeed(seed);

        assertThat(SigningKey.fromSeed(seed).publicKey())
                .isEqualTo(key.publicKey())
                .isNotEqualTo(SigningKey.generate().publicKey());
        assertThat(key).hasToString("signing key for " + key.publicKey());
        assertMalformed(() -> SigningKey.fromSeed(new byte[31]), "31 bytes");
    }

    @ParameterizedTest
    @CsvSource({
        "the identity, 0100000000000000000000000000000000000000000000000000000000000000",
        "order 2, ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
        "order 4, 0000000000000000000000000000000000000000000000000000000000000000",
        "order 8, 26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
        "off the curve, 0200000000000000000000000000000000000000000000000000000000000000",
        "y not reduced, f0ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f"
    })
    void weakAndInvalidPointsAreRefused(String why, String hex) {
        assertMalformed(() -> PublicKey.parse(Base64Text.encode(HexFormat.of().parseHex(hex))), "prime order");
    }

    @Test
    void aPublicKeyHasOneSpelling() {
        assertMalformed(() -> PublicKey.parse(LOG.key().toString().replace("=", "")), "canonical");
        assertMalformed(() -> PublicKey.parse("AB=="), "canonical");
        assertMalformed(() -> PublicKey.parse("AA=="), "1 bytes");
        assertMalformed(() -> PublicKey.parse("no key"), "not base64");
    }

    @Property(seed = "8032", tries = 30)
    void aVerifierKeyComesBackFromItsText(@ForAll @Size(32) byte[] seed, @ForAll VerifierKey.Type type) {
        var key =
                new VerifierKey("실록.example/a", type, SigningKey.fromSeed(seed).publicKey());

        assertThat(VerifierKey.parse(key.toString())).isEqualTo(key);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a b", "a+b", "a\nb", "a\u00a0b", "a\u3000b", "a\u009bb", "a\ud800"})
    void aNameMustFitASignatureLine(String name) {
        assertMalformed(() -> VerifierKey.ofLog(name, LOG.key()), "the name");
    }

    @Test
    void aDamagedVerifierKeySaysWhatIsWrong() {
        assertMalformed(() -> VerifierKey.parse(LOG.name()), "NAME+ID+KEY");
        assertMalformed(() -> VerifierKey.parse("x" + LOG), "ID does not match");
        assertMalformed(() -> VerifierKey.parse("a+00000000+"), "key is missing");
        assertMalformed(() -> VerifierKey.parse("a+00000000+Bg=="), "type 0x06");
        assertMalformed(() -> VerifierKey.parse("x".repeat(2000) + LOG), "longer than 1024");
        assertMalformed(() -> VerifierKey.parse("x".repeat(5000) + LOG), "limit of 4096");
    }

    @Test
    void aPrivateKeyPastedByMistakeIsNotEchoed() {
        String secret = Base64Text.encode(Hash.of("a seed").bytes());

        assertThatThrownBy(() -> VerifierKey.parse("PRIVATE+KEY+a+00000000+" + secret))
                .isInstanceOf(Malformed.class)
                .hasMessageNotContaining(secret.substring(0, 8));
    }
}
