package dev.sillok.ledger.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The list, in a bundle or in a ledger imported from one, of content that was left out on purpose: a hash a line. */
public final class Withheld {
    public static final String FILE = "withheld";

    private static final int MOST = 2_000_000;
    private static final long MAX_BYTES = 65L * MOST;

    private Withheld() {}

    public static Set<Hash> read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return Set.of();
        }
        return Io.get("read", file, () -> {
            if (Files.size(file) > MAX_BYTES) {
                throw new Refusal(file + " is too large: it may list 2,000,000 hashes");
            }
            try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
                return lines.map(Hash::fromHex).collect(Collectors.toSet());
            } catch (IllegalArgumentException e) {
                throw new Refusal(file + " is malformed: each line must be a hash", e);
            }
        });
    }

    public static void write(Path folder, Collection<Hash> hashes) throws IOException {
        if (hashes.size() > MOST) { // Nobody could read the bundle.
            throw new Refusal("an export may withhold 2,000,000 pieces of content; export the whole ledger instead");
        }
        if (!hashes.isEmpty()) {
            String lines = hashes.stream().sorted().map(hash -> hash + "\n").collect(Collectors.joining());
            PrivateFiles.replace(folder.resolve(FILE), lines.getBytes(US_ASCII));
        }
    }
}
