package dev.sillok.input.files;

import com.google.common.io.MoreFiles;
import dev.sillok.text.documents.Decoding;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file holds, by its name or else by its first bytes. */
public enum FileType {
    JSON_LINES,
    JSON,
    CSV,
    MARKDOWN,
    TEXT,
    HTML,
    PDF,
    DOCX,
    /** A known format that there is no reader for. */
    UNREAD,
    UNKNOWN;

    private static final Pattern OPENS_JSON = Pattern.compile("\\s*+(?:\\{|\\[\\s*+[{\\]])");
    private static final Pattern OPENS_HTML = Pattern.compile(
            "(?i)\\s*+(?:<\\?xml[^>]*+>\\s*+|<!--[^>]*+>\\s*+)*+<(?:!doctype html|html|head|body|article|main|p|h1)[\\s>]");
    private static final Pattern OPENS_CSV = Pattern.compile(
            "(?i)\\s*+(?=[^\\r\\n]*[,;\\t])(?:\"?[\\w ]{0,30}\"?[,;\\t]){0,30} ?\"?text\"?[,;\\t\\r\\n]");

    public static FileType of(Path file) {
        return switch (MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT)) {
            case "jsonl", "ndjson" -> JSON_LINES;
            case "json" -> JSON;
            case "csv", "tsv" -> CSV;
            case "md", "markdown", "mdx" -> MARKDOWN;
            case "txt", "text" -> TEXT;
            case "html", "htm", "xhtml" -> HTML;
            case "pdf" -> PDF;
            case "docx" -> DOCX;
            case "doc", "odt", "rtf", "xls", "xlsx", "ods", "ppt", "pptx", "epub", "ipynb", "xml", "tex" -> UNREAD;
            default -> UNKNOWN;
        };
    }

    /** Guesses from the first bytes, for a report or claims file with no known extension. */
    public static FileType opening(byte[] bytes) {
        String opening = Decoding.text(bytes).replaceFirst("^\uFEFF", "");
        if (opening.startsWith("%PDF-") || opening.startsWith("PK\3\4")) {
            return opening.startsWith("PK") ? DOCX : PDF;
        }
        if (OPENS_JSON.matcher(opening).lookingAt()) {
            return JSON;
        }
        if (OPENS_HTML.matcher(opening).lookingAt()) {
            return HTML;
        }
        return OPENS_CSV.matcher(opening).lookingAt() ? CSV : MARKDOWN;
    }

    public boolean isJson() {
        return this == JSON || this == JSON_LINES;
    }
}
