package dev.sillok.input.values;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks that a text can be recorded: not too long, not binary, and valid Unicode. */
public final class TextChecks {
    private static final Pattern INVISIBLE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]*+");

    private TextChecks() {}

    /** Unlike {@link String#isBlank}, this counts a byte order mark and a no-break space as nothing. */
    public static boolean isEmpty(String text) {
        return text.isEmpty()
                || (!Character.isLetterOrDigit(text.charAt(0))
                        && INVISIBLE.matcher(text).matches());
    }

    /** Why the text cannot be kept as it is. A lone surrogate has no UTF-8 form, and a NUL marks binary data. */
    public static Optional<String> fault(String text, int maxCharacters) {
        if (text.codePointCount(0, text.length()) > maxCharacters) {
            return Optional.of(Limits.past(maxCharacters, "characters"));
        }
        if (text.indexOf('\0') >= 0) {
            return Optional.of("holds a NUL character, so it is binary, not text");
        }
        if (hasLoneSurrogate(text)) {
            return Optional.of("holds a lone surrogate, which is half of a character");
        }
        return Optional.empty();
    }

    private static boolean hasLoneSurrogate(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isSurrogate(text.charAt(at)) && !Character.isSupplementaryCodePoint(text.codePointAt(at++))) {
                return true;
            }
        }
        return false;
    }

    public static String checked(String text, int maxCharacters, InputPlace place) {
        fault(text, maxCharacters).ifPresent(why -> {
            throw place.refuse(why);
        });
        return text;
    }
}
