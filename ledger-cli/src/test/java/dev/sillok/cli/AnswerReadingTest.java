package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.report.output.JsonOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which a fictional retrieval system answers, from the file to the real model's verdict. */
class AnswerReadingTest {
    private static final String WHO = "Who keeps the Orrin mill?";
    private static final List<String> CONTEXTS = List.of(
            "The Heron ferry carries 24 cars. Tamsin Quill is its captain.",
            "Ilse Marrow keeps the Orrin mill. The mill grinds barley.");

    @TempDir
    Path root;

    private static String row(String question, String answer) {
        return JsonOutput.line(
                Map.of("id", question + " " + answer, "question", question, "contexts", CONTEXTS, "answer", answer));
    }

    private List<String> outcomes(String... rows) throws IOException {
        JsonNode report = new Shell(root)
                .pipe(String.join("", rows), "answers", "-", "--model", "fast", "--format", "json")
                .json();
        return report.get("answers")
                .valueStream()
                .map(answer -> answer.get("outcome").asText() + " "
                        + answer.get("claims").size())
                .toList();
    }

    @Test
    void aBareAnswerIsJudgedWithItsQuestion() throws IOException {
        assertThat(outcomes(
                        row(WHO, "Ilse Marrow"), row(WHO, "Tamsin Quill"),
                        row("Does the mill grind barley?", "Yes"), row("Does the mill grind barley?", "No."),
                        row("How many cars does the Heron ferry carry?", "24"),
                                row("How many cars does the Heron ferry carry?", "40")))
                .containsExactly("passed 1", "failed 1", "passed 1", "failed 1", "passed 1", "failed 1");
    }

    @Test
    void aPassageThatIsNamedIsTheOnlyOneCited() throws IOException {
        assertThat(outcomes(
                        row(WHO, "Passage 2 says that Ilse Marrow keeps the Orrin mill."),
                        row(WHO, "Passage 1 says that Ilse Marrow keeps the Orrin mill."),
                        row(WHO, "According to the provided context, Ilse Marrow keeps the Orrin mill.")))
                .containsExactly("passed 1", "failed 1", "passed 1");
    }

    @Test
    void anAbstentionIsNoClaimAndTheFactsBesideItAreChecked() throws IOException {
        String question = "Who built the lighthouse?";

        assertThat(outcomes(
                        row(question, "The context does not say."),
                        row(question, "The context does not say. The Heron ferry carries 24 cars."),
                        row(question, "The context does not say, but the Heron ferry carries 40 cars."),
                        row(question, "Sure! I hope this helps.")))
                .containsExactly("abstained 0", "passed 1", "failed 1", "empty 0");
    }
}
