package dev.sillok.input.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.input.Inputs;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Refusal;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sources written here are fictional. */
class SourceReaderTest {
    private static final InputStream NO_STDIN = InputStream.nullInputStream();

    @TempDir
    Path folder;

    @Test
    void aFileOutsideTheWorkingFolderHasItsNameAsIdAndKeepsItsTextToTheCharacter() throws IOException {
        String text = "\uFEFF🙂 𠮷 e\u0301\r\n\r\nThe Tolvane ferry sails.  \r\n";
        Path file = write("ferry.txt", text);
        assertThat(read(file, file)).containsExactly(new Source("ferry.txt", text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\ntitle: Orrin: a history\ndate: 2021-03-04\nurl: https://a.example/p#top\n---\n# Other\n",
                "\uFEFF---\r\nTitle: \"Orrin: a history\"\r\nDate: '4 Mar 2021'\r\nURL: https://a.example/p#top\r\n---",
                "+++\ntitle = 'Orrin: a history'\ndate = 2021-03-04 # draft\nurl = \"https://a.example/p#top\"\n+++\n",
                "---\ntitle: >\n  Orrin:\n  a history\nby:\n  date: 1900\npublished: true\npubDate: 2021-03-04\n"
                        + "source_url: https://a.example/p#top\n...\n",
                "---\ntitle:\npublished_at: 2021-03-04\nurl: https://a.example/p#top\n---\n\n# *Orrin*: a history #\n"
            })
    void frontMatterGivesTitleDateAndUrlAndStaysInTheText(String text) throws IOException {
        write("a.md", text);
        assertThat(read(folder))
                .containsExactly(new Source(
                        "a.md", text, "https://a.example/p#top", "Orrin: a history", Times.start("2021-03-04"), null));
    }

    @Test
    void theFirstHeadingOfMarkdownIsItsTitle() throws IOException {
        write("a.md", "\uFEFF# One\n## Section");
        write("b.MD", "```\n# a comment\n```\nTwo\n===\n");
        write("c.txt", "# of boats: 4");
        write("d.md", "Words.\n".repeat(1000) + "# References\n");
        write("e.md", "---\nA rule, and no front matter.\n\n# Five");
        assertThat(read(folder))
                .extracting(source -> source.imprint().title())
                .containsExactly("One", "Two", null, null, "Five");
    }

    @Test
    void aBadDateInFrontMatterIsRefusedByFileLineAndField() throws IOException {
        write("a.md", "---\r\ntitle: x\r\ndate: 03/04/2021\r\n---\r\n");
        assertThatThrownBy(() -> read(folder))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("a.md, line 3, field \"date\"", "ambiguous");
    }

    @Test
    void aFolderIsReadInOneOrderWithoutItsHiddenFiles() throws IOException {
        for (String name : List.of("b.txt", "a/z 1%.txt", "a.txt", "B2.txt", ".DS_Store", ".git/HEAD", "a/.sillok/x")) {
            write(".saved/" + name, "Words.");
        }
        write(".saved/a/rows.jsonl", "{\"id\":\"z\",\"text\":\"x\"}\n{\"id\":\"y\",\"text\":\"x\"}");
        Files.writeString(Path.of(URI.create(folder.toUri() + ".saved/%E9%9D%92.txt")), "Words.");
        assertThat(read(folder.resolve(".saved/a/..")))
                .extracting(Source::id)
                .containsExactly("B2.txt", "a.txt", "z", "y", "a/z 1%.txt", "b.txt", "青.txt");
    }

    @Test
    void jsonIsAListOfSourcesOnlyIfItsRowsHaveAnIdAndAText() throws IOException {
        write("list.json", "[{\"text\":\"It sails.\",\"ID\":7}]");
        write("record.json", "{\"id\":7,\"seats\":240}");
        write("rows.jsonl", "{\"seats\":240}\n{\"seats\":90}");

        assertThat(read(folder.resolve("list.json"))).map(Source::text).containsExactly("It sails.");
        assertThat(read(folder.resolve("record.json"))).map(Source::text).containsExactly("- Id: 7\n\n- Seats: 240");
        assertThat(Inputs.source(folder.resolve("record.json")).text()).endsWith("Seats: 240");
        assertThatThrownBy(() -> Inputs.source(folder.resolve("list.json"))).hasMessageContaining("one document");
        assertThat(read(folder)).map(Source::id).containsExactly("list.json", "record.json", "rows.jsonl");
        write("rows.jsonl", "// A note\n{\"id\":7,\"text\":\"It sails.\"}");
        assertThatThrownBy(() -> read(folder)).hasMessageContaining("not valid JSON");
    }

    @Test
    void aSourceThatCannotBeReadIsKeptWithItsReasonAndTheRestGoesOn() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "\1\2\3Café", ISO_8859_1);
        Files.writeString(folder.resolve("b.txt"), "Words", UTF_16LE);
        write("c.PDF", "%PDF-1.4");
        write("d.json", "{");
        write("e.txt", "x".repeat(Limits.SOURCE_SIZE + 1));
        write("f.jsonl", "{\"id\":1,\"text\":\"\\ud800\"}{\"id\":2,\"text\":null}{\"id\":3,\"text\":\"\\u0000\"}");
        write("g.jsonl", "{\"id\":4,\"text\":\"" + "x".repeat(Limits.SOURCE_SIZE + 1) + "\"}");
        write("h.txt", "\uFEFF\r\n");
        write("i.txt", "Words.");
        String nul = "holds a NUL character, so it is binary, not text";
        assertThat(read(folder))
                .containsExactly(
                        Source.unreadable("a.txt", State.UNSUPPORTED, "it is binary, not text"),
                        Source.unreadable("b.txt", State.UNSUPPORTED, "it is binary, not text"),
                        Source.unreadable("c.PDF", State.CORRUPT, "it cannot be parsed"),
                        Source.unreadable("d.json", State.CORRUPT, "not valid JSON at line 1, column 2"),
                        Source.unreadable("e.txt", State.OVERSIZED, "over the limit of 20,000,000 bytes"),
                        Source.unreadable("1", State.CORRUPT, "holds a lone surrogate, which is half of a character"),
                        new Source("2", ""),
                        Source.unreadable("3", State.CORRUPT, nul),
                        Source.unreadable("4", State.OVERSIZED, "over the limit of 20,000,000 characters"),
                        Source.unreadable("h.txt", State.EMPTY, "it holds no text"),
                        new Source("i.txt", "Words."));
    }

    @Test
    void aReasonHoldsNoPath() {
        assertThat(InputPlace.reason(new AccessDeniedException("/home/a"))).isEqualTo("no permission to read it");
        assertThat(InputPlace.reason(new FileSystemException("/home/a", null, "Stale file handle")))
                .isEqualTo("cannot be read (Stale file handle)");
    }

    @Test
    void theClaimsFileIsNeverItsOwnSource() throws IOException {
        Path claims = write("claims.jsonl", "{\"id\":\"c\",\"text\":\"It sails.\",\"sources\":\"a.txt\"}");
        write("a.txt", "Words.");
        assertThat(Inputs.read(List.of(folder.resolve(".")), claims, NO_STDIN, notice -> {})
                        .sources())
                .extracting(Source::id)
                .containsExactly("a.txt");
        assertThatThrownBy(() -> Inputs.read(List.of(claims), claims, NO_STDIN, notice -> {}))
                .hasMessageContaining("cannot be its own source");
    }

    @Test
    void aListOfSourcesGivesEveryField() throws IOException {
        Path file = write("s.json", """
                [{"id": 1, "Title": 1984, "URL": "https://a.example", "publishedAt": 2020, "text": " It sails.\\r\\n"}]
                """);
        assertThat(read(file))
                .containsExactly(
                        new Source("1", " It sails.\r\n", "https://a.example", "1984", Times.end("2020"), null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"date", "published", "publised_at", "publishedOn"})
    void aMisspeltDateDoesNotLeaveASourceUndated(String key) throws IOException {
        Path file = write("s.jsonl", "{\"id\":1,\"text\":\"x\",\"" + key + "\":\"2030\"}");
        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("line 1", key, "did you mean \"published_at\"");
    }

    @Test
    void anIdThatTwoPathsShareIsRefusedNamingBoth() throws IOException {
        Path one = write("one/a.txt", "x");
        Path two = write("two/a.txt", "y");
        assertThatThrownBy(() -> read(one.getParent(), two.getParent()))
                .hasMessage(two + ": duplicate id \"a.txt\", first used at " + one);
    }

    @Test
    void aMissingOrEmptyPathIsRefused() {
        assertThatThrownBy(() -> read(folder.resolve("gone.pdf")))
                .isInstanceOf(Refusal.class)
                .hasMessageEndingWith("gone.pdf: no such file or folder");
        assertThatThrownBy(() -> read(Path.of(""))).hasMessage("sources: a path is empty");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    static List<Source> read(Path... paths) {
        return Inputs.of(List.of(), List.of(paths), NO_STDIN).sources();
    }
}
