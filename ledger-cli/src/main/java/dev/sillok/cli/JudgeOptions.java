package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.app.judge.Calling;
import dev.sillok.app.judge.JudgeName;
import dev.sillok.circuit.Caps;
import dev.sillok.input.RecordingFile;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which judge, and how a language model is called. */
final class JudgeOptions {
    private final Calling calling = new Calling();

    @Option(
            names = "--judge",
            paramLabel = "JUDGE",
            description =
                    "local, which runs in this process, or a language model: anthropic, openai, codex or recorded.")
    @Nullable
    JudgeName judge;

    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description =
                    "A language model's name. For the local judge: default, fast, multilingual, a folder, or OWNER/NAME.")
    @Nullable
    String model;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "An OpenAI-compatible server, such as llama.cpp or Ollama.")
    @Nullable
    String baseUrl;

    @Option(names = "--recording", paramLabel = "FILE", description = "Replies for --judge recorded, as JSON Lines.")
    @Nullable
    Path recording;

    @Option(names = "--fresh", description = "Ask the judge even where an earlier run holds its answer.")
    boolean fresh;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "For each call to a language model (default: 180).")
    @Nullable
    Integer timeout;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "Calls to a language model at once (default: 4; at most 16).")
    @Nullable
    Integer concurrency;

    @Option(
            names = "--max-reply-tokens",
            paramLabel = "N",
            description = "For each reply of a language model (default: 8192).")
    @Nullable
    Integer replyTokens;

    @Option(names = "--max-model-calls", paramLabel = "N", description = "To a language model, for the whole run.")
    int modelCalls = Caps.NONE.calls();

    @Option(names = "--max-tokens", paramLabel = "N", description = "To and from a language model, for the whole run.")
    long tokens = Caps.NONE.tokens();

    void configure(Settings settings) {
        settings.caps(new Caps(modelCalls, tokens));
        Optional.ofNullable(judge).ifPresent(settings::judge);
        Optional.ofNullable(model).ifPresent(settings::model);
        Optional.ofNullable(baseUrl).ifPresent(calling::baseUrl);
        Optional.ofNullable(recording).map(RecordingFile::read).ifPresent(calling::recording);
        Optional.ofNullable(timeout).ifPresent(calling::timeoutSeconds);
        Optional.ofNullable(concurrency).ifPresent(calling::concurrency);
        Optional.ofNullable(replyTokens).ifPresent(calling::replyTokens);
        settings.calling(fresh ? calling.fresh() : calling);
    }
}
