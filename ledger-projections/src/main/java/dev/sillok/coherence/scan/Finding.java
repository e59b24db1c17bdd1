package dev.sillok.coherence.scan;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sillok.findings.FindingRule;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Claims that contradict one another, or, in a list of exceptions, a general claim and then a narrower one.
 *
 * @param id the same wherever these statements conflict in this way, whatever their rows
 * @param sides claim ids; every pair across two sides conflicts
 * @param requires the ten smallest sets of undecided merges, any of which would make it hold; none if it holds already
 * @param dissolvedBy the same for the sets that would end it
 * @param restsOn confirmed merges that bring its claims together
 * @param contestedCardinality whether its relation is functional only under some of its merged labels
 * @param statements what each side says
 * @param sources those that its sides quote, if it was found in prose
 */
public record Finding(
        String id,
        FindingRule rule,
        String subject,
        String relation,
        List<List<String>> sides,
        List<List<String>> requires,
        boolean moreRequires,
        List<List<String>> dissolvedBy,
        boolean moreDissolvedBy,
        List<String> restsOn,
        boolean contestedCardinality,
        Timing timing,
        Severity severity,
        String detail,
        List<Statement> statements,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> sources) {

    /** How the detail of a reception finding opens and closes. */
    public static final String ON_THE_RECORD = "The record is inconsistent: ";

    public static final String NOT_THE_SUBJECT =
            " This is a fault of the record, and is not a claim about the subject.";

    public enum Timing {
        CERTAIN,
        UNCERTAIN
    }

    public enum Severity {
        NORMAL,
        /** Different dates or quantities are given for the same period. */
        HIGH
    }

    /** One side, in the words of its first claim. */
    public record Statement(
            String subject,
            String relation,
            String object,
            StructuredClaim.Polarity polarity,
            String period,
            List<String> scope,
            List<Citation> claims) {}

    /**
     * Its source's text from {@code start} to {@code end}, in code points, as far as those are known.
     *
     * @param differs in prose, its words that the other side does not go along with
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Citation(
            String id,
            String source,
            @Nullable Integer start,
            @Nullable Integer end,
            @Nullable String quote,
            @Nullable List<String> differs) {
        /** The claim of a check that it bears on. What a source says there is named {@code CLAIM/PROBE/SOURCE:START-END}. */
        public String claim() {
            return differs != null
                    ? id
                    : id.substring(0, Math.max(0, id.lastIndexOf('/', id.lastIndexOf("/" + source + ":") - 1)));
        }

        /** Its quote, cut so that the pieces at odd places are the words that differ. */
        public List<String> pieces() {
            if (quote == null || differs == null || differs.isEmpty()) {
                return Stream.ofNullable(quote).toList();
            }
            Matcher marked = Pattern.compile(differs.stream()
                            .map(Pattern::quote)
                            .collect(Collectors.joining("|", "(?<![\\p{L}\\d])(?:", ")(?![\\p{L}\\d])")))
                    .matcher(quote);
            List<String> pieces = new ArrayList<>();
            int done = 0;
            for (; marked.find(); done = marked.end()) {
                pieces.add(quote.substring(done, marked.start()));
                pieces.add(marked.group());
            }
            pieces.add(quote.substring(done));
            return pieces;
        }

        public static Citation of(StructuredClaim claim, Quotes quotes) {
            StructuredClaim.Extent span = claim.span();
            return span == null
                    ? new Citation(claim.id(), claim.source(), null, null, null, null)
                    : new Citation(
                            claim.id(),
                            claim.source(),
                            span.start(),
                            span.end(),
                            quotes.of(claim).orElse(null),
                            null);
        }
    }

    /** Whether it holds as the merges stand. */
    public boolean holds() {
        return requires.isEmpty();
    }

    /** Whether some undecided merge could bring it about or end it. */
    public boolean isConditional() {
        return !requires.isEmpty() || !dissolvedBy.isEmpty();
    }
}
