package dev.sillok.text;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Times of day. A judge does not see that 21:00 is 9 pm. */
public final class Clock {
    private static final String HALF = " ?(?i:[ap]\\.?m)\\b";
    private static final Pattern TWELVE_HOURS = Pattern.compile("\\d" + HALF);

    /** A timestamp, with its seconds, is no time that anyone would claim. */
    private static final Pattern TIME =
            Pattern.compile("(?<![\\w:.])([01]?\\d|2[0-4]):([0-5]\\d|0)(?!\\w|:\\d|" + HALF + ")");

    private Clock() {}

    public static boolean hasTwelveHours(String text) {
        return TWELVE_HOURS.matcher(text).find();
    }

    /** "7:30" may be in the evening, unless its text also has a time that only the longer clock has. */
    public static boolean hasTwentyFourHours(String text) {
        return TIME.matcher(text).results().mapToInt(Clock::hour).anyMatch(hour -> hour == 0 || hour > 12);
    }

    /** The text with each time that has no am or pm taken as of the 24-hour clock. */
    public static String inTwelveHours(String text) {
        return TIME.matcher(text).replaceAll(time -> {
            int hour = hour(time) % 24;
            String minutes = Integer.parseInt(time.group(2)) == 0 ? "" : ":" + time.group(2);
            return ((hour + 11) % 12 + 1) + minutes + (hour < 12 ? " AM" : " PM");
        });
    }

    private static int hour(MatchResult time) {
        return Integer.parseInt(time.group(1));
    }
}
