package dev.sillok.text.documents;

import dev.sillok.text.documents.Posts.Exchange;
import dev.sillok.text.documents.Posts.Span;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Finds what readers have written under an article: by its markup, by the heading over it, or by the shape of its
 * posts. Where no article stands above them, the posts are the page, as in a forum, and are not comments.
 */
final class Comments {
    private static final Set<String> NAMES = Set.of(
            "comment comments commentlist replies talkback ugc disqus respond kommentar kommentare comentarios commentaires"
                    .split(" "));
    private static final Pattern SCHEMA = Pattern.compile(".*\\b(?:Comment|UserComments|UserReview)/?");
    private static final String COUNT =
            "(?:\\d[\\d,.]*+k?|no(?! comment\\b)|one|two|three|four|five|six|seven|eight|nine|ten)";
    private static final String COMMENTS = "(?:comments?|kommentare?|commentaires?|coment[aá]rios?|commenti|reacties)";
    private static final String ANSWERS =
            "(?:responses|replies|thoughts|reactions|reviews|antworten|réponses|respuestas|(?<=1 |one )(?:response|reply|thought|review))";
    private static final String TALLY = "(?: ?[(\\[:·]? ?\\d++[)\\]]?)";

    private static final Pattern INVITATION = Pattern.compile(
            "(?i)(?:(?:leave|post|add|write) an? (?:comment|reply)|join the (?:discussion|conversation)|have your say)\\W*+");

    /** These head nothing but comments. */
    private static final Pattern PLAIN_HEADING = Pattern.compile("(?iu)(?:" + COUNT + " " + COMMENTS
            + "(?: so far)?|" + COUNT + " (?:" + COMMENTS + "|" + ANSWERS + ") (?:on|to|zu|sur|en) [\"“„«‘'].*|"
            + COMMENTS + TALLY
            + "|(?:readers?|users?|visitors?|customers?|your)['’]?s?['’]? (?:" + COMMENTS + "|" + ANSWERS
            + "|views|letters|say)" + TALLY
            + "?|leserkommentare|what (?:our )?readers (?:say|think|are saying)|" + INVITATION + ")\\W*+");

    /** These may head a part of a paper or a consultation too. */
    private static final Pattern HEADING = Pattern.compile("(?iu)(?:" + COUNT + " |all |top |latest )?(?:" + COMMENTS
            + "|" + ANSWERS + "|discussion|conversation|feedback)" + TALLY + "?(?: (?:on|to|so) .*)?\\W*+");

    private static final Pattern LABEL = Pattern.compile("(?i)(?:\\w++[ -])?comments?(?:[ -]\\w++)?");
    private static final Map<String, Pattern> MARKS = Map.of(
            "itemprop", Pattern.compile("comment|review"),
            "role", Pattern.compile("comment"),
            "itemtype", SCHEMA,
            "typeof", SCHEMA,
            "aria-label", LABEL,
            "data-testid", LABEL,
            "data-component", LABEL);
    private static final Pattern ANSWERED = Pattern.compile("(?i)" + COUNT + " answers?|answers" + TALLY);
    private static final Pattern MEMBER = Pattern.compile("Re: |(?:Joined|Posts|Messages|Registered): |Member since ");

    /** Less than this above a run of dated posts is a forum's own notice. */
    private static final int ARTICLE_SIZE = 100;

    private static final int SENTENCE_SIZE = 20;
    private static final int REACH = 4;

    private final List<PageBlock> blocks;
    private final Posts posts;
    private final Set<Element> spine;
    private final Map<Element, Boolean> furniture = new HashMap<>();
    private final BitSet found = new BitSet();

    /** How much the page says for itself before each block. */
    private final int[] said;

    private Comments(List<PageBlock> blocks, Tags tags, Set<Element> spine) {
        this.blocks = blocks;
        this.posts = new Posts(blocks, tags);
        this.spine = spine;
        this.said = new int[blocks.size() + 1];
    }

    /**
     * The places of their blocks.
     *
     * @param spine the elements round the article, which are never comments
     */
    static BitSet find(List<PageBlock> blocks, Tags tags, PageHead head, Set<Element> spine) {
        var comments = new Comments(blocks, tags, spine);
        long members = blocks.stream()
                .filter(block -> MEMBER.matcher(block.text()).lookingAt())
                .count();
        if (!head.isForum() && members < 2) {
            comments.search(tags, head);
        }
        return comments.found;
    }

    private void search(Tags tags, PageHead head) {
        List<Element> named = named(tags)
                .filter(element -> posts.spans().containsKey(element) && !spine.contains(element))
                .toList();
        named.forEach(element -> mark(element, found));
        boolean questions = head.declares("QAPage")
                || blocks.stream()
                        .anyMatch(block -> block.isHeading()
                                && ANSWERED.matcher(block.text()).matches());
        if (questions) {
            return; // Its answers are the page, and only the remarks under them are comments.
        }
        List<Exchange> exchanges = posts.exchanges();
        var posted = (BitSet) found.clone();
        exchanges.forEach(exchange -> exchange.posts().forEach(post -> mark(post, posted)));
        for (int at = 0; at < blocks.size(); at++) {
            said[at + 1] = said[at]
                    + (!posted.get(at) && isProse(blocks.get(at))
                            ? blocks.get(at).size()
                            : 0);
        }
        if (said[blocks.size()] == 0 && named.size() > 1 && named.stream().noneMatch(Comments::isSection)) {
            found.clear();
        }
        boolean form = !tags.named("textarea").isEmpty();
        exchanges.forEach(exchange -> exchange(exchange, form, head.isLive()));
        for (int at = 0; at < blocks.size(); at++) {
            at = said[at] > 0 && heads(at, form) ? section(at) : at;
        }
    }

    private void exchange(Exchange exchange, boolean form, boolean live) {
        List<Element> all =
                exchange.posts().stream().filter(post -> !spine.contains(post)).toList();
        if (all.isEmpty()) {
            return;
        }
        int above = said[all.stream().mapToInt(post -> span(post).first()).min().orElse(0)];
        // An article with its byline is a post too, and has at most a summary above it.
        boolean isArticle = all.size() == 1
                && all.get(0).text().length() > 2 * above
                && found.nextSetBit(span(all.get(0)).first())
                        != span(all.get(0)).first();
        boolean entries = live || all.stream().anyMatch(Comments::isEntry);
        if (!isArticle && (exchange.answerable() ? above > 0 : !entries && above >= (form ? 1 : ARTICLE_SIZE))) {
            all.forEach(post -> mark(post, found));
        }
    }

    /** Of a live report, a log of changes or a transcript. */
    private static boolean isEntry(Element post) {
        return post.className().matches("(?is).*(?:live|update|event|release|timeline|speech|turn).*")
                || post.selectFirst("h1, h2, h3") != null;
    }

    private boolean heads(int at, boolean form) {
        PageBlock block = blocks.get(at);
        if (block.size() > 2 * ARTICLE_SIZE || block.table() != null || (!block.isHeading() && block.isMostlyLinks())) {
            return false;
        }
        if (!block.isHeading() && (block.size() > 2 * SENTENCE_SIZE || block.isItem())) {
            return false;
        }
        boolean plain = PLAIN_HEADING.matcher(block.text()).matches();
        if (!plain && !HEADING.matcher(block.text()).matches()) {
            return false;
        }
        boolean counted = block.text().matches("\\d++ \\p{L}++|\\p{L}++ \\(\\d++\\)");
        boolean comments = block.text().matches("(?iu)" + COMMENTS + "\\W*");
        // A count in the byline has the body below it.
        boolean inByline = said[at] < 3 * ARTICLE_SIZE && said[blocks.size()] > 3 * said[at];
        if (inByline
                && (!block.isHeading() || block.isMostlyLinks() || block.owner().closest("header") != null)) {
            return IntStream.range(at + 1, Math.min(blocks.size(), at + 1 + REACH))
                    .anyMatch(near -> block.isHeading() && posts.isSign(near));
        }
        return (block.isHeading() && (plain || counted || (form && comments)))
                || IntStream.range(at + 1, Math.min(blocks.size(), at + 1 + REACH))
                        .anyMatch(near ->
                                posts.isSign(near) || (near == at + 1 && (counted || comments) && posts.isNamed(near)));
    }

    /** Marks all that stands under a heading, and gives the last of it. */
    private int section(int start) {
        PageBlock heading = blocks.get(start);
        Element wrapper = heading.owner();
        while (wrapper.parent() != null && holdsNoProse(span(wrapper), start)) {
            wrapper = wrapper.parent();
        }
        // A box with only an invitation in it may stand in the middle of the article.
        if (INVITATION.matcher(heading.text()).matches()
                && !wrapper.equals(heading.owner().parent())
                && !posts.isSign(Math.min(start + 1, blocks.size() - 1))) {
            return start;
        }
        int end = start;
        while (end < span(wrapper).last() && !outranks(blocks.get(end + 1), heading)) {
            end++;
        }
        found.set(start, end + 1);
        return end;
    }

    private boolean holdsNoProse(Span span, int start) {
        return span.last() < start + REACH
                && blocks.subList(start + 1, span.last() + 1).stream()
                        .allMatch(block -> block.isMostlyLinks() || block.size() < SENTENCE_SIZE / 2);
    }

    private static boolean outranks(PageBlock next, PageBlock heading) {
        return next.isHeading()
                && (heading.isHeading()
                        ? next.level() < heading.level()
                                || (next.level() == heading.level()
                                        && Objects.equals(
                                                next.owner().parent(),
                                                heading.owner().parent()))
                        : next.level() <= 2);
    }

    private boolean isProse(PageBlock block) {
        return block.size() >= SENTENCE_SIZE
                && !block.isHeading()
                && !block.isMostlyLinks()
                && !isFurniture(block.owner());
    }

    private boolean isFurniture(Element element) {
        Boolean known = furniture.get(element);
        if (known == null) {
            Span span = span(element);
            // What holds most of the page is a wrapper, whatever it is called.
            known = !spine.contains(element)
                    && (span.last() - span.first()) * 2 < blocks.size()
                    && (Furniture.of(element) != Furniture.NONE
                            || (element.parent() != null && isFurniture(element.parent())));
            furniture.put(element, known);
        }
        return known;
    }

    /** The elements that are marked as comments, or called so. */
    private static Stream<Element> named(Tags tags) {
        Stream<Element> marked = MARKS.entrySet().stream()
                .flatMap(mark -> tags.having(mark.getKey()).stream()
                        .filter(element -> mark.getValue()
                                .matcher(element.attr(mark.getKey()))
                                .matches()));
        Stream<Element> called = Stream.of("class", "id")
                .flatMap(key -> tags.having(key).stream().filter(element -> hasName(element.attr(key))))
                .filter(element -> Furniture.names(element).stream().anyMatch(NAMES::contains));
        return Stream.concat(marked, called).distinct();
    }

    /** Spares most elements the cutting of their names into words. */
    private static boolean hasName(String written) {
        String names = written.toLowerCase(Locale.ROOT);
        for (String name : NAMES) {
            if (names.contains(name)) {
                return true;
            }
        }
        return false;
    }

    /** A forum calls its posts comments too, but has no section for them. */
    private static boolean isSection(Element element) {
        return element.id().equals("comments") || element.hasClass("comments");
    }

    private void mark(Element element, BitSet places) {
        if (!spine.contains(element)) {
            places.set(span(element).first(), span(element).last() + 1);
        }
    }

    private Span span(Element element) {
        return Objects.requireNonNull(posts.spans().get(element));
    }
}
