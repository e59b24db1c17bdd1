package dev.sillok.bench.lineage;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Made-up news of 500 words a source, with a skewed vocabulary, a wire credit, a link and an attribution. */
enum Archive {
    /** Each story five times, at five publishers. */
    MIXED,
    ONE_STORY,
    /** All different stories, with one footer, each quoting the same outlet. */
    ONE_PUBLISHER;

    private static final int SENTENCES = 25;
    private static final int SENTENCE_WORDS = 20;
    private static final int COPIES = 5;
    private static final int VOCABULARY = 50_000;
    private static final List<String> WORDS =
            IntStream.range(0, VOCABULARY).mapToObj(Archive::word).toList();
    private static final ObjectMapper JSON = new ObjectMapper();

    int origins(int sources) {
        return this == MIXED ? sources / COPIES : 1;
    }

    void write(Path file, int sources) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int number = 0; number < sources; number++) {
                String site = this == ONE_PUBLISHER ? "daily" : "paper" + number;
                out.write(JSON.writeValueAsString(Map.of(
                        "id",
                        "s" + number,
                        "url",
                        "https://" + site + ".example/" + number,
                        "published_at",
                        Instant.ofEpochSecond(1_700_000_000L + number).toString(),
                        "text",
                        text(number, sources))));
                out.write('\n');
            }
        }
    }

    private String text(int number, int sources) {
        int story = this == ONE_PUBLISHER ? number : number % origins(sources);
        Random wire = new Random(story * 0x9E3779B97F4A7C15L);
        Random desk = new Random(~number * 0x9E3779B97F4A7C15L);
        int[] subject = wire.ints(20, 0, VOCABULARY).toArray();
        StringBuilder text = new StringBuilder("PORT VELL (Northline) — ");
        for (int line = 0; line < SENTENCES; line++) {
            String sentence = sentence(wire, subject);
            // Each desk rewrites one sentence in ten.
            text.append(desk.nextInt(10) == 0 ? sentence(desk, subject) : sentence);
            text.append(line == 3 ? ", according to the Vell Courier. " : ". ");
        }
        return text + "See https://records.example/" + story + ".\n"
                + (this == ONE_PUBLISHER ? sentence(new Random(0), new int[] {0}) + "." : "");
    }

    /** Words are drawn by Zipf's law, but for one in ten that is of the story's subject. */
    private static String sentence(Random random, int[] subject) {
        StringBuilder sentence = new StringBuilder();
        for (int word = 0; word < SENTENCE_WORDS; word++) {
            int rank = random.nextInt(10) == 0
                    ? subject[random.nextInt(subject.length)]
                    : (int) Math.pow(VOCABULARY, random.nextDouble()) - 1;
            sentence.append(' ').append(WORDS.get(rank));
        }
        return sentence.substring(1, 2).toUpperCase(Locale.ROOT) + sentence.substring(2);
    }

    /** The commoner a word, the shorter. */
    private static String word(int rank) {
        Random random = new Random(rank * 0x9E3779B97F4A7C15L);
        return random.ints(rank < 60 ? 2 + rank % 2 : 4 + rank % 6, 'a', 'z' + 1)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
