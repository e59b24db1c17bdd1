package dev.sillok.lineage;

import dev.sillok.language.Tidy;
import dev.sillok.lineage.LineageEvent.Mark;
import dev.sillok.lineage.LineageEvent.Mark.Nature;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads what a source says that it is: an original, a correction or a retraction. It takes the source at its word, and
 * one that says nothing gets no mark, however official it looks.
 */
public final class Marks {
    private static final int LABEL_CHARACTERS = 160;
    private static final int OPENING_ATOMS = 2;

    private static final String ACT =
            "judge?ment|ruling|order|decision|resolution|ordinance|permit|licen[cs]e|contract|accounts|register|return|declaration";
    private static final String RECORD =
            "records?|minutes|ledger|log(?:book)?|filing|docket|certificate|invoice|manifest"
                    + "|(?:financial|official) statements?|(?:official|certified|final|test) results"
                    + "|(?:audit|inspection|incident|investigation|laboratory|lab|test|annual|final|official|survey"
                    + "|monitoring|analysis|trial|study|technical) report|original (?:research|article|study|paper)"
                    // These are as often what a headline is about, so they need a number, or a word that sets them
                    // apart.
                    + "|(?:" + ACT
                    + ")(?= (?:no\\.? |#|ref\\.? |of |for (?=20))?[\\p{L}/-]{0,8}\\d|,[^:]*\\d)|(?:official|original|final|audited|certified) (?:"
                    + ACT + ")"
                    + "|(?:" + ACT + ")(?= of the )";
    private static final String DATASET =
            "data ?sets?|data (?:release|table|file)|statistical (?:release|bulletin|table)"
                    + "|(?:survey|census) (?:data|results|tables?)|official statistics";
    private static final String INTERVIEW = "transcript|interview";
    private static final String OBSERVATION =
            "field notes?|(?:eye ?)?witness (?:account|statement|report)|first-?hand account|observations?";
    private static final String DOCUMENT = "(?:" + RECORD + "|" + ACT + "|" + DATASET + "|" + INTERVIEW
            + "|report|article|story|paper|study|notice|release|statement|results?|findings?|figures?|post|table)";

    /** The noun is the head of its label: "Minutes of the board", but not "Record crowds at the quay". */
    private static final String HEAD =
            ")(?= *(?:$|[,.(#:|/–—-]|[\\p{L}/-]{0,8}\\d|(?:of|for|on|by|with|from|in|no|number|ref|entry|extract|version)\\b))";

    private static final Pattern LABEL = Pattern.compile("^[^:]*");
    private static final Pattern SECOND_HAND = pattern(
            "\\b(?:summary|according to|analysis:|what|why|how|daily|weekly|evening|morning|sunday|says?|said|shows?|showed"
                    + "|(?:world|new|national|all-time|track|a|for the|on the|on) record|\\w+ minutes (?:to|in|on|for))\\b");
    private static final Pattern CLAUSE =
            pattern("\\b(?:is|are|was|were|has|have|had|will|he|she|they|it|that|which)\\b");

    /** What may stand before the noun: names and modifiers, but no verb and nothing that makes it an object. */
    private static final String MODIFIERS =
            "^\\W*(?:the |extract from (?:the )?)?(?:(?!an? |after |even |one )\\S+ )??(?:(?:of the|certified|audited|(?!(?:an?|the|its|their|in|from|to|by|on|for|with|\\p{L}+(?:[^s'’\\W]s|ed)) )\\S+) ){0,7}?";

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]{0,600}(?:\"|$)");

    private static final Map<Nature, Pattern> LABELS = originals(MODIFIERS + "(?:", HEAD);
    private static final Map<Nature, Pattern> SELF = originals(
            "^(?:this|these)(?: is| are)?(?: the| an?)?(?: (?:official|original|full|certified|complete|verbatim)){0,2} (?:",
            ")\\b");
    private static final Pattern SEEN = pattern(
            "(?<!\\bas )\\b(?:I|we|(?:our|this) (?:own )?(?:reporters?|correspondent|team|inspectors?|staff|laboratory))"
                    + "(?: [^.]{0,80}? and)?(?: (?:have|personally|directly|myself|then))? (?:saw|watched|witnessed|observed"
                    + "|counted|measured|weighed|sampled|surveyed|tested|inspected|examined|timed|randomi[sz]ed|interviewed)\\b(?! \\S+ as\\b)");
    private static final Pattern ASKED =
            pattern("\\binterview with (?:us|this (?:newspaper|paper|magazine|station|site|publication))\\b");

    private static final Pattern CORRECTED = pattern(
            "^\\W{0,3}(?:correction|corrected|corrigendum|erratum|amendment)\\b(?= *(?:[:,.(–—-]|$|to |notice|on |\\d))"
                    + "|[(,] ?(?:corrected|amended|revised)\\b[^)]{0,40}\\)|\\b(?:earlier|previous|original) version of (?:this|the|our)\\b"
                    + "|\\b(?:this|our) " + DOCUMENT + " (?:has been|was|is) (?:corrected|amended)\\b"
                    + "|\\bwe (?:wrongly|incorrectly|mistakenly|erroneously) ");
    private static final Pattern RETRACTED = pattern(
            "^\\W{0,3}(?:notice of )?(?:retraction|retracted|withdrawn|withdrawal notice|notice of withdrawal)\\b(?= *(?:[:,.(\\]–—-]|$|of |notice|on |\\d))"
                    + "|\\b" + DOCUMENT
                    + "\\b(?:[^.]|\\.\\S){0,160}? (?:has been|have been|is|are|was|were)(?: hereby| now| formally)? (?:retracted|withdrawn)\\b"
                    + "|\\b(?:retracts?|retracted|retracting|withdraws?|withdrew|withdrawn|withdrawing) (?:this|the|its|our|their) (?:\\S+ ){0,5}?"
                    + DOCUMENT + "\\b");

    /** Passes over most sentences, which the patterns above would be slow to rule out. */
    private static final Pattern CUE = Pattern.compile(
            "orrect|ORRECT|orrigend|rrat|mend|evised|ersion|ly |etract|ETRACT|ithdr|ITHDR|I |[Ww]e |[Oo]ur |[Tt]his ");

    private Marks() {}

    /** At most one mark of an original, and one each of a correction and a retraction. */
    public static List<Mark> of(Snapshot source) {
        var found = new EnumMap<Nature, Mark>(Nature.class);
        boolean quoting = false;
        for (int i = 0; i < source.atoms().size(); i++) {
            Span span = source.span(source.atoms().get(i));
            String raw = source.slice(span);
            var natures = new ArrayList<Nature>();
            if (i == 0) {
                natures.addAll(ofHeading(source.heading(), source.imprint()));
                natures.addAll(ofSentence(source.heading()));
            }
            if (i < OPENING_ATOMS) {
                natures.addAll(ofHeading(Tidy.of(raw), source.imprint()));
            }
            if (i < OPENING_ATOMS || CUE.matcher(raw).find()) {
                natures.addAll(ofSentence((quoting ? "\"" : "") + Tidy.of(raw)));
            }
            quoting = quoting
                            != (raw.chars()
                                                    .filter(c -> c == '"' || c == '“' || c == '”')
                                                    .count()
                                            % 2
                                    == 1)
                    && !endsALine(source, span);
            for (Nature nature : natures) {
                found.putIfAbsent(nature.isOriginal() ? Nature.ORIGINAL_RECORD : nature, new Mark(nature, span));
            }
        }
        return List.copyOf(found.values());
    }

    private static boolean endsALine(Snapshot source, Span span) {
        return span.end() == source.text().length()
                || "\r\n".contains(source.text().slice(span.end(), span.end() + 1));
    }

    private static List<Nature> ofHeading(String heading, Imprint imprint) {
        String label =
                LABEL.matcher(heading).results().findFirst().orElseThrow().group();
        var natures = new ArrayList<Nature>();
        if (label.length() <= LABEL_CHARACTERS
                && !label.equalsIgnoreCase(imprint.outlet())
                && !SECOND_HAND.matcher(label).find()
                && !CLAUSE.matcher(label).find()) {
            LABELS.forEach((nature, noun) -> note(natures, nature, noun, label));
        }
        return natures;
    }

    /** What someone is quoted as saying is not the source's word about itself. */
    private static List<Nature> ofSentence(String sentence) {
        String own = QUOTED.matcher(sentence).replaceAll("");
        var natures = new ArrayList<Nature>();
        SELF.forEach((nature, noun) -> note(natures, nature, noun, own));
        note(natures, Nature.ORIGINAL_OBSERVATION, SEEN, own);
        note(natures, Nature.ORIGINAL_INTERVIEW, ASKED, own);
        note(natures, Nature.CORRECTION, CORRECTED, own);
        note(natures, Nature.RETRACTION, RETRACTED, own);
        return natures;
    }

    private static void note(List<Nature> natures, Nature nature, Pattern cue, String text) {
        if (cue.matcher(text).find()) {
            natures.add(nature);
        }
    }

    /** The more particular kinds come first, since an interview may call itself a record too. */
    private static Map<Nature, Pattern> originals(String before, String after) {
        var patterns = new LinkedHashMap<Nature, Pattern>();
        patterns.put(Nature.ORIGINAL_INTERVIEW, pattern(before + INTERVIEW + after));
        patterns.put(Nature.ORIGINAL_DATASET, pattern(before + DATASET + after));
        patterns.put(Nature.ORIGINAL_OBSERVATION, pattern(before + OBSERVATION + after));
        patterns.put(Nature.ORIGINAL_RECORD, pattern(before + RECORD + after));
        return patterns;
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
