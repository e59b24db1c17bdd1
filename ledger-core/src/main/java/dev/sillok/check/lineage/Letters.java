package dev.sillok.check.lineage;

import java.text.Normalizer;
import java.util.Arrays;

/** What a word is made of, in any script, and which spellings of a letter count as one. */
final class Letters {
    /** What a word weighs. A letter of a script without spaces weighs its usual part of one. */
    static final int WORD = 4;

    private static final int OTHER = -1;
    /** An accent, a vowel point or a soft hyphen: part of its word, and left out of the hash. */
    private static final int SILENT = 0;

    /** Latin, Greek, Cyrillic, Hebrew and Arabic letters, each as its bare small form. */
    private static final int[] BARE = new int[0x700];

    static {
        Arrays.setAll(BARE, Letters::bare);
    }

    private Letters() {}

    static boolean startsWord(int letter) {
        return letter < BARE.length ? BARE[letter] > SILENT : Character.isLetterOrDigit(letter);
    }

    static boolean continuesWord(int letter) {
        if (letter < BARE.length) {
            return BARE[letter] != OTHER;
        }
        return (Character.isLetterOrDigit(letter) || isMark(letter)) && weight(letter) == WORD;
    }

    /** The hash of a word, with one more letter. */
    static int extend(int hash, int letter) {
        int bare = letter < BARE.length ? BARE[letter] : Character.toLowerCase(letter);
        return bare == SILENT ? hash : mix(hash, bare);
    }

    /** The bare form of a letter of the commonest scripts; not above zero for anything else. */
    static int common(char unit) {
        return unit < BARE.length ? BARE[unit] : OTHER;
    }

    static int mix(int hash, int bare) {
        return (hash + bare) * 0x01000193;
    }

    static int weight(int letter) {
        if (letter < 0xE00) {
            return WORD;
        }
        return switch (Character.UnicodeScript.of(letter)) {
            case HAN, HIRAGANA, KATAKANA -> WORD / 2;
            case THAI, LAO, KHMER, MYANMAR -> WORD / 4;
            default -> WORD;
        };
    }

    private static int bare(int letter) {
        if (isMark(letter) || letter == '\u00AD' || letter == '\u0640') {
            return SILENT;
        }
        if (!Character.isLetterOrDigit(letter)) {
            return OTHER;
        }
        int base = Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFD)
                .codePointAt(0);
        // Arabic, Persian and Urdu keyboards give different code points for kaf, yeh and heh.
        int variant = "\u06A9\u06CC\u0649\u06C1".indexOf(base);
        return variant >= 0 ? "\u0643\u064A\u064A\u0647".charAt(variant) : Character.toLowerCase(base);
    }

    private static boolean isMark(int letter) {
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }
}
