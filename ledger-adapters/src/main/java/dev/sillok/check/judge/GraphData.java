package dev.sillok.check.judge;

import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** A graph's weights, written to a file beside it as they are made, so that they are never all in memory. */
final class GraphData implements Closeable {
    private static final String FILE = "graph.data";

    /** ONNX Runtime maps each tensor, which is cheapest from the start of a page. */
    private static final int PAGE = 4096;

    private final Graph graph;
    private final RandomAccessFile file;

    GraphData(Graph graph, Path folder) throws IOException {
        this.graph = graph;
        this.file = new RandomAccessFile(folder.resolve(FILE).toFile(), "rw");
    }

    String floats(float[] values, int... shape) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return add(Graph.tensor(DataType.FLOAT, shape), bytes.array());
    }

    String vector(float[] values) throws IOException {
        return floats(values, values.length);
    }

    String bytes(byte[] values, int... shape) throws IOException {
        return add(Graph.tensor(DataType.INT8, shape), values);
    }

    private String add(TensorProto.Builder tensor, byte[] bytes) throws IOException {
        long offset = (file.length() + PAGE - 1) / PAGE * PAGE;
        file.seek(offset);
        file.write(bytes);
        return graph.constant(tensor.setDataLocation(TensorProto.DataLocation.EXTERNAL)
                .addExternalData(entry("location", FILE))
                .addExternalData(entry("offset", Long.toString(offset)))
                .addExternalData(entry("length", Integer.toString(bytes.length))));
    }

    private static StringStringEntryProto.Builder entry(String key, String value) {
        return StringStringEntryProto.newBuilder().setKey(key).setValue(value);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
