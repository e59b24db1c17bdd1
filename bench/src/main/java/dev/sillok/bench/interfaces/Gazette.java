package dev.sillok.bench.interfaces;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded, fictional local news, with the names, figures, dates and negations that the critics look at. */
final class Gazette {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH);
    private static final List<String> SYLLABLES =
            List.of("var mel tor quin dra sel ost bry hal wen kor lis fen ull mar the".split(" "));
    private static final List<String> WORKS =
            List.of("mill harbour library tramway hospital school brewery museum foundry market".split(" "));
    private static final List<String> GOODS =
            List.of("barley timber slate wool cider salt copper paper herring glass".split(" "));

    /** Each takes a place, an undertaking, a number, a day, a person and a good. */
    private static final List<String> FORMS = List.of(
            "The %1$s %2$s employed %3$d people when it reopened on %4$s.",
            "%5$s said on %4$s that the %1$s %2$s had sold %3$d tonnes of %6$s.",
            "Repairs to the %1$s %2$s cost %3$d crowns, and were led by %5$s.",
            "The council did not renew the lease on %3$d acres of %6$s yards near the %1$s %2$s.",
            "According to %5$s, about %3$d visitors came to the %2$s at %1$s before %4$s.",
            "A shipment of %3$d crates of %6$s left %1$s on %4$s, although the %2$s was closed.");

    private final Random random;

    Gazette(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    String name() {
        String name = any(SYLLABLES) + any(SYLLABLES) + any(SYLLABLES) + any(SYLLABLES);
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    String sentence() {
        String day = LocalDate.ofEpochDay(10_000 + random.nextInt(9_000)).format(DAY);
        return String.format(
                Locale.ROOT,
                any(FORMS),
                name(),
                any(WORKS),
                10 + random.nextInt(890),
                day,
                name() + " " + name(),
                any(GOODS));
    }

    /** Of five sentences each. */
    List<String> paragraphs(int count) {
        return IntStream.range(0, count)
                .mapToObj(unused ->
                        IntStream.range(0, 5).mapToObj(n -> sentence()).collect(joining(" ")))
                .toList();
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }
}
