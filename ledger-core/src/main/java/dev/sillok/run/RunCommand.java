package dev.sillok.run;

import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.RunEvent;
import dev.sillok.record.redaction.Storable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run can be asked to do, in the order of its life. */
public sealed interface RunCommand {
    record Open(
            Submission submission,
            String subject,
            Judge.Identity judge,
            String decomposer,
            String splitter,
            Storable storable)
            implements RunCommand {}

    record OpenCoherence(
            RunEvent.CoherenceOpened opening, @Nullable String name) implements RunCommand {}

    /** @param later whether a page that awaits fetching is only noted, to be taken later */
    record TakeSnapshots(List<Source> sources, boolean later, Storable storable) implements RunCommand {}

    /** @param pages those that were noted, by their numbers among the sources */
    record TakePages(Map<Integer, Source> pages, Storable storable) implements RunCommand {}

    record StartExtraction(Judge.Identity extractor, String prompt, int pieces) implements RunCommand {}

    record FinishExtraction(RunEvent.ExtractionFinished counts) implements RunCommand {}

    /** Decides as many of the outstanding admissions as fit in a commit. */
    record Admit() implements RunCommand {}

    /** Records what the web gave for one intake of a followed claim. */
    record RecordPages(int claim, int intake, Web.Fetched fetched, Storable storable) implements RunCommand {}

    /** @param digest of what a caller sent to open the run */
    record Request(Hash digest) implements RunCommand {}

    record Cancel() implements RunCommand {}

    record Close() implements RunCommand {}

    record Issue(Checkpoint checkpoint, Map<String, Content> formats) implements RunCommand {}

    record Respond(@Nullable Integer claim, String text) implements RunCommand {
        private static final int MOST_CHARACTERS = 10_000;

        public Respond {
            if (text.isBlank() || text.length() > MOST_CHARACTERS) {
                throw new Refusal("a response has from 1 to 10,000 characters");
            }
        }
    }
}
