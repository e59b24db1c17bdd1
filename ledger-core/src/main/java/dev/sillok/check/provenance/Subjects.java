package dev.sillok.check.provenance;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Months;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a record that says it is "for" some other thing than the one at issue: another site, batch or experiment. */
final class Subjects {
    private static final Pattern FOR = Pattern.compile("(?i)\\b(?:records?|report|log|data|dataset|results|certificate)"
            + " for ((?:(?!(?:has|have|is|are|was|were)\\b)[\\p{L}\\d-]{1,30}+ ?){1,4})");
    /** "Site B", where the letter is all that sets it apart. */
    private static final Pattern LETTERED = Pattern.compile("\\p{L}++ \\p{Lu}\\d*+\\b");

    private static final Pattern PERIOD =
            Pattern.compile("(?i)\\b(?:\\d{4}|week|month|quarter|year|\\p{L}*day|" + Months.NAMES + ")\\b");

    private Subjects() {}

    /** @param known the words of the claim, and of the sources that are about it */
    static boolean isForAnother(String heading, String known) {
        Matcher subject = FOR.matcher(heading);
        if (!subject.find() || PERIOD.matcher(subject.group(1)).find()) {
            return false;
        }
        Matcher lettered = LETTERED.matcher(subject.group(1));
        return lettered.find()
                ? !Pattern.compile("(?iu)" + lettered.group() + "\\b")
                        .matcher(known)
                        .find()
                : Collections.disjoint(ContentWords.stems(subject.group(1)), ContentWords.stems(known));
    }
}
