package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Bytes;
import dev.sillok.snapshot.Unreadable.State;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a document is said to be, by its name and by its server. Its first bytes outrank both. */
record Label(String name, @Nullable String contentType) {
    enum Format {
        TEXT,
        HTML,
        PDF,
        DOCX,
        XLSX,
        CSV,
        JSON
    }

    private static final int HEAD_BYTES = 1024;
    private static final Pattern CHARSET = Pattern.compile("(?i)charset=[\"']?([a-z\\d][\\w.:-]*+)");
    private static final Pattern PAGE = Pattern.compile(
            "(?is)(?:\u00EF\u00BB\u00BF)?\\s*+(?:(?:<\\?xml[^>]*+>|<!--.*?-->)\\s*+)*+<(?:!doctype html|html|head|body)[\\s>]");

    /** Their bytes may well be UTF-8, but their markup would be taken for what the source says. */
    private static final Set<String> NOT_READ =
            Set.of("mhtml mht xml svg rtf eml epub ipynb doc odt xls xlsb ods ppt pptx odp zip".split(" "));

    /** A word of a server's type, and the usual extension for it. The first that fits counts. */
    private static final ImmutableMap<String, String> TYPES = ImmutableMap.of(
            "html", "html",
            "pdf", "pdf",
            "wordprocessingml", "docx",
            "spreadsheetml", "xlsx",
            "csv", "csv",
            "tab-separated", "tsv",
            "json", "json",
            "xml", "xml",
            "rtf", "rtf");

    Format format(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), ISO_8859_1);
        String kind = kind();
        if (bytes.length == 0) {
            return Format.TEXT;
        } else if (head.startsWith("%PDF-")) {
            return Format.PDF;
        } else if (PAGE.matcher(head).lookingAt() && !kind.equals("md")) {
            return Format.HTML;
        } else if (NOT_READ.contains(kind)) {
            throw new Unfit(State.UNSUPPORTED, ".%s files are not read; save it as PDF or text".formatted(kind));
        } else if (head.startsWith("PK\3\4") && !kind.startsWith("doc")) {
            boolean workbook = kind.startsWith("xls") || Bytes.indexOf(bytes, "xl/workbook".getBytes(ISO_8859_1)) >= 0;
            return workbook ? Format.XLSX : Format.DOCX;
        }
        return switch (kind) {
            case "pdf" -> Format.PDF;
            case "docx", "docm" -> Format.DOCX;
            case "html", "htm", "xhtml" -> Format.HTML;
            case "xlsx", "xlsm" -> Format.XLSX;
            case "csv", "tsv", "tab", "psv" -> Format.CSV;
            case "json", "jsonl", "ndjson", "geojson", "jsonld" -> Format.JSON;
            default -> Format.TEXT;
        };
    }

    @Nullable
    Charset charset() {
        Matcher named = CHARSET.matcher(Objects.requireNonNullElse(contentType, ""));
        return named.find() && Charset.isSupported(named.group(1)) ? Charset.forName(named.group(1)) : null;
    }

    /** The usual extension for the server's type, or else the name's own. */
    private String kind() {
        String type = Objects.requireNonNullElse(contentType, "").toLowerCase(Locale.ROOT);
        String own =
                name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
        // Code hosts serve every data file as plain text.
        if (type.contains("text/plain") && !own.matches("[ct]sv|(?:nd)?jsonl?")) {
            return "txt";
        }
        return TYPES.entrySet().stream()
                .filter(known -> type.contains(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(own);
    }
}
