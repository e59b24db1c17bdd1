package dev.sillok.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a statement into parts that can each be true alone. Where it cannot tell, it leaves the statement whole. */
public final class Clauses {
    private static final int MOST_PARTS = 4;
    private static final int MOST_CHARACTERS = 1000;
    private static final Set<String> JOINERS = ContentWords.setOf("and but while whereas");
    private static final Set<String> PRONOUNS = ContentWords.setOf("he she it they");
    private static final Set<String> PREPOSITIONS =
            ContentWords.setOf("about as at by for from in into of on to with without");
    private static final Set<String> MODALS =
            ContentWords.setOf("do does did will would can could may might must should");
    private static final Pattern COUNTS =
            Pattern.compile("an?|the|\\d.*|" + String.join("|", ContentWords.NUMBER_WORDS));
    private static final Pattern ADVERB = Pattern.compile("also|later|then|now|[a-z]+ly");

    /** These reach over a joiner: neither half of "denied that A and B" is claimed. */
    private static final Pattern SCOPE =
            Pattern.compile("(?i)\\b(?:if|unless|whether|that|either|between|said|says|not|never|no)\\b|n't\\b|\"");

    /** A remark on a name, between commas: "Voss, who built it, ..." or "Voss, an engineer, ...". */
    private static final Pattern ASIDE =
            Pattern.compile("((?:[Tt]he )?(?:\\p{Lu}[\\p{L}\\d'-]*+ ?){1,5}+(?:[a-z]++ ?)?)"
                    + ", (?:(?:which|who) ([^,]++)|(an? [^,]++))(?:,(?= )|$)");

    /** What follows is an addition to a clause that stands without it. */
    private static final Pattern TAIL =
            Pattern.compile(", (?:which|where|with|[a-z]{2,}ing) | (?:because|thanks to|due to) ");

    private static final Pattern OPENING =
            Pattern.compile("^(?:In|On|At|During|After|Following) [^,]{1,60}(?:, \\d{4})?, ");
    private static final Set<String> ADJUNCTS =
            ContentWords.setOf("after at before during following for from in on since until when with");

    /** Only a statement of this many words is cut for its length, and its verb keeps this many. */
    private static final int LONG_WORDS = 15;

    private static final int SHORTEST_PREDICATE = 4;

    private Clauses() {}

    /** Each part has a subject. There may be none, or only one if the rest cannot stand alone. */
    public static List<String> of(String statement) {
        if (statement.length() > MOST_CHARACTERS) {
            return List.of();
        }
        String whole = statement.replaceFirst("\\.$", "");
        String main = whole;
        List<String> remarks = new ArrayList<>();
        Matcher aside = ASIDE.matcher(main);
        if (aside.find() && !SCOPE.matcher(main.substring(0, aside.start())).find()) {
            remarks.add(aside.group(1) + (aside.group(2) != null ? " " + aside.group(2) : " is " + aside.group(3)));
            main = main.substring(0, aside.end(1)) + main.substring(aside.end());
        }
        Matcher tail = TAIL.matcher(main);
        if (tail.find() && standsAlone(main.substring(0, tail.start()))) {
            main = main.substring(0, tail.start());
        }
        List<String> parts = Stream.concat(coordinated(words(main)).stream(), remarks.stream())
                .filter(part -> !part.equals(whole))
                .limit(MOST_PARTS)
                .toList();
        return (parts.isEmpty() ? core(words(whole)) : parts)
                .stream().map(Clauses::sentence).toList();
    }

    /** A long statement up to the first phrase that only adds to it, without an opening "In May 2020,". */
    private static List<String> core(List<String> all) {
        List<String> words = words(OPENING.matcher(String.join(" ", all)).replaceFirst(""));
        int verb = firstVerb(words);
        if (all.size() < LONG_WORDS || verb <= 0) {
            return List.of();
        }
        for (int end = verb + SHORTEST_PREDICATE; end < words.size() - 1; end++) {
            // "Centre for Tides" is one name.
            boolean withinName = words.get(end).equals("for")
                    && Character.isUpperCase(words.get(end - 1).charAt(0));
            if (ADJUNCTS.contains(words.get(end)) && !withinName) {
                String core = String.join(" ", words.subList(0, end));
                return standsAlone(core) ? List.of(core) : List.of();
            }
        }
        return List.of();
    }

    private static boolean standsAlone(String clause) {
        return firstVerb(words(clause)) > 0 && !SCOPE.matcher(clause).find();
    }

    private static List<String> coordinated(List<String> words) {
        List<String> parts = new ArrayList<>();
        List<String> rest = words;
        for (int i = 2; i < rest.size() - 1 && parts.size() < MOST_PARTS - 1; i++) {
            boolean joiner = JOINERS.contains(rest.get(i));
            List<String> left = rest.subList(0, i);
            List<String> right = rest.subList(joiner ? i + 1 : i, rest.size());
            String before = rest.get(i - 1);
            boolean cut = joiner || before.endsWith(";") || (before.endsWith(",") && continuesList(right));
            List<String> next = cut && standsAlone(String.join(" ", left)) ? standalone(left, right) : List.of();
            if (!next.isEmpty()) {
                parts.add(String.join(" ", left));
                rest = next;
                i = 1;
            }
        }
        parts.add(String.join(" ", rest));
        return parts;
    }

    /** The middle of "opened in 2003, holds 12,000 books and lends bicycles". */
    private static boolean continuesList(List<String> words) {
        return firstVerb(words) == 0 && words.contains("and") && !PREPOSITIONS.contains(words.get(1));
    }

    /** The right side with what it borrows from the left, or nothing if the two are not separable. */
    private static List<String> standalone(List<String> left, List<String> right) {
        int verb = firstVerb(left);
        if (verb == left.size() - 1) {
            return List.of();
        }
        List<String> subject = left.subList(0, verb);
        boolean participle = Verbs.isAuxiliary(left.get(verb)) && firstVerb(left.subList(verb + 1, left.size())) == 0;
        int ownVerb = firstVerb(right);
        if (ownVerb == 0 || (ownVerb == 1 && ADVERB.matcher(right.get(0)).matches())) {
            // "was built in 1911 and designed by Voss" shares its "was".
            boolean passive = participle && right.indexOf("by") == ownVerb + 1;
            return join(left.subList(0, passive ? verb + 1 : verb), right);
        }
        if (ownVerb > 0) {
            if (PRONOUNS.contains(right.get(0))) {
                return join(subject, right.subList(1, right.size()));
            }
            // In "bought the mill and the land owned by Voss", the second verb is no clause.
            boolean clause = ownVerb <= 6 && right.indexOf("by") != ownVerb + 1 && ownVerb < right.size() - 1;
            boolean pause = left.get(left.size() - 1).matches(".*[,;]");
            return clause || (pause && ownVerb <= 6) ? right : List.of();
        }
        if (MODALS.contains(left.get(verb))) {
            return List.of();
        }
        return secondObject(left, participle ? verb + 2 : verb + 1, right);
    }

    /** "Runs on batteries and diesel" has two, but "flu and covid reports" and "Trinidad and Tobago" may be one. */
    private static List<String> secondObject(List<String> left, int afterVerb, List<String> right) {
        int start = afterVerb < left.size() && PREPOSITIONS.contains(left.get(afterVerb)) ? afterVerb + 1 : afterVerb;
        List<String> object = left.subList(Math.min(start, left.size()), left.size());
        boolean plain = !object.isEmpty()
                && object.stream().noneMatch(word -> PREPOSITIONS.contains(word) || word.endsWith(","))
                && (right.size() == 1
                        || right.size() == object.size()
                        || COUNTS.matcher(right.get(0)).matches())
                && !PREPOSITIONS.contains(right.get(0))
                && !Character.isUpperCase(right.get(0).charAt(0));
        return plain ? join(left.subList(0, start), right) : List.of();
    }

    private static int firstVerb(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            boolean adjective = i > 0 && words.get(i - 1).matches("(?i)an?|the");
            if (!adjective && Verbs.isVerb(words.get(i), i + 1 < words.size() ? words.get(i + 1) : "")) {
                return i;
            }
        }
        return -1;
    }

    private static List<String> words(String text) {
        return List.of(text.strip().split(" +", -1));
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static String sentence(String part) {
        String text = part.replaceFirst("(?<=.)[,;]$", "");
        return Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".";
    }
}
