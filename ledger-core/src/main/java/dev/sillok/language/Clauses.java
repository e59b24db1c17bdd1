package dev.sillok.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a statement into parts that can each be true alone. Where it cannot tell, it leaves the statement whole. */
public final class Clauses {
    private static final int MOST_PARTS = 4;
    private static final Set<String> JOINERS = Words.setOf("and but while whereas");
    private static final Set<String> ARTICLES = Words.setOf("a an");
    private static final Set<String> PRONOUNS = Words.setOf("he she it they");

    /** These reach over a joiner: neither half of "denied that A and B" is claimed. */
    private static final Pattern SCOPE =
            Pattern.compile("(?i)\\b(?:if|unless|whether|that|either|between|said|says|not|never|no)\\b|n't\\b|\"");

    private Clauses() {}

    /** Two or more parts, each with a subject, or none. */
    public static List<String> of(String statement) {
        List<String> parts = new ArrayList<>();
        List<String> rest = List.of(statement.split(" "));
        for (int i = 2; i < rest.size() - 2 && parts.size() < MOST_PARTS - 1; i++) {
            boolean joiner = JOINERS.contains(rest.get(i));
            if (!joiner && !rest.get(i - 1).endsWith(";")) {
                continue;
            }
            List<String> left = rest.subList(0, i);
            if (SCOPE.matcher(String.join(" ", left)).find()) {
                break;
            }
            List<String> right = standalone(left, rest.subList(joiner ? i + 1 : i, rest.size()));
            if (!right.isEmpty()) {
                parts.add(sentence(left));
                rest = right;
                i = 1;
            }
        }
        if (!parts.isEmpty()) {
            parts.add(sentence(rest));
        }
        return List.copyOf(parts);
    }

    /** The right side with what it borrows from the left, or nothing if the two are not separable. */
    private static List<String> standalone(List<String> left, List<String> right) {
        int verb = firstVerb(left);
        if (verb < 1 || verb == left.size() - 1) {
            return List.of();
        }
        int ownVerb = firstVerb(right);
        if (ownVerb == 0 || (ownVerb == 1 && right.get(0).matches("also|later|then|now|[a-z]+ly"))) {
            return join(left.subList(0, verb), right);
        }
        if (PRONOUNS.contains(right.get(0))) {
            return right;
        }
        if (ownVerb > 0) {
            boolean pause = left.get(left.size() - 1).matches(".*[,;]");
            return pause && ownVerb <= 5 ? right : List.of();
        }
        boolean twoObjects = ARTICLES.contains(right.get(0)) && ARTICLES.contains(left.get(verb + 1));
        return twoObjects ? join(left.subList(0, verb + 1), right) : List.of();
    }

    private static int firstVerb(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            if (Verbs.isVerb(words.get(i), i + 1 < words.size() ? words.get(i + 1) : "")) {
                return i;
            }
        }
        return -1;
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static String sentence(List<String> words) {
        String text = String.join(" ", words).replaceFirst("[,;.]$", "");
        return Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".";
    }
}
