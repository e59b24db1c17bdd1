package dev.sillok.text.grammar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A sentence as the teacher read it. */
record Example(List<Entry> entries) {
    /** @param written with the space after it, if it has one */
    record Entry(String written, Tag tag, int head, Relation relation) {
        /** The teacher takes many a rare word for a name, though it has no capital. */
        Entry {
            boolean common = tag.isName() && written.equals(written.toLowerCase(Locale.ROOT));
            tag = !common ? tag : written.strip().endsWith("s") ? Tag.NNS : Tag.NN;
        }

        Entry as(String other) {
            return new Entry(other, tag, head, relation);
        }
    }

    /** The paragraphs that {@code teach.py} wrote. */
    static List<List<Example>> read(Path file) throws IOException {
        var paragraphs = new ArrayList<List<Example>>();
        for (String paragraph : Files.readString(file).split("\n\n\n", -1)) {
            if (!paragraph.isBlank()) {
                paragraphs.add(List.of(paragraph.split("\n\n", -1)).stream()
                        .map(sentence ->
                                new Example(sentence.lines().map(Example::entry).toList()))
                        .toList());
            }
        }
        return paragraphs;
    }

    private static Entry entry(String line) {
        String[] fields = line.split("\t", -1);
        return new Entry(
                fields[0].intern(), Tag.valueOf(fields[1]), Integer.parseInt(fields[2]), Relation.valueOf(fields[3]));
    }

    int size() {
        return entries.size();
    }

    String text() {
        return entries.stream().map(Entry::written).collect(Collectors.joining());
    }

    List<Token> tokens() {
        return entries.stream()
                .map(entry -> Token.of(entry.written().strip(), 0))
                .toList();
    }

    int head(int word) {
        return entries.get(word).head();
    }

    /** As a heading or a list item has it. */
    Example withoutStop() {
        int last = size() - 1;
        boolean stop = last > 0
                && entries.get(last).tag() == Tag.STOP
                && entries.stream().noneMatch(entry -> entry.head() == last);
        return stop ? part(0, last) : this;
    }

    Example inLowerCase() {
        return new Example(entries.stream()
                .map(entry -> entry.as(entry.written().toLowerCase(Locale.ROOT)))
                .toList());
    }

    /** "Runs on batteries.", as notes have it. Empty unless a verb with a tense follows the subject at once. */
    Optional<Example> withoutSubject() {
        return IntStream.range(1, size())
                .filter(verb -> head(verb) == size() && entries.get(verb).tag().isFinite())
                .filter(verb -> entries.subList(0, verb).stream().allMatch(entry -> entry.head() <= verb))
                .filter(verb -> entries.subList(verb, size()).stream().allMatch(entry -> entry.head() >= verb))
                .mapToObj(verb -> part(verb, size()).capitalised())
                .findFirst();
    }

    /** Prose has few questions, so some are made by putting a verb before its subject, or "do" for one that cannot go. */
    Optional<Example> asQuestion() {
        int root = IntStream.range(0, size())
                .filter(word -> head(word) == size())
                .findFirst()
                .orElse(0);
        int verb = IntStream.range(0, root)
                .filter(word -> head(word) == root && entries.get(word).relation() == Relation.AUX)
                .findFirst()
                .orElse(root);
        List<Relation> before = entries.subList(0, verb).stream()
                .filter(entry -> entry.head() >= verb)
                .map(Entry::relation)
                .toList();
        Entry moved = entries.get(verb);
        boolean auxiliary = verb < root || moved.written().matches("(?:is|are|was|were) ");
        if (!before.equals(List.of(Relation.NSUBJ))
                || !moved.tag().isFinite()
                || (!auxiliary && moved.tag() == Tag.VBD)
                || entries.get(size() - 1).tag() != Tag.STOP) {
            return Optional.empty();
        }
        var asked = new ArrayList<>(entries);
        asked.set(size() - 1, entries.get(size() - 1).as("?"));
        if (!entries.get(0).tag().isName()) {
            asked.set(0, entries.get(0).as(entries.get(0).written().toLowerCase(Locale.ROOT)));
        }
        if (auxiliary) {
            asked.add(0, asked.remove(verb));
        } else {
            String base = moved.tag() == Tag.VBP
                    ? moved.written()
                    : moved.written()
                            .replaceFirst("^has", "have")
                            .replaceFirst("ies\\b", "y")
                            .replaceFirst("(?:(?<=ss|[sc]h|[xo])e)?s\\b", "");
            asked.set(verb, new Entry(base, Tag.VB, moved.head(), moved.relation()));
            asked.add(
                    0,
                    new Entry(
                            List.of("do ", "does ", "did ").get(size() % 3),
                            List.of(Tag.VBP, Tag.VBZ, Tag.VBD).get(size() % 3),
                            root,
                            Relation.AUX));
        }
        IntUnaryOperator place = word -> !auxiliary || word < verb ? word + 1 : word == verb ? 0 : word;
        asked.replaceAll(
                entry -> new Entry(entry.written(), entry.tag(), place.applyAsInt(entry.head()), entry.relation()));
        return Optional.of(new Example(asked).capitalised());
    }

    private Example capitalised() {
        var changed = new ArrayList<>(entries);
        String first = entries.get(0).written();
        changed.set(0, entries.get(0).as(Character.toUpperCase(first.charAt(0)) + first.substring(1)));
        return new Example(changed);
    }

    private Example part(int from, int to) {
        return new Example(entries.subList(from, to).stream()
                .map(entry ->
                        new Entry(entry.written(), entry.tag(), Math.min(entry.head(), to) - from, entry.relation()))
                .toList());
    }
}
