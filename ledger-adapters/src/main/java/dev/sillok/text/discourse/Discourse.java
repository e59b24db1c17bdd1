package dev.sillok.text.discourse;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Relation;
import dev.sillok.text.grammar.Tag;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a report from its start, as a reader does, and words each sentence so that it stands alone. */
public final class Discourse {
    /** A title of more words is about more than the name in it. */
    private static final int SHORT_TITLE = 6;

    /** Only this much of a sentence is parsed for its subject. */
    private static final int PARSED = 600;

    private static final Pattern DEMONSTRATIVE =
            Pattern.compile("(?i)^(?:[\\p{L} ]{1,20}, )?(?:this|that|those|such) |\\bthese ");

    private final Spellings spellings;
    private final Topics topics;
    private final Referents referents;
    private final Map<String, Long> headings;

    /** Where the title starts: the first heading, if no other is of its rank. */
    private final int title;

    private @Nullable Question question;

    /** The last sentence, which several steps ask for in turn. */
    private @Nullable Parse parsed;

    private int depth;
    private boolean labelled;
    private int passed;

    /** @param asked the question that the whole text answers, or empty */
    public Discourse(List<Block> blocks, String asked) {
        spellings = new Spellings(Stream.concat(
                        Stream.of(asked), blocks.stream().filter(Block::isProse).map(Block::text))
                .toList());
        topics = new Topics(spellings);
        referents = new Referents(spellings);
        List<Block> all = blocks.stream()
                .filter(block -> block.kind() == Block.Kind.HEADING && !block.listed())
                .toList();
        headings = all.stream().collect(groupingBy(block -> key(block.text()), counting()));
        title = all.isEmpty()
                        || all.stream()
                                .skip(1)
                                .anyMatch(other -> other.level() <= all.get(0).level())
                ? -1
                : all.get(0).start();
        if (!asked.isBlank()) {
            ask(asked);
        }
    }

    private static String key(String heading) {
        return heading.replaceAll("^[#\\s]+(?:\\d[\\d.]* )?|[*:]", "").toLowerCase(Locale.ROOT);
    }

    public void heading(Block block, String words) {
        Topic topic = Topic.of(words, spellings);
        if ((block.start() == title || block.level() == 1)
                && Wording.words(words).size() > SHORT_TITLE) {
            topics.leave(block.level());
            topics.title(topic);
        } else {
            // One that comes again, as "Pricing" does under each product, is a side of its subject and no subject.
            topics.enter(
                    block.level(),
                    headings.getOrDefault(key(block.text()), 0L) > 1 || states(words) ? topic.withoutWords() : topic);
        }
        passed++;
        referents.forget();
        referents.offer(topics.nearest().map(Mention::of).stream().toList());
        if (words.endsWith("?")) {
            ask(words);
        } else if (!words.matches("(?i)(?:\\w+ )?answer:?")) {
            question = null;
        }
    }

    /** Ends the sections that this heading ends. */
    public void leave(Block heading) {
        topics.leave(heading.level());
        question = null;
    }

    /** Whether the only heading so far is the first. */
    public boolean isUnderTitle() {
        return passed == 1;
    }

    /** Whether a heading states a fact, and does not only name its topic. */
    public boolean states(String heading) {
        return Headlines.states(spellings.plain(heading));
    }

    /** A new paragraph, item or table, within this many lists. */
    public void block(int within) {
        topics.leave(Topics.LISTS + within);
        if (within > depth) {
            referents.mark(within);
        } else if (labelled || within < depth) {
            // What an item with a label speaks of ends with it.
            referents.rewind(within < depth ? within + 1 : within);
        }
        labelled = false;
        depth = within;
    }

    /** The words that a list hangs on. Their subject, or all of a label, is the topic of its items. */
    public void leadIn(String words) {
        Parse parse = Parse.of(words.substring(0, Math.min(words.length(), PARSED)));
        Optional<String> about = parse.isClause()
                ? parse.subject()
                        .flatMap(subject -> Mention.of(subject, parse, spellings))
                        .filter(Mention::named)
                        .map(Mention::words)
                : Optional.of(words).filter(Wording::isLabel);
        about.map(topic -> Topic.of(topic, spellings)).ifPresent(topic -> {
            topics.enter(Topics.LISTS + depth, topic);
            if (!topic.name().isEmpty() && !parse.isClause()) {
                referents.offer(List.of(Mention.of(topic)));
            }
        });
    }

    public void ask(String words) {
        question = Optional.of(new Question(words, spellings))
                .filter(Question::asks)
                .orElse(null);
        if (question != null) {
            referents.hear(question.topic(), List.of());
        }
    }

    public boolean isAsked() {
        return question != null;
    }

    /** Whether the open question is one that "Yes" answers. */
    public boolean isAskedWhether() {
        return question != null && question.isPolar();
    }

    /** Whether a line in bold, which looks like a heading, is the answer to the open question. */
    public boolean isAnsweredBy(String words) {
        return question != null && question.isAnsweredBy(words);
    }

    /** A question holds for the list that answers it, or for one sentence. */
    public void answered() {
        question = null;
    }

    /** The sentence with its anaphor resolved, or as the answer to the open question. Later ones may point back to it. */
    public String resolved(String sentence) {
        int start = Labels.end(sentence);
        Parse body = body(sentence);
        String answer = question == null ? sentence : question.gist(sentence);
        if (question != null && start == 0 && isBare(answer.equals(sentence) ? body : Parse.of(answer))) {
            String statement = question.answeredBy(answer);
            referents.hear(body(statement), List.of());
            return statement;
        }
        Optional<Anaphor> anaphor = Anaphor.in(body);
        boolean open = start == 0
                || label(Labels.of(sentence))
                || anaphor.filter(Anaphor::isPronoun).isEmpty();
        List<Mention> meant = anaphor.filter(unused -> open)
                .map(found -> found.among(referents))
                .orElse(List.of());
        List<Mention> rivals =
                meant.isEmpty() && open && anaphor.filter(Anaphor::needsAParty).isPresent() ? referents.named() : meant;
        String words = rivals.isEmpty()
                ? body.text()
                : meant.size() == 1
                        ? anaphor.orElseThrow().replacedBy(meant.get(0))
                        : anaphor.orElseThrow().doubting(rivals);
        referents.hear(body, meant);
        return sentence.substring(0, start)
                + words
                + sentence.substring(start + body.text().length());
    }

    /** Takes an item's label as the topic of the rest of it, and says whether that is a name. */
    private boolean label(String words) {
        Topic topic = Topic.of(words, spellings);
        Optional<Topic> outer = topics.nearest().filter(other -> !other.name().isEmpty());
        topics.enter(Topics.LISTS + depth, topic);
        labelled = true;
        boolean named = !topic.name().isEmpty()
                && Wording.words(words.replaceAll("\\(.*", "")).size()
                        <= Wording.words(topic.name()).size() + 1;
        if (named || !topic.words().isEmpty()) {
            // "Kale" may be what the item is about, and "Capacity" only a side of its section's subject.
            referents.offer(Stream.concat(outer.filter(unused -> !named).stream(), Stream.of(topic))
                    .map(Mention::of)
                    .toList());
        }
        return named;
    }

    private static boolean isBare(Parse answer) {
        return Question.POLAR.matcher(answer.text()).matches()
                || answer.text().matches("Because [^,]*")
                || (Wording.words(answer.text()).size() <= 12
                        && answer.words().stream().noneMatch(word -> word.isClause() && !word.is(Relation.RELCL))
                        && answer.root()
                                .filter(root -> root.tag() == Tag.VB && root.has())
                                .isEmpty()
                        && !answer.text().endsWith(":"));
    }

    /** Whether it has a "this" or "these effects" that only the sentence before it can explain. */
    public boolean pointsBack(String sentence) {
        if (!DEMONSTRATIVE.matcher(sentence).find()) {
            return false;
        }
        Parse body = body(sentence);
        return body.subject()
                        .filter(subject ->
                                Referents.isDemonstrative(subject.first()) && !Metadiscourse.TEXT.has(subject.text()))
                        .isPresent()
                || body.words().stream()
                        .filter(word -> word.is(Relation.DET) && word.lower().equals("these"))
                        .anyMatch(these -> these.head()
                                        .filter(noun ->
                                                !noun.lower().equals("days") && !Metadiscourse.TEXT.has(noun.text()))
                                        .isPresent()
                                && body.words().subList(0, these.index()).stream()
                                        .noneMatch(word -> word.tag() == Tag.NNS));
    }

    /** A claim with the subject and the period that it stands under. */
    public String inContext(String claim) {
        return topics.around(claim, body(claim), depth > 0);
    }

    /** The same for a table's value, whose headings are its label. */
    public String inContext(String headings, String value) {
        return topics.around(headings + value, Parse.of(value.substring(0, Math.min(value.length(), PARSED))), false);
    }

    /** What follows its labels. */
    private Parse body(String sentence) {
        int start = Labels.end(sentence);
        String words = sentence.substring(start, Math.min(sentence.length(), start + PARSED));
        if (parsed == null || !parsed.text().equals(words)) {
            parsed = Parse.of(words);
        }
        return parsed;
    }
}
