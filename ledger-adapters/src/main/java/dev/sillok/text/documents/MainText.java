package dev.sillok.text.documents;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a page's article. Prose counts for the elements that hold it, and links and furniture count against them. The
 * article is the innermost element that keeps nearly all of the best score.
 */
final class MainText {
    /** A block this short says little of where the article is. */
    private static final int LABEL_SIZE = 30;

    private static final int BYLINE_CHARACTERS = 200;
    private static final int BYLINE_REACH = 12;
    private static final int LEAD_REACH = 20;
    private static final int SHORT_ARTICLE = 500;
    private static final double NEARLY_ALL = 0.85;
    private static final Set<String> PARTS = Set.of("p", "ul", "ol", "dl", "li", "blockquote", "pre", "figure");
    private static final Pattern NOTICE = Pattern.compile(
            "(?i)^\\W{0,3}(?:correction|corrected|clarification|corrigendum|erratum|retraction|retracted|withdrawn|editor['’]s note|expression of concern|korrektur|berichtigung)"
                    + "(?: notice| article)?\\s?(?:[:,.(–—-]|on |\\d)|\\b(?:this|the) (?:article|paper|story|study|post|report) (?:has been|was) (?:\\w+ )?(?:retracted|withdrawn|corrected|amended)"
                    + "|\\b(?:earlier|previous|original) version of this");
    private static final List<String> NOTICE_CUES =
            List.of("retracted", "withdrawn", "corrected", "amended", "version of this");
    private static final Pattern NOTICE_NAME = Pattern.compile("(?:correction|retraction|retracted|erratum)\\b");
    private static final Pattern SENTENCE = Pattern.compile(
            "(?is)(?!\\W*(?:published|posted|(?:last )?updated|by |this entry|dieser (?:beitrag|eintrag)|veröffentlicht|publi[éc])).{15,}(?<![ap]\\.m)[.!?。][\"”]?");
    private static final Pattern CREDIT = Pattern.compile(
            "(?i)(?:sources?|via|quelle|fuente|fonte)\\s?:|.{0,40}(?:originally|first) (?:published|appeared)|republished ");

    /** What an element holds, and what it is. */
    private static final class Tally {
        Furniture kind = Furniture.NONE;

        @Nullable
        Furniture named;

        @Nullable
        Tally parent;

        int prose;
        double score;
    }

    private final IdentityHashMap<Element, Tally> tallies = new IdentityHashMap<>();
    private final List<PageBlock> all;
    private final @Nullable Element headline;

    private final Set<Element> spine;

    private final List<PageBlock> article;

    /** The place of the headline among the blocks, or -1. */
    private final int title;

    MainText(Element body, List<PageBlock> all, @Nullable Element headline, Set<Element> spine) {
        this.spine = spine;
        this.all = all;
        this.headline = headline;
        this.title = Iterables.indexOf(all, this::isHeadline);
        all.forEach(block -> tally(block.owner()));
        mark(body, Furniture.SURE, 0);
        all.stream().filter(block -> kind(block) == Furniture.NONE).forEach(block -> {
            int prose = prose(block);
            climb(block, tally -> tally.prose += prose);
        });
        mark(body, Furniture.LIKELY, tally(body).prose / 2);
        for (PageBlock block : all) {
            double score = score(block);
            climb(block, tally -> tally.score += score);
        }
        Element best = containers(body)
                .max(Comparator.comparingDouble(element -> tally(element).score))
                .orElse(body);
        double enough = Math.max(NEARLY_ALL * tally(best).score, SHORT_ARTICLE);
        Element core = containers(best)
                .filter(element -> tally(element).score >= enough)
                .reduce(best, (outer, inner) -> inner);
        Element frame = Objects.requireNonNullElse(core.closest("article"), best);
        List<PageBlock> lead = lead(core);
        article = all.stream()
                .filter(block -> block.isWithin(core) || lead.contains(block) || accompanies(block, frame))
                .filter(this::belongs)
                .toList();
    }

    /** The elements round the headline or the declared body, which are never furniture. */
    static Set<Element> spine(Tags tags, @Nullable Element headline) {
        var spine = new HashSet<Element>();
        Stream<Element> declared = tags.having("itemprop").stream()
                .filter(element -> element.attr("itemprop").equals("articleBody"));
        Streams.concat(Stream.ofNullable(headline), tags.named("main").stream(), declared)
                .forEach(element -> {
                    spine.add(element);
                    spine.addAll(element.parents());
                });
        return spine;
    }

    /** The article, with what governs its blocks, and any notice of a correction wherever it stands. */
    List<PageBlock> blocks() {
        Set<PageBlock> kept = Sets.newIdentityHashSet();
        int end = article.size();
        while (end > 1 && article.get(end - 1).isHeading()) {
            end--; // It heads something that was left out.
        }
        kept.addAll(article.subList(0, end));
        all.stream().filter(this::isNotice).forEach(kept::add);
        return LeadIns.restore(all, kept, title, block -> kind(block) == Furniture.SURE);
    }

    /** The short blocks round the start of the article, the nearest first, and then those round its end. */
    List<PageBlock> byline() {

        int first = article.isEmpty() ? 0 : all.indexOf(article.get(0));
        int last = article.isEmpty() ? 0 : all.indexOf(article.get(article.size() - 1));
        return IntStream.of(title < 0 ? first : title, first, last)
                .flatMap(centre -> IntStream.rangeClosed(0, BYLINE_REACH)
                        .flatMap(step -> IntStream.of(centre + step, centre - step / 2)))
                .filter(index -> index >= 0 && index < all.size() && index != title)
                .distinct()
                .mapToObj(all::get)
                .filter(block -> kind(block) != Furniture.SURE
                        && block.table() == null
                        && block.text().length() <= BYLINE_CHARACTERS)
                .filter(block -> !block.times().isEmpty() || !isSentence(block))
                .toList();
    }

    /** A date in a sentence is that of some event. */
    private static boolean isSentence(PageBlock block) {
        return SENTENCE.matcher(block.text()).matches();
    }

    /** @param most the prose above which an element is taken for a wrapper, whatever it is called */
    private void mark(Element parent, Furniture kind, int most) {
        for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
            Tally tally = tallies.get(child);
            if (tally == null || tally.kind == Furniture.SURE) {
                continue;
            }
            tally.named = tally.named == null ? Furniture.of(child) : tally.named;
            boolean named = tally.named == kind || (kind == Furniture.LIKELY && isAnotherArticle(child));
            if (tally(parent).kind == kind || (named && tally.prose <= most && !spine.contains(child))) {
                tally.kind = kind;
            }
            mark(child, kind, most);
        }
    }

    private boolean isAnotherArticle(Element element) {
        return element.nameIs("article") && element.selectFirst("h1 a, h2 a, h3 a, h4 a, a h2, a h3, a h4") != null;
    }

    private static int prose(PageBlock block) {
        return block.isMostlyLinks() || block.isHeading() ? 0 : Math.max(1, block.size() - block.inward() - LABEL_SIZE);
    }

    private double score(PageBlock block) {
        if (Posts.isReply(block)) {
            return 0; // In a forum, it would outweigh a short post.
        }
        if (kind(block) != Furniture.NONE) {
            return -0.1 * Math.min(block.size(), 100);
        }
        return block.isMostlyLinks() ? -block.inward() : prose(block);
    }

    private Stream<Element> containers(Element root) {
        return root.stream()
                .filter(element -> tallies.containsKey(element)
                        && tally(element).prose > 0
                        && !PARTS.contains(element.normalName())
                        && !element.nameIs("table"));
    }

    private boolean belongs(PageBlock block) {
        boolean leadsElsewhere = block.isMostlyLinks() && block.inward() > block.outward() && block.table() == null;
        return isCredit(block) || (kind(block) == Furniture.NONE && !leadsElsewhere && !isHeadline(block));
    }

    /** The sentences between the headline and the body, which begins soon after it. */
    private List<PageBlock> lead(Element core) {
        int start = Iterables.indexOf(all, block -> block.isWithin(core));
        return title < 0 || start < title || start > title + LEAD_REACH
                ? List.of()
                : all.subList(title, start).stream()
                        .filter(block -> block.size() > 2 * LABEL_SIZE && !block.isHeading() && isSentence(block))
                        .toList();
    }

    /** A table or a credit is often set beside the body, and is what a claim may rest on. */
    private boolean accompanies(PageBlock block, Element frame) {
        return (block.table() != null || isCredit(block)) && block.isWithin(frame);
    }

    /** Among the furniture, one without a link is a picture's. */
    private boolean isCredit(PageBlock block) {
        return (kind(block) == Furniture.NONE
                        || (kind(block) == Furniture.LIKELY
                                && block.outward() > 0
                                && !block.owner().nameIs("figcaption")))
                && CREDIT.matcher(block.text()).lookingAt();
    }

    boolean isHeadline(PageBlock block) {
        return headline != null && block.isWithin(headline);
    }

    private boolean isNotice(PageBlock block) {
        if (kind(block) == Furniture.SURE || block.size() > 1_500 || isHeadline(block)) {
            return false;
        }
        String text = block.text();
        boolean worded = isWordedAsNotice(text);
        // A link that opens so is a headline about some other article.
        return block.isMostlyLinks()
                ? text.startsWith("This ") && worded
                : worded
                        || Stream.of(block.owner(), block.owner().parent())
                                .anyMatch(element -> element != null
                                        && NOTICE_NAME
                                                .matcher(element.className())
                                                .find());
    }

    /** The pattern is slow to search with, so it is tried within a text only if that has one of its words. */
    private static boolean isWordedAsNotice(String text) {
        Matcher notice = NOTICE.matcher(text);
        return notice.lookingAt()
                || (NOTICE_CUES.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains) && notice.find());
    }

    private void climb(PageBlock block, Consumer<Tally> visit) {
        Watch.check();
        for (Tally tally = tally(block.owner()); tally != null; tally = tally.parent) {
            visit.accept(tally);
        }
    }

    private Furniture kind(PageBlock block) {
        return tally(block.owner()).kind;
    }

    private Tally tally(Element element) {
        Tally tally = tallies.get(element);
        if (tally == null) {
            tally = new Tally();
            tally.parent = element.parent() == null ? null : tally(element.parent());
            tallies.put(element, tally);
        }
        return tally;
    }
}
