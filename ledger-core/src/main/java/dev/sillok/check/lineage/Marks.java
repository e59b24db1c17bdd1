package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.LineageEvent.Mark.Nature;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Tidy;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads what a source says that it is: an original, a correction or a retraction. It takes the source at its word, and
 * one that says nothing gets no mark, however official it looks.
 */
final class Marks {
    private static final int OPENING_ATOMS = 2;

    /** To have seen a post or watched the news is to have it from someone else. */
    private static final Pattern SEEN = cue("""
            (?<!\\bas_) \\b(I | we | (our|this)_(own_)?(reporters?|correspondent|team|inspectors?|staff|laboratory))
            (_[^.]{0,80}?_and)? (_(have|personally|directly|myself|then))?
            _(saw|watched|witnessed|observed|counted|measured|weighed|sampled|surveyed|tested|inspected|examined|timed
              |analy[sz]ed|randomi[sz]ed)\\b (?!_\\S+_as\\b)
            (?!_(that|online)\\b | _(\\S+_){0,2}?(news|posts?|tweets?|claims?|rumou?rs?|reports?|articles?|stor(y|ies)
              |headlines?|coverage|videos?|footage|photos?|TV|television)\\b)
            """);

    private static final Pattern ASKED = cue("""
            \\binterview_with_(us|this_(newspaper|paper|magazine|station|site|publication))\\b
            | \\b(I|we)_(interviewed|sat_down_with)\\b
            | \\bthis_interview_(has_been|was)_(\\w+ly_)?(edited|condensed|conducted)\\b
            """);

    private static final Pattern CORRECTED = cue("""
            ^\\W{0,3} (correction|corrected|corrigendum|erratum|amendment)\\b (?=_*([:,.(–—-]|$|to_|notice|on_|\\d))
            | ^\\W{0,3} (correction|corrigendum|erratum|addendum|clarification)_(for|of|to)_(\\S+_){0,3}?(DOCUMENT\\b|http)
            | ^\\W{0,3} (corrected|amended|revised)_(\\S+_){0,2}?DOCUMENT(?=_*[:,.(]|_for_)
            | \\bthis_DOCUMENT_(corrects|supersedes|replaces)\\b
            | [(,]_?(corrected|amended|revised)\\b[^)]{0,40}\\)
            | \\b(earlier|previous|original)_version_of_(this|our)\\b
            | \\b(this|our)_DOCUMENT_(has_been|was|is)_(corrected|amended)\\b
            | \\bwe_(wrongly|incorrectly|mistakenly|erroneously)_
            """);

    private static final Pattern RETRACTED = cue("""
            ^\\W{0,3} (notice_of_)? (retraction|retracted|withdrawn|withdrawal_notice|(?<=of_)withdrawal)\\b
              (?=_*([:,.(\\]–—-]|$|of_|for_|notice|on_|\\d))
            | \\b(this|these)_(\\S+_){0,3}?DOCUMENT_(has_been|have_been|is|are|was|were)(_\\w+ly|_hereby|_now|_later)?_(retracted|withdrawn)\\b
            | ^\\W{0,3} status:_(retracted|withdrawn)\\b
            | \\b(retract|withdr[ae]w)\\w*_(this|these)_(\\S+_){0,3}?DOCUMENT\\b
            """);

    private static final Pattern RETRACTS = cue("""
            \\bDOCUMENT\\b ([^.]|\\.\\S){0,160}? _(been|is|are|was|were)(_\\w+ly|_hereby|_now|_later)?
              _(retracted|withdrawn|rescinded|void|invalid(ated)?)\\b
            | \\b(retract|withdr[ae]w|rescind)\\w*_(?!from_)(\\S+_){0,5}?(DOCUMENT\\b|http)
            """);

    /** Only in a heading, as further down it is stamped on something that the text cites. */
    private static final Pattern STAMPED = cue("[(\\[](retracted|withdrawn)[)\\]]");

    /** Passes over most sentences, which the cues would be slow to rule out. */
    private static final Pattern WORTH_READING = Pattern.compile(
            "(?i:correct|corrigend|errat|amend|revised|version|retract|withdr|rescind|void|invalid|interview)|\\b(?:I|[Ww]e|[Oo]ur|[Tt]his) ");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]{0,600}(?:\"|$)");

    private final Map<Nature, Mark> found = new EnumMap<>(Nature.class);

    private Marks() {}

    /** The first mark of each nature, and only one of an original. */
    static List<Mark> of(Snapshot source) {
        var marks = new Marks();
        boolean quoting = false;
        for (int i = 0; i < source.atoms().size(); i++) {
            Span span = source.span(source.atoms().get(i));
            String raw = source.slice(span);
            if (i == 0) {
                marks.heading(Tidy.title(source), source, span);
                marks.sentence(Tidy.title(source), span, true);
            }
            if (i < OPENING_ATOMS) {
                marks.heading(Tidy.of(raw), source, span);
            }
            if (i < OPENING_ATOMS || WORTH_READING.matcher(raw).find()) {
                marks.sentence((quoting ? "\"" : "") + Tidy.of(raw), span, i < OPENING_ATOMS);
            }
            quoting = (quoting ^ turnsAQuotation(raw)) && !endsALine(source, span);
        }
        return List.copyOf(marks.found.values());
    }

    private void heading(String heading, Snapshot source, Span span) {
        Labels.naming(heading, source.imprint().outlet()).ifPresent(nature -> add(nature, span));
        addIf(STAMPED, heading, Nature.RETRACTION, span);
    }

    /** What someone is quoted as saying is not the source's word about itself. */
    private void sentence(String sentence, Span span, boolean opening) {
        String own = QUOTED.matcher(sentence).replaceAll("");
        Labels.namingItself(own, opening).ifPresent(nature -> add(nature, span));
        addIf(ASKED, own, Nature.ORIGINAL_INTERVIEW, span);
        addIf(SEEN, own, Nature.ORIGINAL_OBSERVATION, span);
        addIf(CORRECTED, own, Nature.CORRECTION, span);
        if (!addIf(RETRACTED, own, Nature.RETRACTION, span)) {
            addIf(RETRACTS, own, Nature.RETRACTION_OF_ANOTHER, span);
        }
    }

    private boolean addIf(Pattern cue, String text, Nature nature, Span span) {
        boolean matches = cue.matcher(text).find();
        if (matches) {
            add(nature, span);
        }
        return matches;
    }

    private void add(Nature nature, Span span) {
        found.putIfAbsent(nature.isOriginal() ? Nature.ORIGINAL_RECORD : nature, new Mark(nature, span));
    }

    private static boolean turnsAQuotation(String text) {
        return text.chars().filter(c -> "\"“”".indexOf(c) >= 0).count() % 2 == 1;
    }

    private static boolean endsALine(Snapshot source, Span span) {
        return span.end() == source.text().length()
                || "\r\n".contains(source.text().slice(span.end(), span.end() + 1));
    }

    private static Pattern cue(String regex) {
        return Labels.pattern(regex.replace("DOCUMENT", Labels.DOCUMENT));
    }
}
