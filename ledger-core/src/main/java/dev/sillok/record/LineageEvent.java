package dev.sillok.record;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Role;
import dev.sillok.snapshot.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the sources of one scope show of where they come from. Their words are named by span. */
public sealed interface LineageEvent extends Event {

    /**
     * One source leads to another. A later edge from the same source with the same locator replaces it.
     *
     * @param from the one downstream
     * @param to the one upstream, if it is in hand
     * @param whole whether it speaks for the whole text, as a wire credit does, and not just for its own sentence
     * @param locator the URL or name by which the text calls its upstream
     * @param basis the words that show it, in either source; none if the imprints do
     */
    @Recorded(type = "lineage_found", by = Role.RECORDER)
    record Edge(
            int from,
            @Nullable Integer to,
            Kind kind,
            Status status,
            boolean whole,
            @Nullable Span locator,
            List<Span> basis)
            implements LineageEvent {

        public enum Kind {
            /** It links to the other, or names it as its source. */
            CITES,
            /** It attributes a statement: "according to". */
            QUOTES,
            /** It carries the other's text, or a wire's credit. */
            REPRINTS,
            /** It reworks the other's text. */
            DERIVES,
            /** It is another version at the same URL: the later one, if both are dated. */
            REVISES,
            /** It has the same registrable domain, or the same outlet and story. That bears on independence, and is no path. */
            SHARES_PUBLISHER
        }

        public enum Status {
            /** The use is stated or on record, and the upstream is in hand. */
            DIRECT,
            /** The upstream is named, and not in hand. */
            DECLARED,
            /** Only likeness shows it. */
            INFERRED,
            /** The text has a source, and does not say which. */
            UNRESOLVED,
            /** The upstream was supplied, and did not pass the cutoff. */
            EXCLUDED
        }
    }

    /** A source says what it is, in the words at this span. */
    @Recorded(type = "source_marked", by = Role.RECORDER)
    record Mark(Nature nature, Span basis) implements LineageEvent {

        public enum Nature {
            ORIGINAL_RECORD,
            ORIGINAL_INTERVIEW,
            ORIGINAL_DATASET,
            ORIGINAL_OBSERVATION,
            CORRECTION,
            RETRACTION,
            /** It says that some other text is retracted. */
            RETRACTION_OF_ANOTHER;

            public boolean isOriginal() {
                return compareTo(CORRECTION) < 0;
            }
        }
    }
}
