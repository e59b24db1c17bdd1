package dev.sillok.ledger;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fictional kind of stream, with every sort of value that an event can hold. A command is a day to note, once. */
public final class Diary implements Decider<Integer, Diary.Page> {
    public static final Kind<Integer, Page, Diary> KIND = new Kind<>(new Family<>("diary", Page.class), Diary::new);

    /** Declared out of alphabetical order, as are the fields of the events. */
    public enum Sky {
        RAIN,
        CLEAR,
        HEAVY_SNOW
    }

    public sealed interface Page extends Event {}

    @Recorded(type = "day_passed", by = Role.RECORDER)
    public record DayPassed(int day) implements Page {}

    @Recorded(type = "words_written", by = Role.RECORDER)
    public record WordsWritten(Text words, Content letter) implements Page {}

    @Recorded(type = "secret_kept", by = Role.RECORDER)
    public record SecretKept(Text secret) implements Page, Event.Separable {}

    @Recorded(type = "sky_measured", by = Role.RECORDER)
    public record SkyMeasured(
            long position,
            double rainfall,
            Instant seenAt,
            @Nullable String seenby,
            Map<Sky, Double> odds,
            Map<String, Integer> counts)
            implements Page {}

    public final List<Integer> days = new ArrayList<>();

    @Override
    public List<Page> decide(Integer day) {
        if (days.contains(day)) {
            throw new Refusal("day " + day + " has passed");
        }
        return List.of(new DayPassed(day));
    }

    @Override
    public void evolve(Page page) {
        if (page instanceof DayPassed passed) {
            days.add(passed.day());
        }
    }
}
