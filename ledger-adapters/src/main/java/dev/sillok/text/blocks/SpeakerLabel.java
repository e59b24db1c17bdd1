package dev.sillok.text.blocks;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What may be the name that opens a turn in a transcript.
 *
 * @param end where the words of the turn start, in its block
 * @param marked whether a colon, a time or a tag sets it off, and not just a dash or a line of its own
 */
public record SpeakerLabel(String name, int end, boolean marked) {
    private static final String WORD = "\\p{Lu}[\\p{L}\\p{M}.'’-]{0,30}+";
    private static final String TIME =
            "[\\[(]?\\d{1,2}:\\d\\d(?::\\d\\d)?+(?:[.,]\\d{1,3})?+(?: ?[AaPp][Mm])?+[\\])]?+";
    private static final String BOLD = "[*_]{0,2}+";
    private static final Pattern LABEL = Pattern.compile("(?:[-*#]{1,6} )?+" + BOLD + "(?<before>" + TIME + BOLD
            + "[ –-]{1,3}+" + BOLD + ")?+"
            + "(?<name>" + WORD + "(?: (?:" + WORD + "|(?:de|v[ao]n|der|of|the)\\b|\\d{1,2}+(?![:\\d]))){0,5}+)" + BOLD
            + "(?:,? {0,4}+(?<after>" + TIME + ")|,? ?[(\\[][^()\\[\\]]{1,60}+[)\\]]|, [^:,.]{1,40}+(?=:)){0,2}+" + BOLD
            + "(?:(?<colon>:)" + BOLD + "(?: ++|$)| [—–] |$)");
    private static final Pattern VOICE = Pattern.compile("<v(?:\\.[^\\s>]{1,40})? ([^<>]{1,60})>");

    public static Optional<SpeakerLabel> of(String block) {
        Matcher voice = VOICE.matcher(block);
        if (voice.lookingAt()) {
            return Optional.of(new SpeakerLabel(voice.group(1), voice.end(), true));
        }
        Matcher label = LABEL.matcher(block);
        return label.lookingAt() && label.group("name").length() > 1
                ? Optional.of(new SpeakerLabel(
                        label.group("name").toLowerCase(Locale.ROOT),
                        label.end(),
                        Stream.of("before", "after", "colon").map(label::group).anyMatch(Objects::nonNull)))
                : Optional.empty();
    }
}
