package dev.sillok.text.documents;

import java.util.regex.Pattern;

/** Spells raised text so that it cannot join the figure before it: a power as 10⁵, and a note's number as [5]. */
public final class Superscripts {
    private static final String FLAT = "0123456789-−–+";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺";
    private static final Pattern INTEGER = Pattern.compile("[-−–+]?\\d{1,3}");
    private static final Pattern NOTES = Pattern.compile(",?\\d{1,3}(?:[,–-] ?\\d{1,3}){0,30},?");

    /** A long number, such as a year, has a note and not a power. */
    private static final Pattern BASE = Pattern.compile("(?:^|\\s|(?<![\\d,.])\\d\\d?)$");

    private static final Pattern UNIT = Pattern.compile("(?<![\\p{L}'’])(?:[kcdmµμn]m|ft|mi|yd|\\p{L})$");

    /** On the line it would be a unit or a scale, as in 5m. The letters of ordinals are not among these. */
    private static final Pattern LETTER = Pattern.compile("[b-df-np-z]");

    private Superscripts() {}

    public static String raised(String flat) {
        return translate(flat, FLAT, RAISED);
    }

    /** Some writers part raised numbers with a mark that looks like a raised comma. */
    public static String lowered(String raised) {
        return translate(raised, RAISED + "˒", FLAT + ",");
    }

    private static String translate(String text, String from, String to) {
        var changed = new StringBuilder();
        text.chars().forEach(c -> changed.append(from.indexOf(c) < 0 ? (char) c : to.charAt(from.indexOf(c))));
        return changed.toString();
    }

    /** @param linked whether it leads somewhere, as only a note's mark does */
    static String spell(String before, String written, boolean linked) {
        String raised = written.strip();
        if (INTEGER.matcher(raised).matches() && !linked && isPower(before, raised)) {
            return written.replace(raised, raised(raised));
        }
        if (NOTES.matcher(raised).matches()) {
            return written.replace(raised, "[" + raised.replaceAll("^,|,$", "") + "]");
        }
        if (raised.equals(",") && before.endsWith("]")) {
            return "";
        }
        boolean joins = !raised.isEmpty()
                && (FLAT.indexOf(raised.charAt(0)) >= 0
                        || (LETTER.matcher(raised).matches() && before.matches("(?s).*\\d")));
        return joins ? "^" + written : written;
    }

    private static boolean isPower(String before, String raised) {
        return !Character.isDigit(raised.charAt(0))
                || BASE.matcher(before).find()
                || ((raised.equals("2") || raised.equals("3"))
                        && UNIT.matcher(before).find());
    }
}
