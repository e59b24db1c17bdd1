package dev.sillok.text;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guesses at English verbs from their form. */
public final class Verbs {
    private static final Set<String> AUXILIARIES =
            ContentWords.setOf("is are was were has have had does do did will would can could may might must should");

    private static final Map<String, String> IRREGULAR = Arrays.stream("""
            became:become began:begin begun:begin bought:buy broke:break brought:bring built:build came:come
            caught:catch chose:choose died:die drew:draw drove:drive fell:fall flew:fly fought:fight found:find
            gave:give given:give got:get grew:grow grown:grow held:hold kept:keep knew:know known:know led:lead
            left:leave lost:lose made:make met:meet paid:pay ran:run rose:rise said:say sang:sing sank:sink saw:see
            sent:send shot:shoot shown:show sold:sell spent:spend spoke:speak stood:stand struck:strike taken:take
            taught:teach thought:think told:tell took:take used:use went:go won:win written:write wrote:write""".split("\\s"))
            .map(pair -> pair.split(":", 2))
            .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

    /** Common verbs whose form in -s is seldom a noun. */
    private static final Set<String> PRESENT_FORMS = ContentWords.setOf("""
            accepts allows attracts becomes belongs boasts brings builds buys carries causes comes connects consists
            contains costs covers crosses delivers depends employs exports flies follows generates gives goes grows
            holds hosts improves includes increases keeps lasts leads lends lies lives lowers makes manages needs
            offers opens operates owns pays plays prevents produces protects provides publishes raises reaches
            receives reduces remains requires runs seats sells serves sits spans stands supplies supports takes
            teaches travels treats uses weighs works writes""");

    private static final Pattern PAST = Pattern.compile("[a-z]{2,}[a-df-z]ed|cost|cut|put|set|hit|beat");
    private static final Pattern PRESENT = Pattern.compile("[a-z]{2,}[a-hj-rtv-z]s");
    private static final Pattern OBJECT = Pattern.compile("an?|the|its|his|her|their|every|about|\\p{Sc}?\\d.*");

    private Verbs() {}

    static boolean isAuxiliary(String word) {
        return AUXILIARIES.contains(word);
    }

    static String base(String word) {
        return IRREGULAR.getOrDefault(word, word);
    }

    /** A word in -s is as often a plural, so it counts only before what looks like its object. */
    public static boolean isVerb(String word, String next) {
        return AUXILIARIES.contains(word)
                || IRREGULAR.containsKey(word)
                || PRESENT_FORMS.contains(word)
                || PAST.matcher(word).matches()
                || (PRESENT.matcher(word).matches()
                        && !ContentWords.isFunctionWord(word)
                        && OBJECT.matcher(next).matches());
    }
}
