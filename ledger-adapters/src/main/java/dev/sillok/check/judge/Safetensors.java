package dev.sillok.check.judge;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.Refusal;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** Reads a safetensors file one tensor or row at a time. Mapping it instead would make all of it resident. */
final class Safetensors implements Closeable {
    private static final int HEADER_LIMIT = 16 << 20;

    private final Path path;
    private final FileChannel file;
    private final long dataStart;
    private final JsonNode header;

    private Safetensors(Path path, FileChannel file) throws IOException {
        this.path = path;
        this.file = file;
        long length = bytes(0, Long.BYTES).getLong();
        if (length < 2 || length > HEADER_LIMIT) {
            throw new EOFException();
        }
        this.dataStart = Long.BYTES + length;
        this.header =
                new ObjectMapper().readTree(bytes(Long.BYTES, (int) length).array());
        for (JsonNode tensor : header) {
            if (tensor.at("/data_offsets/1").asLong() > size()) {
                throw new EOFException();
            }
        }
    }

    static Safetensors open(Path path) throws IOException {
        FileChannel file = FileChannel.open(path);
        try {
            return new Safetensors(path, file);
        } catch (EOFException | JsonProcessingException e) {
            file.close();
            throw new Refusal(path + " is cut short or is not a safetensors file (a Git LFS pointer, perhaps)", e);
        }
    }

    /** The bytes that the tensors take. */
    long size() throws IOException {
        return file.size() - dataStart;
    }

    /** Refuses a tensor that is missing, or has another shape or a type other than floating point. */
    void require(String name, int... shape) {
        JsonNode tensor = header.path(name);
        if (tensor.isMissingNode()) {
            throw new Refusal("%s has no tensor %s, so it is not a DeBERTa-v3 classifier".formatted(path, name));
        }
        int[] found =
                tensor.path("shape").valueStream().mapToInt(JsonNode::asInt).toArray();
        if (!Arrays.equals(found, shape)) {
            throw new Refusal("%s: %s has the shape %s, but config.json implies %s"
                    .formatted(path, name, Arrays.toString(found), Arrays.toString(shape)));
        }
        if (!tensor.path("dtype").asText().matches("F32|F16|BF16")) {
            throw new Refusal("%s: %s is of type %s, and only F32, F16 and BF16 are read"
                    .formatted(path, name, tensor.path("dtype")));
        }
    }

    float[] tensor(String name, int... shape) throws IOException {
        require(name, shape);
        return floats(header.path(name), 0, Arrays.stream(shape).reduce(1, Math::multiplyExact));
    }

    float[] row(String name, int row) throws IOException {
        JsonNode tensor = header.path(name);
        JsonNode shape = tensor.path("shape");
        int width = shape.path(1).asInt();
        return floats(tensor, (long) Objects.checkIndex(row, shape.path(0).asInt()) * width, width);
    }

    private float[] floats(JsonNode tensor, long first, int count) throws IOException {
        String type = tensor.path("dtype").asText();
        int each = type.equals("F32") ? Float.BYTES : Short.BYTES;
        long start = dataStart + tensor.path("data_offsets").path(0).asLong();
        ByteBuffer bytes = bytes(start + first * each, Math.multiplyExact(count, each));
        float[] values = new float[count];
        if (each == Float.BYTES) {
            bytes.asFloatBuffer().get(values);
            return values;
        }
        boolean brain = type.equals("BF16");
        for (int i = 0; i < count; i++) {
            short bits = bytes.getShort(2 * i);
            values[i] = brain ? Fp16Conversions.bf16ToFloat(bits) : Fp16Conversions.fp16ToFloat(bits);
        }
        return values;
    }

    private ByteBuffer bytes(long position, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        while (buffer.hasRemaining()) {
            if (file.read(buffer, position + buffer.position()) < 0) {
                throw new EOFException(path + " ends too soon");
            }
        }
        return buffer.flip();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
