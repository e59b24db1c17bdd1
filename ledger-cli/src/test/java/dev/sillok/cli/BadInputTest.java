package dev.sillok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private Shell shell;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        shell = new Shell(root);
        shell.write("claims.jsonl", "{\"id\":\"a\",\"text\":\"The mill grinds barley.\"}\n");
        shell.write("mill.txt", "The mill grinds barley.");
    }

    private void refused(Shell.Result result, String... words) {
        assertThat(result.exit()).as(result.err()).isEqualTo(2);
        assertThat(result.err()).contains(words);
        assertThat(result.out()).isEmpty();
        assertThat(shell.root.resolve("ledger")).doesNotExist();
        assertThat(shell.root.resolve("home")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"id":"b","text":                                  | line 2
            {"id":"a","text":"Again."}                         | id
            {"id":"b"}                                         | text
            {"id":"b","text":"So.","sources":["nowhere"]}      | sources
            {"id":"b","text":"So.","as_of":"03/04/2021"}       | as_of
            """)
    void aBadLineIsNamedBeforeAnythingIsWritten(String line, String field) throws IOException {
        String claims = shell.write("bad.jsonl", "{\"id\":\"a\",\"text\":\"First.\"}\n" + line + "\n");

        refused(shell.run("check", claims, "--sources", shell.path("mill.txt")), "bad.jsonl", "line 2", field);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check ~missing.jsonl                               | missing.jsonl
            check ~claims.jsonl --sources ~missing             | missing
            check                                              | --claim TEXT
            check ~claims.jsonl --claim So.                    | not both
            check ~claims.jsonl --judge oracle                 | anthropic, openai
            check ~claims.jsonl --model ~nowhere               | --model FOLDER
            check ~claims.jsonl --fail-on wrong                | not one of supported
            check ~claims.jsonl --as-of someday                | --as-of
            check ~claims.jsonl --max-calls 0                  | 1 or more
            check ~claims.jsonl --format yaml                  | not one of
            check ~claims.jsonl --output ~claims.jsonl         | one of the inputs
            check ~claims.jsonl --output ~missing/report       | cannot write
            check ~claims.jsonl --ledger jdbc:postgresql:x     | HOST
            check ~claims.jsonl --ledger ~mill.txt             | mill.txt
            check ~claims.jsonl --ledger ~                     | folder of its own
            check ~claims.jsonl --subject nobody               | actor enrol nobody
            chek                                               | Did you mean check
            report latest                                      | no ledger at
            verify                                             | no ledger at
            fork                                               | no ledger at
            log --format md                                    | only a report
            verify --checkpoint ~mill.txt                      | mill.txt
            verify ~missing                                    | no such file
            verify --key nonsense                              | --key
            verify ~mill.txt                                   | unpack an archive
            trace ~mill.txt --claim So.                        | --sources FOLDER
            import ~missing                                    | entries.jsonl
            prove                                              | POSITION
            redact --reason why                                | --source
            actor                                              | subcommand
            actor enrol Bad/Name --role critic                 | lower-case
            """)
    void aBadCommandExitsWithTwoAndWritesNothing(String command, String message) {
        refused(shell.run(command.replace("~", shell.root + File.separator).split(" ")), message);
    }

    @Test
    void nothingToCheckIsNeverAPass() {
        Shell.Result noClaims = shell.pipe("", "check", "-", "--sources", shell.path("mill.txt"), "--model", "fast");
        Shell.Result noSources = shell.run(
                "check", "--claim", "@" + shell.path("mill.txt"), "--model", "fast", "--fail-on", "contradicted");

        assertThat(noClaims.exit()).isEqualTo(3);
        assertThat(noClaims.out()).contains("Checked 0 of 0");
        assertThat(noSources.exit()).isEqualTo(3);
        assertThat(noSources.out()).contains("NOT CHECKED").doesNotContain("barley");
        assertThat(shell.run("report", "latest").exit()).isEqualTo(3);
        assertThat(shell.run("replay", "latest", "--execute").exit()).isZero();
    }
}
