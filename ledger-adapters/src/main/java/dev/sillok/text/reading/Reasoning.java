package dev.sillok.text.reading;

import dev.sillok.record.manuscript.Skip;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a model thought before it replied. Only a closed block that opens the reply is that: anywhere else, a writer could
 * hide claims in one.
 */
final class Reasoning {
    private static final Pattern BLOCK = Pattern.compile(
            "(?is)[\\s\\uFEFF]*+(?<block><(?<tag>think|thinking|thoughts?|reasoning|scratchpad)>.*?</\\k<tag>>)");

    private Reasoning() {}

    /** The text with the block blanked, so that nothing in it cites or defines a reference. */
    static String skipped(String text, Drafts drafts) {
        Matcher found = BLOCK.matcher(text);
        if (!found.lookingAt()) {
            return text;
        }
        drafts.skip(found.start("block"), found.end(), Skip.Reason.REASONING);
        return "\n".repeat(found.end()) + text.substring(found.end());
    }
}
