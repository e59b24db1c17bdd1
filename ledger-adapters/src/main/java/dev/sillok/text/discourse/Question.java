package dev.sillok.text.discourse;

import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.DOBJ;
import static dev.sillok.text.grammar.Relation.EXPL;
import static dev.sillok.text.grammar.Relation.NSUBJ;

import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.Lexicon;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a statement of a question and its bare answer. Where the grammar is in doubt, the two are set side by side. */
public final class Question {
    /** The word with which an answer says yes or no. */
    public static final Pattern POLAR = Pattern.compile(
            "(?i)(?:(?<yes>yes|yep|yeah|correct|true|absolutely|definitely|indeed|of course)"
                    + "|no|nope|false|incorrect|not at all|(?:absolutely|certainly|definitely|of course) not)(?:[.!]?$|[,;:] | ?[—–] ?| - )");

    private static final int LONGEST = 300;
    private static final int SUBJECT_WORDS = 14;

    private static final Pattern AUXILIARY = Pattern.compile(
            "(?i)is|are|was|were|do|does|did|has|have|had|can|could|will|would|shall|should|may|might|must");

    private static final String COPULA = "is|are|was|were";

    private static final Pattern ASKING = Pattern.compile(
            "(?i)(?:(?<before>in|on|at|by|to|for|from|with|since|under) )?(?<word>who|whom|what|which|when|where|why|how)\\b");

    /** The last sentence that has a question mark. What follows it, such as "Answer briefly.", asks nothing. */
    private static final Pattern AFTERWORD = Pattern.compile("(?<=[?？])\\s[^?？]*+$");

    /** What follows these words is already a statement. */
    private static final Pattern WHETHER = Pattern.compile(
            "(?i)(?:true or false[:,?]|is it (?:true|correct|the case) that|\\w+ you (?:please )?(?:tell me|know|say|confirm|check) (?:if|whether)) ");

    private static final Pattern CLEFT =
            Pattern.compile("(?:That|It)(?: would be| is| was|['’]s) (?=(?:the )?[\\p{Lu}\\d])");
    private static final Pattern CHOICE = Pattern.compile("\\(?([A-E])[.)]?");

    private final String asked;
    private final String written;

    /** Without its question mark. */
    private final String words;

    private final Spellings spellings;

    Question(String asked, Spellings spellings) {
        this.asked = asked;
        String last = AFTERWORD
                .matcher(asked.strip().replaceFirst("(?i)^true or false\\?", "True or false:"))
                .replaceFirst("")
                .replaceFirst("(?s)^.*(?:\\p{Ll}{3}[.!?]\\s+(?=\\p{Lu})|\\n)", "");
        this.written = last.substring(0, Math.min(last.length(), LONGEST))
                .replaceFirst("^(?:Q\\d*|Question)[:.] |^\\d[\\d.]* ", "")
                .replaceFirst("(?i)^(wh\\w+|how)['’]s ", "$1 is ");
        this.words = written.replaceFirst("[?？.]+$", "")
                // "Yes" means the same to "Isn't it?" as to "Is it?".
                .replaceFirst("(?i)^won['’]t ", "Will ")
                .replaceFirst("(?i)^(can|\\w+(?=n['’]t))n?['’]t ", "$1 ");
        this.spellings = spellings;
    }

    /** What it asks about, as a statement, for the pronouns of the answer to point to. */
    Parse topic() {
        return Parse.of(inverted(words.substring(auxiliaryAt(words).orElse(0)))
                .map(clause -> Inflection.capitalised(clause.with("", "")) + ".")
                .orElseGet(() -> proposed().map(Inflection::capitalised).orElse(written)));
    }

    private Optional<String> proposed() {
        Matcher whether = WHETHER.matcher(words);
        return whether.lookingAt() ? Optional.of(words.substring(whether.end())) : Optional.empty();
    }

    /** "Can you name the port?" is not answered by "Yes". */
    boolean isPolar() {
        boolean closed = AUXILIARY.matcher(words.split(" ", 2)[0]).matches()
                || (written.endsWith("?") && !words.matches("(?i).*\\b(?:wh(?:o|om|ose|at|ich|en|ere|y)|how)\\b.*"));
        return proposed().isPresent()
                || (closed
                        && !words.matches(
                                "(?i)\\w+ you (?:please|tell|name|list|explain|describe|give|say|help|know)\\b.*"));
    }

    /** A heading repeats its question or names a part of the reply, and an answer does neither. */
    boolean isAnsweredBy(String line) {
        return POLAR.matcher(line).matches()
                ? isPolar()
                : ContentWords.of(line).stream().noneMatch(word -> Metadiscourse.anyHas(word.text()))
                        && Collections.disjoint(ContentWords.stems(line), ContentWords.stems(words))
                        && filled(line).isPresent();
    }

    /** The words that fill the gap: those of the option that a letter chooses, or the name after "That would be". */
    String gist(String answer) {
        Matcher choice = CHOICE.matcher(answer);
        if (choice.matches()) {
            Matcher option = Pattern.compile("(?m)\\s\\(?" + choice.group(1) + "[.)] (.+?)(?=,? \\(?[A-E][.)] |$)")
                    .matcher(asked);
            return option.find() ? option.group(1) : answer;
        }
        Matcher cleft = CLEFT.matcher(answer);
        return cleft.lookingAt() && (answer.contains("would be") || words.matches("(?i)(?:who|which)\\b.*"))
                ? answer.substring(cleft.end())
                : answer;
    }

    /** Whether a bare answer needs it. "Summarise the article." leaves no gap for one. */
    boolean asks() {
        return !words.isBlank()
                && Parse.of(Inflection.capitalised(written))
                        .root()
                        .filter(verb -> verb.tag() == Tag.VB && verb.index() == 0)
                        .filter(verb -> verb.dependent(DOBJ)
                                .filter(object -> Metadiscourse.anyHas(object.text()))
                                .isPresent())
                        .isEmpty();
    }

    String answeredBy(String answer) {
        Matcher polar = POLAR.matcher(answer);
        String bare = answer.replaceFirst("[.;,!]$", "");
        Optional<String> statement = polar.matches()
                ? ruled(polar.group("yes") != null)
                : filled(Inflection.lowered(bare, spellings)).filter(unused -> !bare.contains(": "));
        return statement
                .map(text -> Inflection.capitalised(text) + ".")
                .orElse(Inflection.capitalised(written) + (written.equals(words) ? ": " : " ") + answer);
    }

    private Optional<String> ruled(boolean yes) {
        return proposed()
                .map(statement -> yes ? statement : "it is not true that " + Inflection.lowered(statement, spellings))
                .or(() -> inverted(words).map(clause -> clause.with(yes || clause.isNegative() ? "" : "not", "")));
    }

    private Optional<String> filled(String answer) {
        Matcher asking = ASKING.matcher(words);
        if (!asking.lookingAt()) {
            return Optional.empty();
        }
        String word = asking.group("word").toLowerCase(Locale.ROOT);
        Optional<Integer> auxiliary = auxiliaryAt(words);
        Optional<Clause> clause = auxiliary.flatMap(at -> inverted(words.substring(at)));
        int verb = auxiliary
                .filter(unused -> clause.isPresent())
                .or(() -> verbAt(asking.end()))
                .orElse(-1);
        if (verb < 0) {
            return Optional.empty();
        }
        // The "stops" of "how many stops", or the "tall" of "how tall".
        String counted = words.substring(asking.end(), verb).strip();
        String gap = word.equals("how") ? measured(answer, counted) : answer;
        if (clause.isEmpty()) {
            return Optional.of(gap + " " + words.substring(verb))
                    .filter(unused -> asking.group("before") == null
                            && !words.substring(verb).matches("d(?:o|oes|id) (?!not).*")
                            && (word.matches("who|what|which") || counted.matches("m(?:any|uch)\\b.*")));
        }
        boolean placed = Parse.tags(answer).stream()
                        .findFirst()
                        .filter(tag -> tag == Tag.IN || tag == Tag.TO)
                        .isPresent()
                && !answer.matches("(?:about|around|over|under) .*");
        String link = asking.group("before") != null
                ? asking.group("before").toLowerCase(Locale.ROOT)
                : link(word, counted, answer);
        return word.equals("how") && counted.isEmpty() && !placed
                ? Optional.empty()
                : Optional.of(
                        link.isEmpty() && !placed
                                ? clause.get().with("", gap)
                                : clause.get().with("", "") + " " + (placed ? "" : link + " ") + gap);
    }

    private static String link(String word, String counted, String answer) {
        return word.equals("why")
                ? "because of"
                : word.matches("when|where") || counted.matches("year|month|day|date")
                        ? answer.matches("(?:\\d\\d? \\p{Lu}|\\p{Lu}\\p{L}+ \\d\\d?\\b|\\w+days?\\b).*") ? "on" : "in"
                        : "";
    }

    private static String measured(String answer, String counted) {
        String noun = counted.replaceFirst("^(?:many|much|often|far|long)\\b ?", "");
        boolean said = ContentWords.stems(answer).containsAll(ContentWords.stems(noun));
        return said || (counted.startsWith("m") && !answer.matches(".*\\d|\\S+")) ? answer : answer + " " + noun;
    }

    /** Where the first auxiliary starts, if no other verb comes before it. */
    private static Optional<Integer> auxiliaryAt(String question) {
        return Parse.of(question + "?").words().stream()
                .filter(word -> AUXILIARY.matcher(word.text()).matches() || word.tag() == Tag.VBD)
                .findFirst()
                .map(Word::start);
    }

    private Optional<Integer> verbAt(int from) {
        return Parse.of(words + "?").words().stream()
                .filter(word -> word.start() >= from && word.tag().isFinite())
                .findFirst()
                .map(Word::start);
    }

    /** @param verb empty if the auxiliary is the only one */
    private record Clause(String subject, String auxiliary, String verb, String rest) {
        /** In "is the museum open on Mondays", the adjective is what is asked, and no part of the subject. */
        Clause settled() {
            int cut = subject.lastIndexOf(' ');
            String last = subject.substring(cut + 1);
            boolean asked = verb.isEmpty()
                    && cut > 0
                    && Lexicon.isAdjective(last)
                    && !ContentWords.of(subject.substring(0, cut)).isEmpty()
                    && Parse.tags("It is " + rest).stream().skip(2).findFirst().equals(Optional.of(Tag.IN));
            return asked ? new Clause(subject.substring(0, cut), auxiliary, "", last + " " + rest) : this;
        }

        boolean isNegative() {
            return (verb + " " + rest).strip().startsWith("not ");
        }

        /** An object follows the verb, unless a preposition is left waiting for it at the end. */
        String with(String negation, String object) {
            boolean emphatic = negation.isEmpty() && auxiliary.matches("do|does") && verb.matches("\\S+");
            String verbs = emphatic
                    ? auxiliary.equals("do") ? verb : Inflection.withS(verb)
                    : (auxiliary + " " + negation).replace("can not", "cannot") + " " + verb;
            boolean last = verb.isEmpty() || rest.matches("(?:.* )?(?:of|in|by|to|for|from|with|on|at|as)");
            return Stream.of(subject, verbs, last ? rest : object, last ? object : rest)
                    .collect(Collectors.joining(" "))
                    .replaceAll(" +", " ")
                    .strip();
        }
    }

    /** Reads "is the ferry free" or "does the ferry stop here". */
    private static Optional<Clause> inverted(String question) {
        return AUXILIARY.matcher(question.split(" ", 2)[0]).matches()
                ? parsed(question)
                        .or(() -> tried(question))
                        .or(() -> endingInVerb(question))
                        .map(Clause::settled)
                : Optional.empty();
    }

    /** "Do" needs a verb, so in "does the mill grind" the last word is one, however like a noun it looks. */
    private static Optional<Clause> endingInVerb(String question) {
        Matcher parts = Pattern.compile("(?i)(do|does|did) ((?:\\S+ ){0,3}\\S+) (\\p{L}+)")
                .matcher(question);
        return parts.matches() && Lexicon.isVerb(parts.group(3))
                ? Optional.of(new Clause(parts.group(2), parts.group(1).toLowerCase(Locale.ROOT), parts.group(3), ""))
                : Optional.empty();
    }

    private static Optional<Clause> parsed(String question) {
        List<Word> all = Parse.of(Inflection.capitalised(question) + "?").words();
        Word auxiliary = all.get(0);
        Word verb = auxiliary.head().filter(head -> auxiliary.is(AUX)).orElse(auxiliary);
        return verb.dependent(NSUBJ, EXPL)
                .filter(subject -> subject.first().index() == 1
                        && !subject.tag().isVerb()
                        && subject.tag() != Tag.JJ
                        && subject.last().end() < question.length())
                .filter(subject -> subject.tag() == Tag.PRP
                        || subject.is(EXPL)
                        || Lexicon.isNoun(subject.lower())
                        || !Lexicon.isCommon(subject.lower()))
                .filter(subject -> verb.equals(auxiliary)
                        ? auxiliary.lower().matches(COPULA)
                        : verb.index() > subject.last().index())
                .map(subject -> {
                    int end = subject.last().end();
                    int rest = Math.max(end, verb.end());
                    return new Clause(
                            question.substring(all.get(1).start(), end),
                            auxiliary.lower(),
                            question.substring(end, rest).strip(),
                            question.substring(rest).strip());
                });
    }

    /**
     * Statements are parsed better than questions, so this tries the auxiliary after each word until it gives one. Nouns run
     * together, so of neighbouring places the last is taken.
     */
    private static Optional<Clause> tried(String question) {
        List<String> all = List.of(question.split(" "));
        String auxiliary = all.get(0).toLowerCase(Locale.ROOT);
        Optional<Clause> found = Optional.empty();
        for (int end = 2; end <= Math.min(all.size(), SUBJECT_WORDS); end++) {
            Optional<Clause> clause = clause(
                    String.join(" ", all.subList(1, end)), auxiliary, String.join(" ", all.subList(end, all.size())));
            if (found.isPresent()
                    && (clause.isEmpty()
                            || (clause.get().rest().isEmpty()
                                    && clause.get().verb().isEmpty()
                                    && isComplement(found.get())))) {
                break;
            }
            found = clause;
        }
        return found;
    }

    private static boolean isComplement(Clause clause) {
        return !clause.verb().isEmpty() || !Lexicon.isNoun(clause.rest().toLowerCase(Locale.ROOT));
    }

    private static Optional<Clause> clause(String subject, String auxiliary, String rest) {
        Parse parse = Parse.of(Inflection.capitalised(subject) + " " + auxiliary + " " + rest + ".");
        Word root = parse.root().orElseThrow();
        int after = subject.length() + auxiliary.length() + 2;
        boolean spans = root.dependent(NSUBJ, EXPL)
                .filter(head -> head.first().index() == 0 && head.last().end() == subject.length())
                .filter(head -> (head.last().tag().isNoun()
                                && !ContentWords.isFunctionWord(head.last().text()))
                        || head.last().tag() == Tag.CD
                        || subject.matches("(?i)it|he|she|they|we|you|I|there|this|that"))
                .isPresent();
        boolean alone = root.start() < after;
        boolean fits = alone
                ? auxiliary.matches(COPULA)
                : auxiliary.matches(COPULA + "|ha(?:s|ve|d)")
                        ? root.tag() != Tag.VB
                        : Lexicon.isVerb(root.lower()) && !root.lower().matches(".*[^su]s|.*[^e]ed");
        int verb = alone ? 0 : Math.min(rest.length(), root.end() - after);
        return Optional.of(new Clause(
                        subject,
                        auxiliary,
                        rest.substring(0, verb),
                        rest.substring(verb).strip()))
                .filter(unused -> spans
                        && fits
                        && !rest.matches("(?:of|and|or)\\b.*")
                        && (alone
                                || root.dependents()
                                        .noneMatch(word -> word.start() >= after
                                                && word.index() < root.index()
                                                && word.tag() != Tag.RB
                                                && !word.is(AUX))));
    }
}
