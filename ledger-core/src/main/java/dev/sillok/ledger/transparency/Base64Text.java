package dev.sillok.ledger.transparency;

import java.util.Base64;
import java.util.function.Function;

/** Standard, padded base64, in the one spelling that each value has. */
final class Base64Text {
    private Base64Text() {}

    static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    /** @param malformed turns the end of a sentence about the text into the error, which knows where the text was */
    static byte[] decode(String text, Function<String, Malformed> malformed) {
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw malformed.apply("is not base64");
        }
        // The JDK's decoder forgives missing padding and stray bits in the last digit.
        if (!encode(bytes).equals(text)) {
            throw malformed.apply("is not canonical, padded base64");
        }
        return bytes;
    }
}
