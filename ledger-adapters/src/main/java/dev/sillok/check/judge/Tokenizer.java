package dev.sillok.check.judge;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns text into the model's tokens: all of it, and never into a control token such as {@code [SEP]}. */
final class Tokenizer implements AutoCloseable {
    private final HuggingFaceTokenizer library;
    private final long[] emptyInput;

    private Tokenizer(HuggingFaceTokenizer library) {
        this.library = library;
        this.emptyInput = library.encode("", true, false).getIds();
    }

    /** Writes the publisher's tokenizer into the built folder, less its length limit and its control spellings. */
    static void build(Path published, Path built) throws IOException {
        ObjectNode root = read(published);
        Set<String> control = new HashSet<>();
        root.path("added_tokens")
                .forEach(token -> control.add(token.path("content").asText()));
        for (JsonNode entry : root.at("/model/vocab")) {
            // Spaces are replaced before the vocabulary is searched, so no text can match a piece that holds one.
            if (entry instanceof ArrayNode piece
                    && control.contains(piece.path(0).asText())) {
                piece.set(0, piece.path(0).asText() + " ");
            }
        }
        root.putNull("truncation").putNull("padding").putArray("added_tokens");
        new ObjectMapper().writeValue(built.resolve(Model.TOKENIZER).toFile(), root);
    }

    /** Refuses a file that is not a DeBERTa-v3 tokenizer. */
    static ObjectNode read(Path published) throws IOException {
        JsonNode json;
        try {
            json = new ObjectMapper().readTree(published.toFile());
        } catch (JsonProcessingException e) {
            throw new Refusal(published + " is not valid JSON", e);
        }
        if (!(json instanceof ObjectNode root)
                || !root.at("/model/type").asText().equals("Unigram")
                || root.at("/post_processor/single").size() != 3) {
            throw new Refusal(published + " is not a DeBERTa-v3 tokenizer");
        }
        return root;
    }

    static Tokenizer load(Path built) {
        try {
            return new Tokenizer(NativeLibraries.tokenizer(built.resolve(Model.TOKENIZER)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param ends where in the text each one ends */
    record Tokens(int[] ids, int[] ends) {}

    Tokens tokens(String text) {
        Encoding encoding = library.encode(text, false, false);
        // The library counts code points.
        int[] offsets = IntStream.iterate(0, at -> at < text.length(), at -> text.offsetByCodePoints(at, 1))
                .toArray();
        return new Tokens(
                Arrays.stream(encoding.getIds()).mapToInt(Math::toIntExact).toArray(),
                Arrays.stream(encoding.getCharTokenSpans())
                        .mapToInt(span -> span.getEnd() < offsets.length ? offsets[span.getEnd()] : text.length())
                        .toArray());
    }

    int start() {
        return Math.toIntExact(emptyInput[0]);
    }

    int separator() {
        return Math.toIntExact(emptyInput[emptyInput.length - 1]);
    }

    @Override
    public void close() {
        library.close();
    }
}
