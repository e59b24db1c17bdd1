package dev.sillok.check.judge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code config.json} says of a DeBERTa-v3 classifier. The last three are the places of its labels.
 *
 * @param width numbers to a token
 * @param innerWidth the same, inside a feed-forward block
 * @param window the most tokens in one input
 * @param buckets how many classes of distance it tells apart, in each direction
 * @param reach the distance that falls in the last of them
 */
record ModelConfig(
        int layers,
        int heads,
        int width,
        int innerWidth,
        int vocabulary,
        int window,
        int buckets,
        int reach,
        float epsilon,
        int entailment,
        int neutral,
        int contradiction) {

    static ModelConfig read(Path file, String model) throws IOException {
        JsonNode json;
        try {
            json = new ObjectMapper().readTree(file.toFile());
        } catch (JsonProcessingException e) {
            throw new Refusal("the config.json of " + model + " is not valid JSON", e);
        }
        var reader = new Reader(json, model);
        reader.requireDebertaV3();
        int window = reader.size("max_position_embeddings", 1);
        int heads = reader.size("num_attention_heads", 1);
        int reach = json.path("max_relative_positions").asInt();
        return new ModelConfig(
                reader.size("num_hidden_layers", 1),
                heads,
                reader.size("hidden_size", IntegerWeights.BLOCK),
                reader.size("intermediate_size", IntegerWeights.BLOCK),
                reader.size("vocab_size", 1),
                window,
                reader.size("position_buckets", 2),
                reach > 0 ? reach : window,
                (float) json.path("layer_norm_eps").asDouble(1e-7),
                reader.label("entailment"),
                reader.label("neutral"),
                reader.label("contradiction"));
    }

    /** DeBERTa-v3 was pretrained in two kinds: on English with 128,000 pieces, and on 100 languages with 250,000. */
    @Nullable
    String language() {
        return vocabulary < 200_000 ? "en" : null;
    }

    int headWidth() {
        return width / heads;
    }

    /** The row of the position table for a query so far after its key: exact when near, logarithmic when far. */
    int bucket(int distance) {
        int near = buckets / 2;
        int size = Math.abs(distance);
        if (size > near) {
            double share = StrictMath.log((double) size / near) / StrictMath.log((reach - 1.0) / near);
            size = near + (int) Math.ceil(share * (near - 1));
        }
        return Math.max(0, Math.min(2 * buckets - 1, buckets + Integer.signum(distance) * size));
    }

    private record Reader(JsonNode json, String model) {
        void requireDebertaV3() {
            // Version 3 kept the class names of version 2, and is told from it by the settings.
            String type = json.path("model_type").asText("unknown");
            String architecture = json.at("/architectures/0").asText(type);
            if (!type.equals("deberta-v2") || !architecture.matches("deberta-v2|DebertaV2ForSequenceClassification")) {
                throw new Refusal("%s has the architecture %s, and the local judge runs only DeBERTa-v3 classifiers"
                        .formatted(model, architecture));
            }
            require("relative_attention", "false", "true");
            require("share_att_key", "false", "true");
            require("position_biased_input", "true", "false");
            require("norm_rel_ebd", "none", "layer_norm");
            require("type_vocab_size", "0", "0");
            require("conv_kernel_size", "0", "0");
            require("hidden_act", "gelu", "gelu");
            require("pooler_hidden_act", "gelu", "gelu");
            String attention = json.path("pos_att_type").toString();
            if (!attention.contains("c2p") || !attention.contains("p2c")) {
                throw unlike("pos_att_type", "c2p and p2c");
            }
        }

        int size(String field, int multipleOf) {
            int size = json.path(field).asInt();
            if (size <= 0 || size % multipleOf != 0) {
                throw unlike(field, multipleOf == 1 ? "a positive number" : "a positive multiple of " + multipleOf);
            }
            return size;
        }

        int label(String name) {
            JsonNode labels = json.path("id2label");
            return IntStream.range(0, 3)
                    .filter(place -> labels.size() == 3
                            && labels.path(Integer.toString(place)).asText().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new Refusal(
                            "the id2label of %s is %s, and a judge needs entailment, neutral and contradiction"
                                    .formatted(model, labels.isMissingNode() ? "missing" : labels)));
        }

        private void require(String field, String whenAbsent, String wanted) {
            if (!json.path(field).asText(whenAbsent).equals(wanted)) {
                throw unlike(field, wanted);
            }
        }

        private Refusal unlike(String field, String wanted) {
            return new Refusal("%s is not a DeBERTa-v3 that the local judge can run: in config.json, %s must be %s"
                    .formatted(model, field, wanted));
        }
    }
}
