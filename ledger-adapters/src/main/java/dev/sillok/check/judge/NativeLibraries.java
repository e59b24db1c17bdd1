package dev.sillok.check.judge;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession.SessionOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The only way in to DJL and ONNX Runtime, so that neither runs before it has been told not to call home. */
final class NativeLibraries {
    private NativeLibraries() {}

    static HuggingFaceTokenizer tokenizer(Path file) throws IOException {
        // Left alone, DJL asks the cloud's metadata service who it is, and reports that.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        // Where it finds CUDA, it would also want to download another build of itself.
        System.setProperty("RUST_FLAVOR", "cpu");
        return HuggingFaceTokenizer.newInstance(file, Map.of("truncation", "false", "padding", "false"));
    }

    /** Later versions than 1.28 upload telemetry on Linux too, and that cannot be switched off from Java. */
    static OrtEnvironment onnx() throws OrtException {
        OrtEnvironment environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
        environment.setTelemetry(false);
        return environment;
    }

    /** For a graph that runs as it was written, on the caller's thread. */
    static SessionOptions sessionOptions() throws OrtException {
        onnx();
        var options = new SessionOptions();
        options.setIntraOpNumThreads(1);
        options.setOptimizationLevel(SessionOptions.OptLevel.NO_OPT);
        // A memory plan would be kept for every length of input.
        options.setMemoryPatternOptimization(false);
        return options;
    }
}
