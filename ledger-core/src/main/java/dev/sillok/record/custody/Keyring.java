package dev.sillok.record.custody;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.files.Turn;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.actors.Actor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.jspecify.annotations.Nullable;

/**
 * The private keys at hand. Each is derived from a secret and its holder's name, so one secret in the environment is
 * enough for all the actors of a CI job.
 */
public final class Keyring {
    public static final String IF_LOST =
            "If the keys are lost for good, `sillok fork --lost-keys` goes on with new ones";

    private static final int SECRET_LENGTH = 32;
    private static final String FOUNDING = "founding";
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Path folder;
    private final List<String> given;
    private final Map<PublicKey, SigningKey> found = new ConcurrentHashMap<>();
    private @Nullable List<String> founding;

    /** @param secrets none, or some with commas between them; the first founds new ledgers */
    public Keyring(Path home, String secrets) {
        this.folder = home.resolve("keys");
        this.given = Stream.of(secrets.split(",", -1))
                .map(String::strip)
                .filter(secret -> !secret.isEmpty())
                .toList();
        if (given.stream().anyMatch(secret -> secret.length() < SECRET_LENGTH)) {
            throw new Refusal("SILLOK_KEY needs 32 random characters or more; `openssl rand -hex 32` makes one");
        }
    }

    /** The key that this holder has in a ledger founded here. */
    SigningKey founding(String holder) {
        return derive(foundingSecrets().get(0), holder);
    }

    /** One for each founding secret. The same document gets the same salts, so it is stored once, and is known if it comes back. */
    public List<Hash> salts(Hash document) {
        return foundingSecrets().stream()
                .map(secret -> Hash.fromBytes(mac(secret, "sillok/salt/v1\n" + document)))
                .toList();
    }

    private synchronized List<String> foundingSecrets() {
        if (founding == null) {
            founding = given.isEmpty() ? List.of(foundingFile()) : given;
        }
        return founding;
    }

    private String foundingFile() {
        createFolder();
        String secret = new Turn(folder.resolve(".lock"))
                .take(() -> Files.exists(folder.resolve(FOUNDING)) ? read(FOUNDING) : create(FOUNDING));
        if (secret.length() < SECRET_LENGTH) {
            throw new Refusal(folder.resolve(FOUNDING)
                    + " is too short to be a secret; restore it, or delete it to have a new one made");
        }
        return secret;
    }

    /** The key with which a reviewer signs into a file of waivers. No ledger has it. */
    public SigningKey personal(String reviewer) {
        return founding("waivers " + Actor.checkName(reviewer));
    }

    /** A key from a new secret, which is kept before the key is made known. */
    public PublicKey generate(String holder) {
        createFolder();
        return derive(create(Actor.checkName(holder) + "-" + randomHex(4)), holder)
                .publicKey();
    }

    public Optional<SigningKey> find(String holder, PublicKey key) {
        return Optional.ofNullable(found.computeIfAbsent(
                key,
                unused -> secrets()
                        .map(secret -> derive(secret, holder))
                        .filter(candidate -> candidate.publicKey().equals(key))
                        .findFirst()
                        .orElse(null)));
    }

    public SigningKey require(String holder, PublicKey key) {
        return find(holder, key)
                .orElseThrow(() -> new Refusal("the private key of %s is neither in %s nor in SILLOK_KEY. %s"
                        .formatted(holder, folder, IF_LOST)));
    }

    public static String randomHex(int bytes) {
        byte[] random = new byte[bytes];
        RANDOM.nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    private Stream<String> secrets() {
        List<String> names = Io.get("list", folder, () -> PrivateFiles.names(folder));
        return Stream.concat(
                given.stream(),
                names.stream()
                        .filter(name -> !name.startsWith(".") && Files.isRegularFile(folder.resolve(name)))
                        .map(this::read));
    }

    private String read(String name) {
        return Io.get(
                "read",
                folder.resolve(name),
                () -> new String(Files.readAllBytes(folder.resolve(name)), UTF_8).strip());
    }

    private String create(String name) {
        String secret = randomHex(SECRET_LENGTH);
        Io.run(
                "write",
                folder.resolve(name),
                () -> PrivateFiles.replace(folder.resolve(name), (secret + "\n").getBytes(UTF_8)));
        return secret;
    }

    private void createFolder() {
        Io.run("create", folder, () -> PrivateFiles.createFolder(folder));
    }

    private static SigningKey derive(String secret, String holder) {
        return SigningKey.fromSeed(mac(secret, "sillok/key/v1\n" + holder));
    }

    private static byte[] mac(String secret, String message) {
        var mac = new HMac(new SHA256Digest());
        mac.init(new KeyParameter(secret.getBytes(UTF_8)));
        byte[] label = message.getBytes(UTF_8);
        mac.update(label, 0, label.length);
        byte[] code = new byte[mac.getMacSize()];
        mac.doFinal(code, 0);
        return code;
    }
}
