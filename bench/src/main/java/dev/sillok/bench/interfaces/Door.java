package dev.sillok.bench.interfaces;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One way into Sillok, with a ledger of its own. */
interface Door extends AutoCloseable {
    String MODEL = "fast";

    interface Action {
        void run() throws Exception;
    }

    /** What is to be timed, if this way offers the feature. It throws unless the feature did its job. */
    Optional<Action> action(Feature feature, Workload work) throws IOException;

    @Override
    void close();

    /** The launcher in the working folder, on the ledger and home under this one. */
    static ProcessBuilder sillok(Path folder, String... arguments) {
        var builder = new ProcessBuilder(Path.of("sillok").toAbsolutePath().toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("SILLOK_LEDGER", folder.resolve("ledger").toString());
        builder.environment().put("SILLOK_HOME", folder.resolve("home").toString());
        return builder.redirectError(folder.resolve("stderr").toFile());
    }
}
