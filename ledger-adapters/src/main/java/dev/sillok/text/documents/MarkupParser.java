package dev.sillok.text.documents;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Parses HTML or XML that is small enough to hold as a tree. */
final class MarkupParser {

    private MarkupParser() {}

    /** @param charset null to go by what the bytes declare */
    static Document parse(byte[] bytes, @Nullable Charset charset, String baseUrl, Parser parser, int maxTags) {
        int tags = 0;
        for (byte letter : bytes) {
            tags += letter == '<' ? 1 : 0;
        }
        Unfit.past(tags, maxTags, "tags");
        try {
            return Jsoup.parse(
                    new ByteArrayInputStream(bytes), charset == null ? null : charset.name(), baseUrl, parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
