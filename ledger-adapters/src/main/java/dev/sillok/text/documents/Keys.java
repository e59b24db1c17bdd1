package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Spells a program's names as words: {@code outdoorSeating} and {@code outdoor_seating} are "outdoor seating". */
final class Keys {
    private static final Pattern JOINTS = Pattern.compile("[_\\s]++|(?<=\\p{L}{2})[.-](?=\\p{L}{2})");
    private static final Pattern HUMPS =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=[\\p{Lu}\\d])(?=\\p{Lu}\\p{Ll}{2})|(?<=\\p{Ll}{3})(?=\\d)");
    private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{Ll}++");

    private Keys() {}

    static String inWords(String key) {
        if (key.contains(" ")) {
            return key.strip();
        }
        var words = new ArrayList<String>();
        JOINTS.splitAsStream(key).filter(part -> !part.isEmpty()).forEach(part -> words.addAll(humps(part)));
        return String.join(" ", words);
    }

    static String capitalised(String words) {
        boolean plain = words.matches("(?s)\\p{Ll}{2}.*");
        return plain ? words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1) : words;
    }

    private static List<String> humps(String part) {
        var words = new ArrayList<String>();
        for (String hump : HUMPS.split(part, -1)) {
            String last = words.isEmpty() ? "" : words.get(words.size() - 1);
            // The capitals in kWh, mW and WiFi are their spelling.
            if (last.length() == 1 || (hump.length() <= 2 && last.matches("\\p{Lu}\\p{Ll}"))) {
                words.set(words.size() - 1, last + hump);
            } else {
                words.add(hump);
            }
        }
        if (words.size() > 1) {
            words.replaceAll(word -> CAPITALISED.matcher(word).matches() ? word.toLowerCase(Locale.ROOT) : word);
        }
        return words;
    }
}
