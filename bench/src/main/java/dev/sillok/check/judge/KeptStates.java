package dev.sillok.check.judge;

import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;

/**
 * Keeps what a model makes of each input in a file of its own, so that new heads or rules cost only the questions that are new.
 * A file has three 32-bit integers for the shape of the states, then the logits and the states, all little-endian.
 */
final class KeptStates implements Encoder {
    private final Encoder model;
    private final Path folder;

    KeptStates(Encoder model, Path folder) throws IOException {
        this.model = model;
        this.folder = Files.createDirectories(folder);
    }

    Path file(Input input) {
        return folder.resolve(Hash.of(Arrays.toString(input.ids()) + Arrays.deepToString(input.pooling()))
                .toString());
    }

    @Override
    public Encoded encode(Input input) {
        Path file = file(input);
        if (Files.exists(file)) {
            return read(ByteBuffer.wrap(Io.get("read", file, () -> Files.readAllBytes(file)))
                    .order(ByteOrder.LITTLE_ENDIAN));
        }
        Encoded encoded = model.encode(input);
        // Moved into place, so that a run that is killed leaves no half of a file.
        Io.get(
                "write",
                file,
                () -> Files.move(
                        Files.write(Files.createTempFile(folder, "draft", ""), bytes(encoded)),
                        file,
                        StandardCopyOption.ATOMIC_MOVE));
        return encoded;
    }

    private static Encoded read(ByteBuffer bytes) {
        var encoded = new Encoded(new float[3], new float[bytes.getInt()][bytes.getInt()][bytes.getInt()]);
        var floats = bytes.asFloatBuffer().get(encoded.logits());
        Arrays.stream(encoded.states()).flatMap(Arrays::stream).forEach(floats::get);
        return encoded;
    }

    private static byte[] bytes(Encoded encoded) {
        float[][][] states = encoded.states();
        int[] shape = {states.length, states[0].length, states[0][0].length};
        var bytes = ByteBuffer.allocate(Float.BYTES * (6 + shape[0] * shape[1] * shape[2]))
                .order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(shape).forEach(bytes::putInt);
        var floats = bytes.asFloatBuffer().put(encoded.logits());
        Arrays.stream(states).flatMap(Arrays::stream).forEach(floats::put);
        return bytes.array();
    }

    @Override
    public void close() {
        model.close();
    }
}
