package dev.sillok.input;

import java.nio.file.Path;
import java.util.Locale;

/** What a source file holds, going by its name. */
enum Format {
    JSON_LINES,
    JSON,
    MARKDOWN,
    DOCUMENT;

    static Format of(Path file) {
        return switch (extension(file)) {
            case "jsonl", "ndjson" -> JSON_LINES;
            case "json" -> JSON;
            case "md", "markdown", "mdx" -> MARKDOWN;
            default -> DOCUMENT;
        };
    }

    static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
