package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.apache.pdfbox.pdmodel.font.encoding.Encoding;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.apache.pdfbox.pdmodel.font.encoding.ZapfDingbatsEncoding;
import org.jspecify.annotations.Nullable;

/** What a reader sees of text in a font that draws other signs than its letters: an m in Symbol is µ. */
final class SymbolFonts {
    static final String UNREAD = MathMl.UNREAD;

    /** Windows keeps such a font's signs here, each at its one-byte code. */
    private static final int PRIVATE = 0xF000;

    /** The boxes, ticks, bullets and arrows of the picture fonts: each code, and then what it draws. */
    private static final Map<String, String> PICTURES = Map.of(
            "wingdings", "o☐p☐q☐r☐¨☐x☒ý☒þ☑û✗ü✓l●n■§▪\u009F•¡○v•w•u•Ø•à→ß←á↑â↓è→ç←é↑ê↓«★",
            "wingdings2", "O✗P✓Q☒R☑S☒T☒£☐*☐\u0097●¢■",
            "wingdings3", "p▲q▼u•}•",
            "webdings", "a✓c☐r✗=●<■",
            "mtextra", "");

    /** Adobe's font, and those that systems put in its place. */
    private static final Set<String> SYMBOL =
            Set.of("symbol symbolmt symbolps symbolstd symbolneu standardsymbolsps standardsyml".split(" "));

    private static final CharMatcher STYLE = CharMatcher.anyOf(",-");

    private SymbolFonts() {}

    /** Any private-use character that is left becomes U+FFFD, as only its font knows what it is. */
    static String read(String font, String text) {
        IntFunction<@Nullable String> signs = signs(font);
        if (signs == null && text.chars().allMatch(unit -> unit < Character.MIN_SURROGATE)) {
            return text;
        }
        var seen = new StringBuilder();
        text.codePoints().forEach(letter -> {
            int code = (letter & ~0xFF) == PRIVATE ? letter - PRIVATE : letter;
            String sign =
                    signs == null || code > 0xFF ? Character.toString(letter) : code <= ' ' ? " " : signs.apply(code);
            boolean known = sign != null && Character.getType(sign.codePointAt(0)) != Character.PRIVATE_USE;
            seen.append(known ? sign : UNREAD);
        });
        return seen.toString();
    }

    /** LibreOffice draws Symbol and Wingdings with one font of its own. Only the latter has signs at these codes. */
    static String readInPdf(String font, String text) {
        return read(
                font.endsWith("OpenSymbol") && text.matches("[\uF0A7\uF0A8\uF0FB-\uF0FE]") ? "Wingdings" : font, text);
    }

    static boolean isSymbolic(String font) {
        return signs(font) != null;
    }

    private static @Nullable IntFunction<@Nullable String> signs(String font) {
        // A PDF puts the tag of its subset before the name, and the style after it.
        String name =
                font.substring(font.indexOf('+') + 1).toLowerCase(Locale.ROOT).replace(" ", "");
        int style = STYLE.indexIn(name);
        name = style < 0 ? name : name.substring(0, style);
        if (SYMBOL.contains(name)) {
            return SymbolFonts::symbol;
        } else if (name.contains("zapfdingbats") || name.equals("d050000l")) {
            return code -> named(ZapfDingbatsEncoding.INSTANCE, GlyphList.getZapfDingbats(), code);
        }
        String pictures = PICTURES.get(name);
        return pictures == null ? null : code -> picture(pictures, code);
    }

    private static @Nullable String picture(String pictures, int code) {
        int at = pictures.indexOf(code);
        return at < 0 ? null : pictures.substring(at + 1, at + 2);
    }

    private static @Nullable String symbol(int code) {
        // Adobe's list has private characters for the marks, and mathematical signs for two Greek letters.
        int at = "DW\u00A4\u00D2\u00D3\u00D4\u00E2\u00E3\u00E4".indexOf(code);
        return at < 0
                ? named(SymbolEncoding.INSTANCE, GlyphList.getAdobeGlyphList(), code)
                : "ΔΩ/®©™®©™".substring(at, at + 1);
    }

    private static @Nullable String named(Encoding encoding, GlyphList names, int code) {
        return names.toUnicode(encoding.getName(code));
    }
}
