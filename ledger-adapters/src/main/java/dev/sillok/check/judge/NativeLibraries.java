package dev.sillok.check.judge;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.huggingface.tokenizers.jni.LibUtils;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession.SessionOptions;
import com.google.common.base.Throwables;
import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The only way in to DJL and ONNX Runtime, so that neither runs before it has been told not to call home. */
final class NativeLibraries {
    private NativeLibraries() {}

    /** Loads both, so that a platform which lacks them is found out before anything is downloaded. */
    static void require() {
        try {
            onnx();
            keepDjlHome();
            LibUtils.checkStatus();
        } catch (OrtException | RuntimeException | LinkageError e) {
            Throwable cause = Throwables.getRootCause(e);
            // The loader cannot map a library from a file system that is mounted noexec.
            boolean folder =
                    cause instanceof IOException || String.valueOf(cause).contains("failed to map segment");
            String advice = folder
                    ? "They are unpacked in %s, which must allow programs to run; -Djava.io.tmpdir chooses another folder"
                            .formatted(System.getProperty("java.io.tmpdir"))
                    : "This is %s on %s. They run on Linux with glibc 2.34 or later (x86-64 or Arm; not Alpine), macOS on Arm, and Windows on x86-64. Elsewhere, use a language model as the judge"
                            .formatted(System.getProperty("os.name"), System.getProperty("os.arch"));
            throw new Refusal("cannot load the judge's native libraries (%s). %s".formatted(cause, advice), e);
        }
    }

    static HuggingFaceTokenizer tokenizer(Path file) throws IOException {
        keepDjlHome();
        return HuggingFaceTokenizer.newInstance(file, Map.of("truncation", "false", "padding", "false"));
    }

    private static void keepDjlHome() {
        // Left alone, DJL asks the cloud's metadata service who it is, and reports that.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        // Where it finds CUDA, it would also want to download another build of itself.
        System.setProperty("RUST_FLAVOR", "cpu");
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
