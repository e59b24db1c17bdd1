package dev.sillok.text.grammar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Trains the grammar's models on what {@code teach.py} wrote, and scores them on the twentieth of it that is held out. It
 * shares their package, so as to use their very features. MODELS must be on the class path, as each stage reads those
 * before it from there.
 */
@SuppressWarnings("EnumOrdinal") // The weights know a class by its ordinal.
public final class TrainGrammar {
    private static final int EPOCHS = 5;

    /** Features are pruned before this epoch, so that the rest can make up for them. */
    private static final int PRUNING = 2;

    private static final int LONGEST = 80;

    private final Path models;
    private final Random random = new Random(1);

    /** With the tags that it got before the tagger had seen it, which are as faulty as those of new text. */
    private record Lesson(Example example, List<Token> tokens, int[] draft, int[] tags) {}

    private TrainGrammar(Path models) {
        this.models = models;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2) {
            System.err.println("usage: TrainGrammar TEACHER_FOLDER MODELS");
            System.exit(2);
        }
        var training = new TrainGrammar(Files.createDirectories(Path.of(arguments[1])));

        List<List<Example>> taught = new ArrayList<>();
        List<List<Example>> held = new ArrayList<>();
        for (List<Example> paragraph : Example.read(Path.of(arguments[0], "sentences.tsv"))) {
            ((taught.size() + held.size()) / 200 % 20 == 0 ? held : taught).add(paragraph);
        }
        training.lexicon(Path.of(arguments[0], "lexicon.tsv"), taught);
        List<Lesson> lessons = training.lessons(taught);
        training.tagger(lessons);
        training.parser(lessons);
        score(held.stream().flatMap(List::stream).toList());
        training.stops(taught, held);
        training.names(Path.of(arguments[0], "names.tsv"));
    }

    private void lexicon(Path file, List<List<Example>> paragraphs) throws IOException {
        // A capital after a word in lower case is neither a sentence's nor a title's.
        var capitals = new HashMap<String, Integer>();
        for (Example example : paragraphs.stream().flatMap(List::stream).toList()) {
            for (int at = 1; at < example.size(); at++) {
                String word = example.entries().get(at).written().strip();
                if (Character.isLowerCase(
                        example.entries().get(at - 1).written().charAt(0))) {
                    capitals.merge(
                            word.toLowerCase(Locale.ROOT),
                            Character.isUpperCase(word.charAt(0)) ? 1 : -4,
                            Integer::sum);
                }
            }
        }
        var table = new TreeMap<Integer, int[]>();
        capitals.forEach((word, balance) -> {
            if (balance < -20 && word.matches("\\p{Ll}{3,}")) {
                table.put(Lexicon.key(word).hash(0), new int[] {0, 0, -1, 0});
            }
        });
        for (String line : Files.readAllLines(file)) {
            String[] fields = line.split("\t", -1);
            table.put(Lexicon.key(fields[0]).hash(0), new int[] {
                Integer.parseInt(fields[1]),
                Integer.parseInt(fields[2]),
                Features.flag(capitals.getOrDefault(fields[0], 0) > 1),
                Integer.parseInt(fields[3])
            });
        }
        Learner.save(table, models, "lexicon");
    }

    /** Reports have headings, notes and questions as well as sentences, so some sentences are also taught in those forms. */
    private List<Lesson> lessons(List<List<Example>> paragraphs) {
        var examples = new ArrayList<Example>();
        paragraphs.stream()
                .flatMap(List::stream)
                .filter(example -> example.size() <= LONGEST)
                .forEach(example -> {
                    int lot = random.nextInt(100);
                    examples.add(lot < 8 ? example.withoutStop() : example);
                    if (lot < 3) {
                        examples.add(example.withoutStop().inLowerCase());
                    } else if (lot < 15) {
                        example.withoutSubject().ifPresent(examples::add);
                    } else if (lot < 35 && example.size() < LONGEST / 4) {
                        example.asQuestion().ifPresent(examples::add);
                    }
                });
        var lessons = new ArrayList<Lesson>();
        examples.forEach(example ->
                lessons.add(new Lesson(example, example.tokens(), new int[example.size()], new int[example.size()])));
        return lessons;
    }

    private void tagger(List<Lesson> lessons) throws IOException {
        var first = new Learner(Tagger.TAGS.size(), 0.25);
        var second = new Learner(Tagger.TAGS.size(), 0.2);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            if (epoch == PRUNING) {
                first.prune(50_000);
                second.prune(100_000);
            }
            Collections.shuffle(lessons, random);
            for (Lesson lesson : lessons) {
                int[] draft = tag(first, lesson, new int[0]);
                System.arraycopy(draft, 0, lesson.draft(), 0, epoch == 0 ? draft.length : 0);
                int[] tags = tag(second, lesson, lesson.draft());
                System.arraycopy(tags, 0, lesson.tags(), 0, epoch == 1 ? tags.length : 0);
            }
        }
        first.save(models, "first-tags");
        second.save(models, "tags");
    }

    private static int[] tag(Learner learner, Lesson lesson, int[] draft) {
        return Tagger.pass(lesson.tokens(), draft, (features, at) -> {
            int right = lesson.example().entries().get(at).tag().ordinal();
            return learner.learn(features, any -> true, tag -> tag == right);
        });
    }

    private void parser(List<Lesson> lessons) throws IOException {
        var arcs = new Learner(Parser.MOVES, 0.08);
        var relations = new Learner(Parser.RELATIONS.size(), 0.25);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            if (epoch == PRUNING) {
                arcs.prune(200_000);
                relations.prune(20_000);
            }
            Collections.shuffle(lessons, random);
            for (Lesson lesson : lessons) {
                Parser parser = parse(arcs, lesson, epoch > 0);
                for (int word = 0; word < parser.heads.length; word++) {
                    Example.Entry entry = lesson.example().entries().get(word);
                    if (entry.relation() != Relation.ROOT && parser.heads[word] == entry.head()) {
                        int right = entry.relation().ordinal();
                        relations.learn(parser.arc(word), any -> true, relation -> relation == right);
                    }
                }
            }
        }
        arcs.save(models, "arcs");
        relations.save(models, "relations");
    }

    /** @param errs whether it goes on from its own wrong moves, so as to learn to recover from them */
    private static Parser parse(Learner arcs, Lesson lesson, boolean errs) {
        var parser = new Parser(lesson.tokens(), lesson.tags());
        while (!parser.isDone()) {
            int[] costs = Oracle.costs(parser, lesson.example());
            int least = Arrays.stream(costs).min().orElseThrow();
            int guess = arcs.learn(parser.features(), parser::allows, move -> costs[move] == least);
            parser.make(
                    errs || costs[guess] == least
                            ? guess
                            : IntStream.range(0, costs.length)
                                    .filter(move -> costs[move] == least)
                                    .findFirst()
                                    .orElseThrow());
        }
        return parser;
    }

    private void stops(List<List<Example>> taught, List<List<Example>> held) throws IOException {
        List<StopExamples.Stop> examples = StopExamples.of(taught, random);
        stopModel("stops", examples, stop -> FullStops.features(stop.before(), stop.after()));
        stopModel(
                "parsed-stops",
                examples,
                stop -> FullStops.withGrammar(
                        FullStops.features(stop.before(), stop.after()), stop.before(), stop.after()));
        List<StopExamples.Stop> stops = StopExamples.of(held, random);
        for (boolean ends : List.of(true, false)) {
            List<StopExamples.Stop> some =
                    stops.stream().filter(stop -> stop.ends() == ends).toList();
            print(
                    ends ? "doubtful stops that end a sentence" : "those that do not",
                    some.stream()
                            .filter(stop -> new FullStops().endsSentence(stop.before(), stop.after(), 0) == ends)
                            .count(),
                    some.size());
        }
    }

    private void stopModel(
            String name, List<StopExamples.Stop> examples, Function<StopExamples.Stop, Features> features)
            throws IOException {
        record Seen(Features features, int ends) {}
        var seen = new ArrayList<Seen>();
        examples.forEach(stop -> seen.add(new Seen(features.apply(stop), Features.flag(stop.ends()))));
        var learner = new Learner(2, 0.2);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(seen, random);
            seen.forEach(stop -> learner.learn(stop.features(), any -> true, ends -> ends == stop.ends()));
        }
        learner.prune(10_000);
        learner.save(models, name);
    }

    private void names(Path file) throws IOException {
        record Seen(Word name, NameKind kind) {}
        var taught = new ArrayList<Seen>();
        var held = new ArrayList<Seen>();
        for (String line : Files.readAllLines(file)) {
            String[] fields = line.split("\t", 3);
            Parse.of(fields[2]).words().stream()
                    .filter(word -> word.start() == Integer.parseInt(fields[1])
                            && word.tag().isName())
                    .forEach(word -> ((taught.size() + held.size()) / 200 % 20 == 0 ? held : taught)
                            .add(new Seen(word, NameKind.valueOf(fields[0]))));
        }
        // A name that recurs is learnt by heart, and teaches nothing about a new one.
        var counts = new HashMap<String, Integer>();
        Collections.shuffle(taught, random);
        taught.removeIf(seen -> counts.merge(seen.name().text(), 1, Integer::sum) > 20);
        var learner = new Learner(NameKind.values().length, 0.1);
        for (int epoch = 0; epoch < 2; epoch++) {
            taught.forEach(seen -> learner.learn(
                    NameKind.features(seen.name()),
                    any -> true,
                    kind -> kind == seen.kind().ordinal()));
        }
        learner.prune(30_000);
        learner.save(models, "names");
        print(
                "names whose kind is not ruled out",
                held.stream()
                        .filter(seen -> NameKind.of(seen.name()).contains(seen.kind()))
                        .count(),
                held.size());
    }

    private static void score(List<Example> held) {
        long words = 0;
        long tagged = 0;
        long attached = 0;
        long labelled = 0;
        for (Example example : held) {
            List<Token> tokens = example.tokens();
            int[] tags = Tagger.tag(tokens);
            Parser parser = Parser.parse(tokens, tags);
            for (int at = 0; at < tags.length; at++) {
                Example.Entry right = example.entries().get(at);
                if (right.relation() != Relation.PUNCT) {
                    words++;
                    tagged += Features.flag(tags[at] == right.tag().ordinal());
                    attached += Features.flag(parser.heads[at] == right.head());
                    labelled +=
                            Features.flag(parser.heads[at] == right.head() && parser.relation(at) == right.relation());
                }
            }
        }
        print("tags", tagged, words);
        print("heads", attached, words);
        print("heads with their relations", labelled, words);
    }

    private static void print(String what, long right, long all) {
        System.out.printf(Locale.ROOT, "%s: %.1f%% of %,d%n", what, 100.0 * right / all, all);
    }
}
