package dev.sillok.record.coherence;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** When two names are spelt the same. Anything beyond typography is an identity decision, and takes a merge. */
public final class Labels {
    private static final Pattern RAISED = Pattern.compile("[⁰¹²³⁴-⁹⁻]+");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

    private Labels() {}

    /** A name without its letter case, spacing, Unicode form and final full stop. */
    public static String key(String name) {
        String plain = isPlain(name) ? name : typographyRemoved(name);
        String key = plain.strip().toLowerCase(Locale.ROOT);
        return key.length() > 1 && key.endsWith(".") ? key.substring(0, key.length() - 1) : key;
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
        // NFKC alone would make 105 of 10⁵.
        String composed = Normalizer.normalize(RAISED.matcher(name).replaceAll("^$0"), Normalizer.Form.NFKC);
        return SPACE.matcher(composed).replaceAll(" ").replace('’', '\'').replace('−', '-');
    }
}
