package dev.sillok.text.documents;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jsoup.nodes.Element;

/** Shows a workbook's numbers as their cells do. */
final class NumberFormats {
    /** Excel takes no longer one. */
    private static final int MAX_FORMAT = 255;

    private static final String LITERAL = "\"[^\"]*+\"|\\\\.|[_*].|\\[[^\\]]*+]";
    private static final Pattern LITERALS = Pattern.compile(LITERAL);
    private static final Pattern SECTION = Pattern.compile("(?:" + LITERAL + "|[^;])*+;");
    private static final Pattern PIECE = Pattern.compile(
            "\"([^\"]*+)\"|\\\\(.)|\\[\\$([^\\]-]*+)[^\\]]*+]|\\[[^\\]]*+]|([_*].)|([#0?.][#0?.,]*+|(?i:General))|(.)");
    private static final Pattern SHORT_DATE =
            Pattern.compile("(?i)(?<![md])(?:m{1,2}\\W++d{1,2}|d{1,2}\\W++m{1,2})\\W++y++");

    private final DataFormatter formatter = new DataFormatter(Locale.US);
    private final Map<Integer, String> formats = new HashMap<>();
    private final boolean from1904;

    NumberFormats(Element styles, boolean from1904) {
        this.from1904 = from1904;
        styles.select("numFmts > numFmt")
                .forEach(format -> formats.put(Integer.valueOf(format.attr("numFmtId")), format.attr("formatCode")));
        formats.values().forEach(format -> Unfit.past(format.length(), MAX_FORMAT, "characters in a number format"));
    }

    /** Empty if the format hides it. */
    String show(String stored, int id) {
        double value = Double.parseDouble(stored);
        String format = formats.getOrDefault(id, BuiltinFormats.getBuiltinFormat(id));
        if (format == null || format.startsWith("reserved") || format.isEmpty() || format.equals("@")) {
            // The formats that have no code of their own are East Asian dates.
            format = (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "yyyy-mm-dd" : "General";
        }
        if (format.equals("General")) {
            return general(value);
        } else if (DateUtil.isADateFormat(id, format)) {
            // Nobody could tell 03/04/24 from 04/03/24 later.
            String plain = SHORT_DATE.matcher(format).replaceFirst("yyyy-mm-dd");
            return formatter.formatRawCellContents(value, id, plain, from1904);
        }
        String bare = LITERALS.matcher(format).replaceAll("");
        return bare.matches("(?is).*(?:/|e[+-]|[#0?][^#0?.,;]++[#0?]).*")
                        || format.matches(".*(?:\\[[<>=]|[#0?](?:\\\\.)++[#0?]).*")
                ? formatter.formatRawCellContents(value, id, format, from1904).strip()
                : decimal(value, format);
    }

    private static String general(double value) {
        BigDecimal shown = new BigDecimal(Double.toString(value), new MathContext(15)).stripTrailingZeros();
        return Math.abs(shown.scale()) < 30 ? shown.toPlainString() : shown.toString();
    }

    /** POI loses the scale of {@code 0.0,,"m"} and takes a quoted % for a percentage, so it gets the digits alone. */
    private String decimal(double value, String format) {
        var sections =
                SECTION.matcher(format + ";").results().map(MatchResult::group).toList();
        int chosen = value < 0 && sections.size() > 1 ? 1 : value == 0 && sections.size() > 2 ? 2 : 0;
        String section = sections.get(chosen).substring(0, sections.get(chosen).length() - 1);
        String bare = LITERALS.matcher(section).replaceAll("");
        BigDecimal size = BigDecimal.valueOf(Math.abs(value)).movePointRight(bare.contains("%") ? 2 : 0);
        var shown = new StringBuilder();
        for (Matcher piece = PIECE.matcher(section); piece.find(); ) {
            if (piece.group(5) != null) {
                shown.append(digits(size, piece.group(5)));
            } else {
                Stream.of(1, 2, 3, 6).map(piece::group).filter(Objects::nonNull).forEach(shown::append);
            }
        }
        String words = shown.toString().strip();
        // A negative number may be told by its colour alone.
        boolean signed = chosen == 1 && words.matches("(?s).*[-−–(▼].*");
        return value < 0 && !signed && words.matches("(?s).*[1-9].*") ? "-" + words : words;
    }

    private String digits(BigDecimal size, String placeholders) {
        if (placeholders.equalsIgnoreCase("General")) {
            return general(size.doubleValue());
        }
        String pattern = placeholders.replaceAll(",++(?=\\.|$)", "");
        double scaled = size.movePointLeft(3 * (placeholders.length() - pattern.length()))
                .doubleValue();
        return pattern.matches("[?.]*+") && scaled == 0
                ? ""
                : formatter.formatRawCellContents(scaled, -1, pattern.replace('?', '#'));
    }
}
