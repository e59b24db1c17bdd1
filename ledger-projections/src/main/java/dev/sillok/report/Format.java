package dev.sillok.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.output.JsonOutput;

/** The forms in which a report is written. A run issues them all, so that each can be replayed to the byte. */
public enum Format {
    TEXT,
    JSON,
    MD;

    public byte[] render(Report report) {
        return switch (this) {
            case TEXT -> TextReport.render(report).getBytes(UTF_8);
            case JSON -> JsonOutput.pretty(report).getBytes(UTF_8);
            case MD -> MarkdownReport.render(report).getBytes(UTF_8);
        };
    }
}
