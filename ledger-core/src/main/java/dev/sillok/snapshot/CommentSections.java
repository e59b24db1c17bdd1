package dev.sillok.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The readers' comments under an article that was saved as text. A paper or a consultation may have a heading like theirs. */
final class CommentSections {
    private static final String COMMENTS = "(?:comments?|responses?|thoughts?)";
    private static final String COUNT = "(?:[1-9]\\d{0,4}|one|two|three|four|five)";
    private static final Pattern HEADING =
            Pattern.compile("(?im)^(#{1,6} )?[*_]{0,2}(?:((?:readers?|users?|visitors?|your)['’]?s?['’]? )|" + COUNT
                    + " )?" + COMMENTS + "(?: ?\\(\\d{1,5}\\)| (?:on|to) [\"“].{1,200})?:?[*_]{0,2} *+$");

    /** What stands by a post: a way to answer it, or who wrote it and how long ago. */
    private static final Pattern POST = Pattern.compile(
            "(?im)^\\W{0,4}reply\\b(?:\\W{0,4}|]\\(\\S*+)$|^.{2,60} (?:says|wrote):\\W{0,3}$|^.{3,60}\\b\\d{1,2} \\w{3,7} ago\\W{0,3}$");

    private static final Pattern ARTICLE = Pattern.compile("(?m)^.{60,}[.!?”\"] *+$");

    /** How far under its heading the first post must show. */
    private static final int REACH = 600;

    /** Offsets count chars. */
    record Section(int start, int end) {}

    private CommentSections() {}

    static List<Section> in(String text) {
        var sections = new ArrayList<Section>();
        Matcher article = ARTICLE.matcher(text);
        Matcher heading = HEADING.matcher(text);
        for (int at = article.find() ? article.end() : text.length(); at < text.length() && heading.find(at); ) {
            at = heading.end();
            if (heading.group(2) != null
                    || POST.matcher(text)
                            .region(at, Math.min(text.length(), at + REACH))
                            .find()) {
                int level = heading.group(1) == null ? 2 : heading.group(1).length() - 1;
                Matcher next = Pattern.compile("(?m)^#{1," + level + "} ").matcher(text);
                at = next.find(at) ? next.start() : text.length();
                sections.add(new Section(heading.start(), at));
            }
        }
        return sections;
    }
}
