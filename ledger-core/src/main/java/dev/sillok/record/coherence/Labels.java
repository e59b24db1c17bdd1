package dev.sillok.record.coherence;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When two names are spelt the same. Anything beyond typography is an identity decision, and takes a merge. */
public final class Labels {
    private static final Pattern RAISED = Pattern.compile("[⁰¹²³⁴-⁹⁻]+");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

    private static final Pattern MIXED = Pattern.compile("(?<=\\d)[¼-¾⅐-⅞]");

    /** After a number, the units that lower case would turn into others: 5 mW is not 5 MW, nor 5 Mb 5 MB. */
    private static final Pattern CASED_UNIT = Pattern.compile(
            "(?<=\\d|\\d[ -]|/)" + "(?:m(?:Wh?|Hz|J|V|Ω|Pa)|[mμun]M|M[gLl]|[KMGT]b|[kMG]Bps|Bps)(?!\\p{L})");

    private Labels() {}

    /** A name without its letter case, spacing, Unicode form and final full stop. A unit keeps a case that matters. */
    public static String key(String name) {
        String plain = plain(name);
        String key = plain.toLowerCase(Locale.ROOT);
        if (key.equals(plain) || !hasDigit(plain)) {
            return key;
        }
        var cased = new StringBuilder();
        int done = 0;
        for (Matcher unit = CASED_UNIT.matcher(plain); unit.find(); done = unit.end()) {
            cased.append(plain.substring(done, unit.start()).toLowerCase(Locale.ROOT))
                    .append(unit.group());
        }
        return cased.append(plain.substring(done).toLowerCase(Locale.ROOT)).toString();
    }

    /** The same, in its own letter case. */
    public static String plain(String name) {
        String plain = (isPlain(name) ? name : typographyRemoved(name)).strip();
        return plain.length() > 1 && plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain;
    }

    private static boolean hasDigit(String name) {
        return name.chars().anyMatch(Character::isDigit);
    }

    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < ' ' || name.charAt(i) > '~') {
                return false;
            }
        }
        return !name.contains("  ");
    }

    private static String typographyRemoved(String name) {
        // NFKC alone would make 105 of 10⁵, and 11⁄2 of 1½.
        String parted = MIXED.matcher(RAISED.matcher(name).replaceAll("^$0")).replaceAll(" $0");
        String composed = Normalizer.normalize(parted, Normalizer.Form.NFKC);
        return SPACE.matcher(composed).replaceAll(" ").replace('’', '\'').replace('−', '-');
    }
}
