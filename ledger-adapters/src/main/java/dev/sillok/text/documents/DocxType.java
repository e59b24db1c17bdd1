package dev.sillok.text.documents;

import dev.sillok.snapshot.LeftOut;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** How the runs of a Word file are set, by their own properties, by their styles and by the file's defaults. */
final class DocxType {
    /**
     * @param lift above zero if it is raised, and below if it is lowered
     * @param ascii the font of its ASCII characters
     * @param other the font of the rest
     */
    record Setting(@Nullable LeftOut unseen, int lift, String ascii, String other) {
        String read(String written) {
            if (ascii.equals(other)) {
                return SymbolFonts.read(ascii, written);
            }
            var seen = new StringBuilder();
            for (String part : written.split("(?<=\\p{ASCII})(?=\\P{ASCII})|(?<=\\P{ASCII})(?=\\p{ASCII})", -1)) {
                boolean plain = part.isEmpty() || part.charAt(0) < 0x80;
                boolean sign = !plain && part.charAt(0) >= '\uF000' && !SymbolFonts.isSymbolic(other);
                seen.append(SymbolFonts.read(plain || sign ? ascii : other, part));
            }
            return seen.toString();
        }
    }

    /** In half points. A smaller shift only lines a sign up with its neighbours. */
    private static final int SHIFT = 4;

    private final DocxStyles styles;
    private final OfficeParts parts;
    private @Nullable Element theme;

    /** Whether a part has a page colour, or a picture that words may lie on. */
    private final Map<Element, Boolean> backdrops = new HashMap<>();

    DocxType(OfficeParts parts, DocxStyles styles) {
        this.parts = parts;
        this.styles = styles;
    }

    Setting of(Element run) {
        List<List<Element>> levels = styles.ofRun(run);
        var all = new ArrayList<Element>();
        // A run in an equation has two sets of properties.
        run.children().stream().filter(child -> child.tagName().equals("rPr")).forEach(all::add);
        List<Element> own = List.copyOf(all);
        levels.forEach(all::addAll);
        all.addAll(styles.defaults());
        LeftOut unseen = null;
        if (isToggled("vanish", own, levels) || isInvisible(run, all)) {
            unseen = LeftOut.HIDDEN;
        } else if (isToggled("strike", own, levels) || flag(all, "dstrike").orElse(false)) {
            unseen = LeftOut.STRUCK;
        }
        return new Setting(unseen, lift(all), font(all, "ascii"), font(all, "hAnsi"));
    }

    /** Too small to see, or white where nothing can be behind it. */
    private boolean isInvisible(Element run, List<Element> properties) {
        if (value(properties, "sz")
                .filter(size -> size.equals("1") || size.equals("2"))
                .isPresent()) {
            return true;
        }
        return value(properties, "color").filter("FFFFFF"::equalsIgnoreCase).isPresent()
                && value(properties, "shd")
                        .or(() -> value(properties, "highlight"))
                        .isEmpty()
                && !styles.mayBeShaded(run)
                && !backdrops.computeIfAbsent(run.root(), part -> part.selectFirst("background, anchor, pict") != null);
    }

    /** A run's own word is final. Each kind of style that sets the property turns it over, so two cancel out. */
    private boolean isToggled(String name, List<Element> own, List<List<Element>> levels) {
        return flag(own, name).orElseGet(() -> {
            boolean on = false;
            for (List<Element> level : levels) {
                on ^= flag(level, name).orElse(false);
            }
            return on || flag(styles.defaults(), name).orElse(false);
        });
    }

    private static Optional<Boolean> flag(List<Element> properties, String name) {
        return value(properties, name).map(value -> !value.matches("0|false|off"));
    }

    private static Optional<String> value(List<Element> properties, String name) {
        for (Element holder : properties) {
            Optional<String> value = OfficeParts.value(holder, name);
            if (value.isPresent()) {
                return value;
            }
        }
        return Optional.empty();
    }

    private static int lift(List<Element> properties) {
        return switch (value(properties, "vertAlign").orElse("")) {
            case "superscript" -> 1;
            case "subscript" -> -1;
            default ->
                value(properties, "position")
                        .filter(shift -> shift.matches("-?\\d{1,4}"))
                        .map(shift -> Integer.parseInt(shift) / SHIFT)
                        .orElse(0);
        };
    }

    private String font(List<Element> properties, String range) {
        for (Element holder : properties) {
            Element fonts = OfficeParts.find(holder, "rFonts").orElse(null);
            if (fonts != null && fonts.hasAttr(range + "Theme")) {
                return themed(fonts.attr(range + "Theme").startsWith("major") ? "majorFont" : "minorFont");
            } else if (fonts != null && fonts.hasAttr(range)) {
                return fonts.attr(range);
            }
        }
        return "";
    }

    private String themed(String role) {
        if (theme == null) {
            theme = parts.get("word/theme/theme1.xml");
        }
        return OfficeParts.find(theme, "theme", "themeElements", "fontScheme", role, "latin")
                .map(font -> font.attr("typeface"))
                .orElse("");
    }
}
