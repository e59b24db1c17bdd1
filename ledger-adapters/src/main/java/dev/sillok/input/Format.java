package dev.sillok.input;

import java.nio.file.Path;
import java.util.Locale;

/** What a source file holds, going by its name. */
enum Format {
    JSON_LINES,
    JSON,
    MARKDOWN,
    /** Formats whose bytes may well be UTF-8, but whose markup would be taken for what the source says. */
    NOT_READ,
    TEXT;

    static Format of(Path file) {
        return switch (extension(file)) {
            case "jsonl", "ndjson" -> JSON_LINES;
            case "json" -> JSON;
            case "md", "markdown", "mdx" -> MARKDOWN;
            case "pdf", "html", "htm", "xhtml", "mhtml", "xml", "svg", "rtf", "eml", "epub", "ipynb" -> NOT_READ;
            case "doc", "docx", "odt", "xls", "xlsx", "ods", "ppt", "pptx", "odp" -> NOT_READ;
            default -> TEXT;
        };
    }

    static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
