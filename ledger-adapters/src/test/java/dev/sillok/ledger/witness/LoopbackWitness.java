package dev.sillok.ledger.witness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.NoSuchElementException;

/** A fictional witness of one log. It uses only the JDK, so that it shares no mistake with the code it tests. */
public final class LoopbackWitness implements AutoCloseable {
    private static final byte[] X509_PREFIX = HexFormat.of().parseHex("302a300506032b6570032100");

    private record Answer(int status, String body) {}

    private final String name;
    private final String[] logKey;
    private final InstantSource clock;
    private final KeyPair keys;
    private final HttpServer server;
    private final List<Integer> statuses = new ArrayList<>();
    private long size;
    private byte[] root = sha256();

    /** @param logKey the verifier key of the log to serve, whose name is its origin */
    public LoopbackWitness(String name, String logKey) {
        this(name, logKey, InstantSource.system());
    }

    public LoopbackWitness(String name, String logKey, InstantSource clock) {
        this.name = name;
        this.logKey = logKey.split("\\+", 3);
        this.clock = clock;
        try {
            keys = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
        server.createContext("/add-checkpoint", this::handle);
        server.start();
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    /** This witness's verifier key. */
    public String key() {
        return name + "+" + HexFormat.of().formatHex(keyId()) + "+" + encode(typedKey());
    }

    /** The size last cosigned. */
    public synchronized long size() {
        return size;
    }

    /** The status of every answer so far. */
    public synchronized List<Integer> statuses() {
        return List.copyOf(statuses);
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private synchronized void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer;
            try {
                String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                answer = exchange.getRequestMethod().equals("POST") ? add(request) : new Answer(405, "POST only\n");
            } catch (GeneralSecurityException | IllegalArgumentException | IndexOutOfBoundsException e) {
                answer = new Answer(400, "malformed request\n");
            }
            statuses.add(answer.status());
            byte[] body = answer.body().getBytes(UTF_8);
            exchange.getResponseHeaders()
                    .set("Content-Type", answer.status() == 409 ? "text/x.tlog.size" : "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(answer.status(), body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private Answer add(String request) throws GeneralSecurityException {
        String[] parts = request.split("\n\n", 3);
        List<String> head = parts[0].lines().toList();
        String text = parts[1] + "\n";
        String[] checkpoint = text.split("\n");
        if (!checkpoint[0].equals(logKey[0])) {
            return new Answer(404, "unknown origin\n");
        }
        if (!signedByLog(text, parts[2])) {
            return new Answer(403, "no trusted signature\n");
        }
        long oldSize = Long.parseLong(head.get(0).substring("old ".length()));
        long newSize = Long.parseLong(checkpoint[1]);
        if (!head.get(0).equals("old " + oldSize) || head.size() > 64 || oldSize > newSize) {
            return new Answer(400, "bad old size or proof\n");
        }
        if (oldSize != size) {
            return new Answer(409, size + "\n");
        }
        byte[] newRoot = decode(checkpoint[2]);
        List<byte[]> proof = head.stream().skip(1).map(LoopbackWitness::decode).toList();
        if (!extendsLast(newSize, newRoot, proof)) {
            return new Answer(422, "inconsistent\n");
        }
        size = newSize;
        root = newRoot;
        return new Answer(200, cosign(text));
    }

    private boolean signedByLog(String text, String signatures) throws GeneralSecurityException {
        byte[] encoded = join(X509_PREFIX, Arrays.copyOfRange(decode(logKey[2]), 1, 33));
        for (String line : signatures.lines().toList()) {
            String[] fields = line.split(" ");
            byte[] bytes = decode(fields[2]);
            if (fields[1].equals(logKey[0])
                    && HexFormat.of().formatHex(bytes, 0, 4).equals(logKey[1])) {
                Signature verifier = Signature.getInstance("Ed25519");
                verifier.initVerify(KeyFactory.getInstance("Ed25519").generatePublic(new X509EncodedKeySpec(encoded)));
                verifier.update(text.getBytes(UTF_8));
                return verifier.verify(bytes, 4, bytes.length - 4);
            }
        }
        return false;
    }

    private boolean extendsLast(long newSize, byte[] newRoot, List<byte[]> proof) {
        if (size == newSize) {
            return proof.isEmpty() && Arrays.equals(root, newRoot);
        }
        if (size == 0) {
            return proof.isEmpty();
        }
        var unused = new ArrayDeque<>(proof);
        try {
            byte[][] roots = rebuild(size, newSize, true, unused);
            return unused.isEmpty() && Arrays.equals(roots[0], root) && Arrays.equals(roots[1], newRoot);
        } catch (NoSuchElementException tooShort) {
            return false;
        }
    }

    /** The old and the new root of a subtree, by running RFC 6962's SUBPROOF backwards. */
    private byte[][] rebuild(long oldSize, long newSize, boolean leftEdge, Deque<byte[]> proof) {
        if (oldSize == newSize) {
            byte[] shared = leftEdge ? root : proof.removeLast();
            return new byte[][] {shared, shared};
        }
        long split = Long.highestOneBit(newSize - 1);
        byte[] sibling = proof.removeLast();
        if (oldSize <= split) {
            byte[][] left = rebuild(oldSize, split, leftEdge, proof);
            return new byte[][] {left[0], node(left[1], sibling)};
        }
        byte[][] right = rebuild(oldSize - split, newSize - split, false, proof);
        return new byte[][] {node(sibling, right[0]), node(sibling, right[1])};
    }

    private String cosign(String text) throws GeneralSecurityException {
        long seconds = clock.instant().getEpochSecond();
        Signature signer = Signature.getInstance("Ed25519");
        signer.initSign(keys.getPrivate());
        signer.update(("cosignature/v1\ntime " + seconds + "\n" + text).getBytes(UTF_8));
        byte[] time = ByteBuffer.allocate(8).putLong(seconds).array();
        return "— " + name + " " + encode(join(keyId(), time, signer.sign())) + "\n";
    }

    private byte[] typedKey() {
        byte[] encoded = keys.getPublic().getEncoded();
        return join(new byte[] {4}, Arrays.copyOfRange(encoded, X509_PREFIX.length, encoded.length));
    }

    private byte[] keyId() {
        return Arrays.copyOf(sha256((name + "\n").getBytes(UTF_8), typedKey()), 4);
    }

    private static byte[] node(byte[] left, byte[] right) {
        return sha256(new byte[] {1}, left, right);
    }

    private static byte[] sha256(byte[]... parts) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(join(parts));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] join(byte[]... parts) {
        var joined = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(joined::writeBytes);
        return joined.toByteArray();
    }

    private static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static byte[] decode(String text) {
        return Base64.getDecoder().decode(text);
    }
}
