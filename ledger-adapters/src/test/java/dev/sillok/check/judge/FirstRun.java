package dev.sillok.check.judge;

import dev.sillok.circuit.Judge.Question;
import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Another process that wants the hub's model. It prints its progress, then its answer or its refusal. */
final class FirstRun {
    static final List<Question> QUESTIONS = List.of(new Question("a b c", "d e"));

    private FirstRun() {}

    static Process start(Path models, URI hub, Path output, String... jvmOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(jvmOptions));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(FirstRun.class.getName(), models.toString(), hub.toString()));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    public static void main(String[] arguments) {
        DownloadProgress progress = (what, done, total) -> System.out.println(what);
        var environment = Map.of("HF_ENDPOINT", arguments[1]);
        try (var judge = new StandbyJudge(LoopbackHub.MODEL, Path.of(arguments[0]), progress, environment)) {
            System.out.println(judge.weigh(QUESTIONS).probabilities());
        } catch (Refusal refusal) {
            System.out.println("refused: " + refusal.getMessage());
        }
    }
}
