package dev.sillok.check.judge;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A DeBERTa-v3 with random weights, in the files that a publisher would give. Its words are the letters a to z. */
final class TinyModel {
    static final int LAYERS = 2;
    static final int HEADS = 2;
    static final int WIDTH = 64;
    static final int INNER = 128;
    static final int WINDOW = 48;
    static final int BUCKETS = 8;
    static final int START = 1;
    static final int SEPARATOR = 2;
    static final int FIRST_LETTER = 4;

    record Tensor(int[] shape, float[] values) {}

    final Map<String, Tensor> tensors = new LinkedHashMap<>();
    final ObjectNode config;
    String type = "F32";

    private final Random random;

    TinyModel(long seed) throws IOException {
        random = new Random(seed);
        config = (ObjectNode) new ObjectMapper().readTree("""
                {"architectures": ["DebertaV2ForSequenceClassification"], "model_type": "deberta-v2",
                 "relative_attention": true, "share_att_key": true, "position_biased_input": false,
                 "norm_rel_ebd": "layer_norm", "pos_att_type": ["p2c", "c2p"], "max_relative_positions": -1,
                 "num_hidden_layers": %s, "num_attention_heads": %s, "hidden_size": %s, "intermediate_size": %s,
                 "max_position_embeddings": %s, "position_buckets": %s, "vocab_size": 30,
                 "id2label": {"0": "entailment", "1": "neutral", "2": "contradiction"}}
                """.formatted(LAYERS, HEADS, WIDTH, INNER, WINDOW, BUCKETS));
        add(DebertaGraph.WORD_TABLE, 0, 1, 30, WIDTH);
        norm("deberta.embeddings");
        add("deberta.encoder.rel_embeddings.weight", 0, 1, 2 * BUCKETS, WIDTH);
        norm("deberta.encoder");
        for (int index = 0; index < LAYERS; index++) {
            String layer = "deberta.encoder.layer." + index;
            for (String name : List.of("self.query_proj", "self.key_proj", "self.value_proj", "output.dense")) {
                dense(layer + ".attention." + name, WIDTH, WIDTH);
            }
            norm(layer + ".attention.output");
            dense(layer + ".intermediate.dense", INNER, WIDTH);
            dense(layer + ".output.dense", WIDTH, INNER);
            norm(layer + ".output");
        }
        dense("pooler.dense", WIDTH, WIDTH);
        dense("classifier", 3, WIDTH);
    }

    Map<String, byte[]> files() {
        return Map.of(Model.CONFIG, utf8(config), Model.TOKENIZER, utf8(tokenizer()), Model.WEIGHTS, safetensors());
    }

    Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (var file : files().entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    private void dense(String name, int outputs, int inputs) {
        add(name + ".weight", 0, 1.5 / Math.sqrt(inputs), outputs, inputs);
        add(name + ".bias", 0, 0.2, outputs);
    }

    private void norm(String name) {
        add(name + ".LayerNorm.weight", 1, 0.2, WIDTH);
        add(name + ".LayerNorm.bias", 0, 0.2, WIDTH);
    }

    /** The values are ones that all three types hold exactly. */
    private void add(String name, double mean, double spread, int... shape) {
        float[] values = new float[Arrays.stream(shape).reduce(1, Math::multiplyExact)];
        for (int i = 0; i < values.length; i++) {
            float coarse = Math.round((mean + spread * random.nextGaussian()) * 1024) / 1024f;
            values[i] = Fp16Conversions.bf16ToFloat(Fp16Conversions.floatToBf16(coarse));
        }
        tensors.put(name, new Tensor(shape, values));
    }

    private byte[] safetensors() {
        ObjectNode header = new ObjectMapper().createObjectNode();
        header.putObject("__metadata__").put("format", "pt");
        ByteBuffer data = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
        tensors.forEach((name, tensor) -> {
            ObjectNode entry = header.putObject(name).put("dtype", type);
            Arrays.stream(tensor.shape()).forEach(entry.putArray("shape")::add);
            var offsets = entry.putArray("data_offsets").add(data.position());
            for (float value : tensor.values()) {
                switch (type) {
                    case "F16" -> data.putShort(Fp16Conversions.floatToFp16(value));
                    case "BF16" -> data.putShort(Fp16Conversions.floatToBf16(value));
                    default -> data.putFloat(value);
                }
            }
            offsets.add(data.position());
        });
        byte[] json = utf8(header);
        return ByteBuffer.allocate(Long.BYTES + json.length + data.position())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(json.length)
                .put(json)
                .put(data.flip())
                .array();
    }

    /** Like the default model's, it asks for long input to be cut. */
    private static String tokenizer() {
        String letters = IntStream.rangeClosed('a', 'z')
                .mapToObj(letter -> "[\"▁" + (char) letter + "\", -1.0]")
                .collect(Collectors.joining(", "));
        return """
                {"version": "1.0", "added_tokens": [], "normalizer": null, "decoder": null, "padding": null,
                 "truncation": {"direction": "Right", "max_length": 8, "strategy": "LongestFirst", "stride": 0},
                 "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "add_prefix_space": true},
                 "post_processor": {"type": "TemplateProcessing", "pair": [],
                   "single": [{"SpecialToken": {"id": "[CLS]", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}},
                              {"SpecialToken": {"id": "[SEP]", "type_id": 0}}],
                   "special_tokens": {"[CLS]": {"id": "[CLS]", "ids": [1], "tokens": ["[CLS]"]},
                                      "[SEP]": {"id": "[SEP]", "ids": [2], "tokens": ["[SEP]"]}}},
                 "model": {"type": "Unigram", "unk_id": 3,
                   "vocab": [["[PAD]", 0.0], ["[CLS]", 0.0], ["[SEP]", 0.0], ["[UNK]", 0.0], %s]}}
                """.formatted(letters);
    }

    private static byte[] utf8(Object text) {
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
