package dev.sillok.check.lineage;

import dev.sillok.snapshot.Locators;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds whose word a sentence passes on. Two reports that have a fact from one speaker are one origin for it. */
public final class Speakers {
    private static final int MOST_CHARACTERS = 1000;
    private static final String WORD = "[\\p{L}\\d][\\p{L}\\d&'’-]{0,30}+";
    private static final String SAID = "said|says|writes|wrote|announced|stated|confirmed|reported|reports";
    private static final Pattern BEFORE = Pattern.compile("(?:^|[,:;]\"? )(?:[Aa]s )?((?:" + WORD + " ){1,6}?)"
            + "(?:(?:officials?|spokes\\p{L}{3,6}) )?(?:ha[sd] )?(?:" + SAID + ")\\b");
    private static final Pattern AFTER = Pattern.compile(
            "(?:[Aa]ccording to|(?:^P|, p)er) ((?:the |(?=\\p{Lu}))" + WORD + "(?: " + WORD + "){0,5}+)(?=[,.;]|$)");

    /** Nothing shows that two unnamed sources are not the same, so all have one key. */
    private static final Pattern UNNAMED =
            Pattern.compile("(?i)\\b(?:reportedly|(?:sources|reports) (?:say|said|told|claim)"
                    + "|(?:according to|citing) (?:\\w{1,12}+ )?(?:sources|reports|statement)(?=[,.;]|$))");

    /** "Daily Bulletin: …" */
    private static final Pattern MASTHEAD = Pattern.compile("((?:\\p{Lu}\\p{L}{1,20}+ ?){2,4}+): ");

    private static final Pattern COPY =
            Pattern.compile("(?i)\\W{0,3}(?:syndicated|reprint|repost|republished|mirror)(?:ed)?(?: \\w{1,12}+)?:");

    private Speakers() {}

    /** Whether a text opens by saying that it is a copy, and not of what: "Syndicated story: …". */
    public static boolean isACopy(String text) {
        return COPY.matcher(text).lookingAt();
    }

    /** The key of the name that a text opens under, if it does. */
    static Optional<String> masthead(String text) {
        Matcher name = MASTHEAD.matcher(text);
        return name.lookingAt() ? Optional.of(Locators.name(name.group(1))) : Optional.empty();
    }

    /** The {@link Locators#key} of each. "She" and "officials" may be anybody, and are left out. */
    public static List<String> in(String sentence) {
        String text = sentence.substring(0, Math.min(sentence.length(), MOST_CHARACTERS));
        if (UNNAMED.matcher(text).find()) {
            return List.of("(unnamed)");
        }
        return Stream.of(BEFORE, AFTER)
                .flatMap(pattern -> pattern.matcher(text).results())
                .map(match -> match.group(1).strip())
                .filter(name -> !name.matches("(?i)(?:an?|one|some|our) .*"))
                .filter(name -> !Stream.of(name.split(" ")).allMatch(Attributions::isNoName))
                .map(Locators::name)
                .toList();
    }
}
