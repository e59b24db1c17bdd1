package dev.sillok.snapshot;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands between two lines of {@code ---} or {@code +++} that open a text. Offsets are UTF-16 units.
 *
 * @param start where its content begins
 * @param end where the rest of the text begins
 */
public record FrontMatter(int start, String content, int end) {
    private static final int LONGEST = 50_000;
    private static final Pattern FENCED = Pattern.compile(
            "\\uFEFF?\\s*+(---|\\+\\+\\+)\\h*+\\R(?<content>.*?)^(?:\\1|\\.\\.\\.)\\h*+(?:\\R|\\z)",
            Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern FIRST_KEY =
            Pattern.compile("(?:\\s*+#.*+){0,20}+\\s*+[\"']?\\w[\\w -]{0,40}[\"']?\\h*+[:=]");

    public static Optional<FrontMatter> of(String text) {
        Matcher fenced = FENCED.matcher(text);
        return fenced.lookingAt()
                ? Optional.of(new FrontMatter(fenced.start("content"), fenced.group("content"), fenced.end()))
                : Optional.empty();
    }

    /** Where a text's own words begin. Only what opens with a key is passed over, or prose between two rules would be lost. */
    public static int after(String text) {
        return of(text).filter(front -> front.content.length() <= LONGEST
                        && FIRST_KEY.matcher(front.content).lookingAt())
                .map(FrontMatter::end)
                .orElse(0);
    }
}
