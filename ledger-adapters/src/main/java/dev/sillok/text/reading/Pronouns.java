package dev.sillok.text.reading;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Months;
import dev.sillok.text.blocks.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a sentence's opening pronoun its antecedent, but only if the sentence before it offers just one. */
final class Pronouns {
    private static final int SUBJECT_WORDS = 7;

    private static final String OPENING =
            "(?:(?:In|By|Since|On|Today|Later|Now|However|Also)\\b[\\p{L}\\d ]{0,24}+, )?";
    private static final Pattern PRONOUN =
            Pattern.compile(OPENING + "(?i:(?<word>its?|he|she|his|her|they|their|the (?:company|firm))) ");

    /** In "It is likely that", "It took a year to" and "It rained", the pronoun stands for nothing. */
    private static final Pattern EMPTY_IT = Pattern.compile(
            "(?i)\\bit (?:\\w++ ){0,2}(?:(?:is|was|be|been|seem\\w*|appear\\w*|remain\\w*|bec[ao]mes?|t(?:akes?|ook)|costs?|turn\\w*|follows|helps|makes)\\b.*\\b"
                    + "(?:that|to|whether|how|why|if|when|who|since|until|before)|rain(?:s|ed)|snow(?:s|ed)|depends)\\b");

    private static final Pattern COMPANY = Pattern.compile(
            "\\b(?:Inc|Ltd|Co|Corp|Corporation|Company|LLC|plc|GmbH)\\b|\\b(?:is|was) an? (?:[\\w-]++ ){0,3}(?:company|firm)\\b");
    private static final Pattern NOT_A_NAME = Pattern.compile(Months.NAMES + "|\\w+day");
    private static final Set<String> DETERMINERS =
            Set.of("a", "an", "the", "its", "his", "her", "their", "another", "this", "that", "one");
    private static final Set<String> COPULAS = Set.of("is", "was");

    private Pronouns() {}

    static Optional<String> resolve(String previous, String sentence) {
        Matcher pronoun = PRONOUN.matcher(sentence);
        if (!pronoun.lookingAt()) {
            return Optional.empty();
        }
        String word = pronoun.group("word").toLowerCase(Locale.ROOT);
        boolean plural = word.equals("they") || word.equals("their");
        boolean possessive = Set.of("its", "his", "her", "their").contains(word);
        return subject(previous, plural)
                .filter(subject -> fits(word, subject, previous)
                        && !(word.equals("it")
                                && EMPTY_IT.matcher(sentence)
                                        .region(pronoun.start("word"), sentence.length())
                                        .lookingAt()))
                .map(subject -> pronoun.start("word") == 0
                        ? subject.replaceFirst("^the ", "The ")
                        : subject.replaceFirst("^The ", "the "))
                .map(subject -> sentence.substring(0, pronoun.start("word"))
                        + subject
                        + (possessive ? subject.endsWith("s") ? "'" : "'s" : "")
                        + sentence.substring(pronoun.end("word")));
    }

    /** The plain noun phrase that a sentence opens with, if nothing later in it could be meant as well. */
    private static Optional<String> subject(String sentence, boolean plural) {
        String clause = sentence.replaceFirst("^" + OPENING, "");
        List<String> words = Wording.words(clause);
        int verb = Wording.verb(words);
        int end = verb < 1 || verb > SUBJECT_WORDS ? -1 : clause.indexOf(" " + words.get(verb) + " ");
        if (end < 0 || hasRival(words.subList(verb, words.size()), plural)) {
            return Optional.empty();
        }
        String subject = clause.substring(0, end).replaceFirst(" (?:also|now|later|then|first|\\p{Ll}+ly)$", "");
        boolean simple = subject.matches("[\\p{L}\\p{M}\\d .&-]+")
                && Wording.words(subject.replaceFirst("^[Tt]he ", "")).stream()
                        .noneMatch(word -> ContentWords.isFunctionWord(word) && !(plural && word.equals("and")));
        boolean many = subject.contains(" and ") || subject.matches(".*[^sui]s");
        return Optional.of(subject).filter(unused -> simple && many == plural);
    }

    private static boolean hasRival(List<String> predicate, boolean plural) {
        for (int i = 1; i < predicate.size(); i++) {
            String word = predicate.get(i);
            boolean name = Character.isUpperCase(word.charAt(0))
                    && !NOT_A_NAME.matcher(word).matches();
            boolean thing = DETERMINERS.contains(word) && !(i == 1 && COPULAS.contains(predicate.get(0)));
            if (name || thing || (plural && word.matches(".{2,}[^s]s|people|staff|children|men|women"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean fits(String pronoun, String subject, String previous) {
        boolean person = subject.matches("(?!The )\\p{Lu}\\S*+(?: \\p{Lu}\\S*+)*+");
        return switch (pronoun) {
            case "he", "she", "his", "her" -> person;
            case "the company", "the firm" ->
                person && COMPANY.matcher(previous).find();
            default -> !subject.matches("(?:Mrs?|Ms|Dr|Prof|Captain)\\b.*");
        };
    }
}
