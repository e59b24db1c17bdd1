package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.report.output.Escapes;
import java.util.List;
import java.util.stream.Stream;

/** A titled part of a report, in plain words, which each format escapes and lays out in its own way. */
public record Section(String title, List<Entry> entries) {
    /** Of lines with nothing under them. */
    public static Section of(String title, Stream<String> lines) {
        return new Section(title, Entry.all(lines));
    }

    /** A line, and the lines that hang under it. */
    public record Entry(String head, List<Entry> under) {
        Entry(String head) {
            this(head, List.of());
        }

        public static List<Entry> all(Stream<String> heads) {
            return heads.map(Entry::new).toList();
        }

        public String text(int depth) {
            return "  ".repeat(depth) + (depth > 1 || under.isEmpty() ? "- " : "") + Escapes.terminal(head) + "\n"
                    + under.stream().map(entry -> entry.text(depth + 1)).collect(joining())
                    + (depth == 1 && !under.isEmpty() ? "\n" : "");
        }

        public String markdown(int depth) {
            String rest = under.stream().map(entry -> entry.markdown(depth + 1)).collect(joining());
            return depth == 1 && !under.isEmpty()
                    ? "### " + Escapes.markdown(head) + "\n\n" + rest + "\n"
                    : "  ".repeat(Math.max(0, depth - 2)) + "- " + Escapes.markdown(head) + "\n" + rest;
        }
    }

    /** Without a final line break. */
    public String text() {
        return (title + "\n" + entries.stream().map(entry -> entry.text(1)).collect(joining())).stripTrailing();
    }

    public String markdown() {
        return ("## " + title + "\n\n"
                        + entries.stream().map(entry -> entry.markdown(1)).collect(joining()))
                .stripTrailing();
    }
}
