package dev.sillok.check.lineage;

import static java.util.Objects.requireNonNull;

import dev.sillok.record.LineageEvent.Mark.Nature;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a heading that names an original, such as "Minutes of the board", from a headline that is about one. */
final class Labels {
    private static final int MOST_CHARACTERS = 160;

    /** These are as often what a headline is about, so they need a number, or a word that sets them apart. */
    private static final String ACT = """
            judge?ment | ruling | order | decision | resolution | ordinance | permit | licen[cs]e | contract | accounts
            | register | return | declaration
            """;

    private static final String RECORD = """
            records? | minutes | ledger | log(book)? | filing | docket | certificate | invoice | manifest
            | (financial|official)_statements? | (official|certified|final|test)_results
            | (audit|inspection|incident|investigation|laboratory|lab|test|annual|final|official|survey|monitoring
               |analysis|trial|study|technical)_report
            | original_(research|article|study|paper)
            | (original|primary|raw)_(\\S+_){0,2}?(measurements?|readings?|tally|data|document)
            | (lab|laboratory|field)_notebook | (registry|register)_entry
            | (ticket|receipt)(?=_(no\\.?_|\\#)?[\\p{L}/-]{0,8}\\d{3})
            | (official|original|final|audited|certified)_(ACT)
            | (ACT)(?= _(no\\.?_|\\#|ref\\.?_|of_|for_(?=20))?[\\p{L}/-]{0,8}\\d | ,.*\\d | _of_the_)
            """.replace("ACT", ACT);

    private static final String DATASET = """
            data_?sets? | data_(release|table|file) | statistical_(release|bulletin|table)
            | (survey|census)_(data|results|tables?) | official_statistics
            """;

    private static final String INTERVIEW = "transcript | interview";

    private static final String OBSERVATION =
            "field_notes? | (eye_?)?witness_(account|statement|report) | first-?hand_account | observations?";

    /** Any word for a text that can be corrected or withdrawn. */
    static final String DOCUMENT = "(" + String.join("|", RECORD, ACT, DATASET, INTERVIEW)
            + "| report | article | story | paper | study | notice | release | statement | results? | findings? | figures? | post"
            + "| reading | measurement | entry | bulletin)";

    /** Before the noun stand names and modifiers, but no verb, and nothing that makes it an object. */
    private static final String BEFORE = """
            ^\\W* (the_|extract_from_(the_)?)? ((?!(an?|after|even|one)_)\\S+_)??
            ((of_the | certified | audited | (?!(an?|the|its|their|in|from|to|by|on|for|with|\\p{L}+([^s'\\W]s|ed))_)\\S+)_){0,7}?
            """;

    /** The noun is the head of its phrase, as it is not in "Record crowds at the quay". */
    private static final String AFTER = """
            (?= _* ($ | [,.(\\#|/–—-] | [\\p{L}/-]{0,8}\\d
                | (\\w+ed_(?=from|by|on))? (of|for|on|by|with|from|in|no|number|ref|entry|extract|version)\\b))
            """;

    private static final Pattern HEADLINE = pattern("""
            \\b(is|are|was|were|has|have|had|will|he|she|they|it|that|which|what|why|how|says?|said|shows?|showed
               | summary | according_to | daily | weekly | evening | morning | sunday
               | (world|new|national|all-time|track|a|for_the|on_the|on)_record | \\w+_minutes_(to|in|on|for)
               | (broke|broken|set|hit|beat|shattered|smashed)_(\\S+_)?records?
               | (?<![\\w/-])(\\d{1,2}|few|two|three|four|five|ten|twenty|thirty)_((?!meeting|hearing|planning|sitting)\\p{L}+ing_)?minutes
               | unverified | unconfirmed | alleged | purported | forged | fake | hypothetical
               | (?<!certified_|true_)(copy|mirror|repost|digest)_of)\\b
            """);

    private static final Map<Nature, Pattern> NAMING = originals(BEFORE, AFTER);
    private static final String GENUINE = "(_(official|original|full|certified|complete|verbatim))";
    private static final Map<Nature, Pattern> SELF_AT_THE_OPENING =
            originals("(^|;_) (this|these) (_is|_are)? (_the|_an?)?" + GENUINE + "{0,2}_", "\\b");
    private static final Map<Nature, Pattern> SELF =
            originals("(^|;_) (this|these) (_is|_are) (_the|_an?)?" + GENUINE + "{1,2}_", "\\b");

    private Labels() {}

    /** The label is what stands before a colon, or after one that only a name precedes. */
    static Optional<Nature> naming(String heading, @Nullable String outlet) {
        return Stream.of(heading.split(": ", 3))
                .limit(2)
                .takeWhile(label -> label.length() <= MOST_CHARACTERS
                        && !HEADLINE.matcher(label).find())
                .filter(label -> !label.equalsIgnoreCase(outlet))
                .flatMap(label -> first(NAMING, label).stream())
                .findFirst();
    }

    /** "This is the official record of the count." Further down, "these records" are some that the text has spoken of. */
    static Optional<Nature> namingItself(String sentence, boolean opening) {
        return first(opening ? SELF_AT_THE_OPENING : SELF, sentence);
    }

    private static Optional<Nature> first(Map<Nature, Pattern> patterns, String text) {
        return patterns.keySet().stream()
                .filter(nature ->
                        requireNonNull(patterns.get(nature)).matcher(text).find())
                .findFirst();
    }

    /** The more particular kinds come first, since an interview may call itself a record too. */
    private static Map<Nature, Pattern> originals(String before, String after) {
        var patterns = new LinkedHashMap<Nature, Pattern>();
        patterns.put(Nature.ORIGINAL_INTERVIEW, pattern(before + "(" + INTERVIEW + ")" + after));
        patterns.put(Nature.ORIGINAL_DATASET, pattern(before + "(" + DATASET + ")" + after));
        patterns.put(Nature.ORIGINAL_OBSERVATION, pattern(before + "(" + OBSERVATION + ")" + after));
        patterns.put(Nature.ORIGINAL_RECORD, pattern(before + "(" + RECORD + ")" + after));
        return patterns;
    }

    /** White space only lays the pattern out, and an underscore stands for a space. */
    static Pattern pattern(String regex) {
        return Pattern.compile(regex.replaceAll("\\s", "").replace('_', ' '), Pattern.CASE_INSENSITIVE);
    }
}
