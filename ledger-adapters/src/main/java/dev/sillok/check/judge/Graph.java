package dev.sillok.check.judge;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.util.Arrays;
import java.util.List;

/** An ONNX graph being written. A value is known by its name, which each method returns. */
final class Graph {
    static final String FILE = "graph.onnx";

    /** The prefix of the operators that ONNX Runtime adds to the standard ones. */
    static final String RUNTIME = "com.microsoft.";

    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("sillok");

    String input(String name, DataType type) {
        graph.addInput(value(name, type));
        return name;
    }

    String constant(TensorProto.Builder tensor) {
        String name = "c" + graph.getInitializerCount();
        graph.addInitializer(tensor.setName(name));
        return name;
    }

    String longs(long... values) {
        return constant(tensor(DataType.INT64, values.length)
                .addAllInt64Data(Arrays.stream(values).boxed().toList()));
    }

    String scalar(float value) {
        return constant(tensor(DataType.FLOAT).addFloatData(value));
    }

    String op(String type, String... inputs) {
        return op(type, List.of(), inputs);
    }

    String op(String type, AttributeProto attribute, String... inputs) {
        return op(type, List.of(attribute), inputs);
    }

    String reshape(String value, long... shape) {
        return op("Reshape", value, longs(shape));
    }

    String transpose(String value, long... order) {
        return op("Transpose", attribute("perm", order), value);
    }

    /** The bounds are values in the graph, so they may depend on the input's length. */
    String slice(String value, int axis, String from, String to) {
        return op("Slice", value, from, to, longs(axis));
    }

    byte[] finish(String... outputs) {
        Arrays.stream(outputs).forEach(output -> graph.addOutput(value(output, DataType.FLOAT)));
        return ModelProto.newBuilder()
                .setIrVersion(8)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(17))
                .addOpsetImport(OperatorSetIdProto.newBuilder()
                        .setDomain("com.microsoft")
                        .setVersion(1))
                .setGraph(graph)
                .build()
                .toByteArray();
    }

    static TensorProto.Builder tensor(DataType type, int... shape) {
        var tensor = TensorProto.newBuilder().setDataType(type.getNumber());
        Arrays.stream(shape).forEach(tensor::addDims);
        return tensor;
    }

    static AttributeProto attribute(String name, long value) {
        return attribute(name, AttributeType.INT).setI(value).build();
    }

    static AttributeProto attribute(String name, float value) {
        return attribute(name, AttributeType.FLOAT).setF(value).build();
    }

    static AttributeProto attribute(String name, long[] values) {
        return attribute(name, AttributeType.INTS)
                .addAllInts(Arrays.stream(values).boxed().toList())
                .build();
    }

    private static AttributeProto.Builder attribute(String name, AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    private String op(String type, List<AttributeProto> attributes, String... inputs) {
        String output = "n" + graph.getNodeCount();
        graph.addNode(NodeProto.newBuilder()
                .setDomain(type.startsWith(RUNTIME) ? "com.microsoft" : "")
                .setOpType(type.replace(RUNTIME, ""))
                .addAllAttribute(attributes)
                .addAllInput(List.of(inputs))
                .addOutput(output));
        return output;
    }

    private static ValueInfoProto.Builder value(String name, DataType type) {
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder()
                        .setTensorType(TypeProto.Tensor.newBuilder().setElemType(type.getNumber())));
    }
}
