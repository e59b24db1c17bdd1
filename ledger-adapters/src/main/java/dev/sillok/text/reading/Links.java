package dev.sillok.text.reading;

import dev.sillok.text.ContentWords;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.documents.WrappedUrls;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the citations that carry their own address. */
final class Links {
    static final String DESTINATION =
            "\\((?<to>(?=\\s*+(?:<|https?:))(?:[^()]++|\\([^()]*+\\))*+|(?:[^()\\s]++|\\([^()\\s]*+\\))*+(?:\\s++\"[^\"()]*+\")?)\\)";
    private static final String TEXT = "\\[(?<text>(?:[^\\[\\]]++|\\[[^\\[\\]]*+])*+)]";

    private static final Pattern INLINE = Pattern.compile(TEXT + DESTINATION);
    private static final Pattern ANCHOR = Pattern.compile(
            "(?i)<a\\s(?>[^<>]*?href=)[\"'](?<to>[^\"'<>]*+)[\"'][^<>]*+>(?<text>(?:[^<]++|<(?!/?a\\b))*+)</a>");
    private static final String LETTER = "[^\\s\\p{Z}\\p{Cc}<>()\\[\\]\"“”|，。；、（）【】\\uE200]";
    private static final Pattern BARE = Pattern.compile(
            "(?i)<(?<enclosed>(?:https?|file):[^\\s<>]++)>|(?<![a-z\\d/@.])(?:https?:\\u2060*+/\\u2060*+/|file:/|www\\.|(?:doi: ?|(?:dx\\.)?doi\\.org/)(?=\\u2060*+10\\.))(?:"
                    + LETTER + "++|\\(" + LETTER + "*+\\))++");
    private static final Pattern TITLE = Pattern.compile("\\s[\"'].*");
    private static final Pattern NUMBER = Pattern.compile("[\\[\\\\^(\\s]*+(\\d{1,3})[\\]\\\\)\\s]*+");

    /** A link's text that is no part of its sentence. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?i)[\\[\\\\^(]*+(?:(?:source|ref|link|cite|citation)\\.? ?\\d{0,3}|[⁰¹²³⁴-⁹]++|https?://\\S++|[a-z\\d-]++\\.[a-z.]++ ?\\+\\d{1,2}|(?<=\\()(?-i:\\p{Lu})[^()]*+(?=\\))|[^\\p{L}\\p{N}]*+)[\\]\\\\)]*+");

    private Links() {}

    static void find(Markup markup, Bibliography bibliography) {
        markup.each(INLINE, link -> link(markup, link, bibliography));
        markup.each(ANCHOR, link -> link(markup, link, bibliography));
        markup.each(BARE, url -> {
            int end = url.group("enclosed") == null ? withoutPunctuation(url) : url.end();
            markup.cite(url.start(), end, List.of(new Reference(address(markup.kept(url.start(), end)), "", false)));
        });
    }

    private static void link(Markup markup, Matcher link, Bibliography bibliography) {
        String address = address(markup.kept(link.start("to"), link.end("to")));
        String text = markup.kept(link.start("text"), link.end("text"));
        Matcher number = NUMBER.matcher(text);
        boolean internal = address.isEmpty() || address.startsWith("#") || address.matches("(?is)(?:mailto|tel):.*");
        var references = List.of(new Reference(address, text, false));
        if (internal && number.matches()) {
            markup.cite(link.start(), link.end(), bibliography.numbered(number.group(1), markup.block.start()));
        } else if (internal) {
            markup.erase(link.start(), link.start("text"));
            markup.erase(link.end("text"), link.end());
        } else if (TOKEN.matcher(text).matches() || (number.matches() && !isFigure(markup.block.text(), link))) {
            markup.cite(link.start(), link.end(), references);
        } else {
            markup.link(link.start(), link.start("text"), link.end("text"), link.end(), references);
        }
    }

    /** In "carries [240](…) passengers" the number is what is claimed. */
    private static boolean isFigure(String text, Matcher link) {
        String before = text.substring(Math.max(0, link.start() - 12), link.start());
        String after = text.substring(link.end(), Math.min(text.length(), link.end() + 12));
        return link.group("text").matches("\\d+")
                && (before.matches(".*(?:\\p{Sc}|\\b(?:is|was|are|were|of|to|by|at) )")
                        || after.startsWith("%")
                        || (before.matches(".*\\p{L} |")
                                && after.matches(" \\p{Ll}.*")
                                && !ContentWords.isFunctionWord(
                                        Wording.words(after).get(0))));
    }

    private static int withoutPunctuation(Matcher url) {
        String written = url.group();
        int length = written.length();
        while (".,;:!?*_'’\\".indexOf(written.charAt(length - 1)) >= 0) {
            length--;
        }
        return url.start() + length;
    }

    /** Without its angle brackets, title and escapes, and with the scheme that it implies. */
    static String address(String written) {
        String bare = written.strip()
                .replace(String.valueOf(WrappedUrls.JOINER), "")
                .replaceFirst("(?i)^(?:doi: ?|(?:dx\\.)?doi\\.org/)", "https://doi.org/")
                .replaceFirst("(?i)^www\\.", "https://www.");
        return TITLE.matcher(bare)
                .replaceFirst("")
                .strip()
                .replaceAll("^<|>$", "")
                .replaceAll("\\\\(\\p{Punct})", "$1")
                .replace("&amp;", "&");
    }

    /** Whether it is a web address that has a host. */
    static boolean isPage(String address) {
        return address.matches("(?is)https?://[^/?#].*");
    }

    /** Every URL in a text. */
    static Stream<String> in(String text) {
        return BARE.matcher(text).results().map(url -> address(url.group().replaceFirst("[.,;:]$", "")));
    }
}
