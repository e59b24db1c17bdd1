package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a page that people have signed and dated, or that invite a reply, whatever they are called. */
final class Posts {
    /** The first and last of the blocks in an element. */
    record Span(int first, int last) {}

    /**
     * Posts in elements of one kind.
     *
     * @param answerable whether they are plainly a conversation. A live report's entries have authors and times too.
     */
    record Exchange(List<Element> posts, boolean answerable) {}

    private static final int LONGEST_SIGNATURE = 90;
    private static final int REACH = 3;
    private static final Pattern REPLY = Pattern.compile(
            "(?i)\\W*+(?=[lsrab返回])(?:(?:log|sign) in to )?(?:reply(?: to .{1,40})?|report (?:abuse|comment)|antworten|répondre|responder|rispondi|beantwoorden|返信|回复)\\W*+");
    private static final Pattern SAYS = Pattern.compile(
            "(?:^\\S++|\\p{Lu}\\S*+) (?:(?:says|wrote|replied|commented|sagt|schrieb|dit|dice|dijo)(?: on\\b| ?:|$)|said ?(?:…|\\.\\.\\.))");
    private static final List<String> SAYING = List.of(" sa", " wrote", " replied", " commented", " schrieb", " di");
    private static final Pattern AGO = Pattern.compile(
            "(?iu)\\b(?:\\d++ ?[a-z]{1,7}|an? [a-z]{3,6}) ago\\b|\\b(?:vor|il y a|hace) \\d|\\b(?:yesterday|today),? (?:at )?\\d|(?<![\\d:])\\d\\d?[hdw]$");
    private static final Pattern DATE = Pattern.compile(
            "\\b\\d{1,4}[./-]\\d\\d?[./-]\\d{2,4}\\b|\\b\\d\\d?(?:st|nd|rd|th|\\.)? \\p{L}{3,9}\\.?,? (?:19|20)\\d\\d|\\b\\p{Lu}\\p{L}{2,8}\\.? \\d\\d?(?:st|nd|rd|th)?, (?:19|20)\\d\\d");
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
    private static final Pattern CLOCK = Pattern.compile("[\\d: ]*+(?i:[ap]m)?");
    private static final Pattern AUTHOR = Pattern.compile("(?i)author|user|nick|avatar|poster|member|profile|\\bname");
    private static final Pattern SENTENCE = Pattern.compile("(?:\\p{Ll}{3}|[\\d%)])[.!?]++(?: Reply)?$");
    private static final Pattern HANDLE = Pattern.compile("@\\w++|\\p{L}++(?:_\\w++|\\d++)");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}'’.-]*+(?: \\p{Lu}[\\p{L}'’.-]*+){0,2}");
    private static final Pattern SIGNED = Pattern.compile(
            "(?i:posted |comment )?[Bb]y \\p{L}.*|" + NAME + "(?:,| [·•|–—-]| on) .*(?: ago|\\d:\\d\\d.{0,8})");

    /** These open the dated entries of an article. */
    private static final Pattern NO_NAME = Pattern.compile(
            "(?i)(?:updated?|edit(?:ed)?|correction|note|published|posted|version|\\w{3,6}day|january|february|march|april|may|june|july|august|september|october|november|december)\\W*+");

    private static final Set<String> NAME_TAGS = Set.of("b", "strong", "cite", "a", "span");

    private final List<PageBlock> blocks;
    private final Map<Element, Span> spans = new HashMap<>();
    private final Map<Element, Signs> found = new LinkedHashMap<>();

    private static final class Signs {
        final List<String> authors = new ArrayList<>();
        boolean opensSigned;
        boolean says;
        boolean reply;
    }

    Posts(List<PageBlock> blocks, Tags tags) {
        this.blocks = blocks;
        measure();
        for (int at = 0; at < blocks.size(); at++) {
            if (isDated(blocks.get(at)) || isSaying(blocks.get(at))) {
                signature(at);
            }
        }
        Stream.of("a", "button", "span")
                .flatMap(name -> tags.named(name).stream())
                .filter(Posts::invitesReply)
                .forEach(this::reply);
    }

    /** Each element that holds any words. */
    Map<Element, Span> spans() {
        return spans;
    }

    /** Whether a block shows that what is round it was posted by someone. */
    boolean isSign(int at) {
        PageBlock block = blocks.get(at);
        String opening = opening(block);
        return isReply(block)
                || isSaying(block)
                || HANDLE.matcher(opening).lookingAt()
                || (isDated(block) && author(at) != null);
    }

    /** Whether a block is a name, or opens with one. */
    boolean isNamed(int at) {
        return NAME.matcher(blocks.get(at).text()).matches() || isSetApart(blocks.get(at));
    }

    List<Exchange> exchanges() {
        ListMultimap<String, Element> alike = ArrayListMultimap.create();
        found.keySet().forEach(post -> alike.put(kind(post), post));
        var exchanges = new ArrayList<Exchange>();
        for (Collection<Element> posts : alike.asMap().values()) {
            List<Signs> signs = posts.stream().map(found::get).toList();
            boolean answerable = signs.stream().anyMatch(sign -> sign.says || (sign.reply && sign.opensSigned))
                    || signs.stream().filter(sign -> sign.reply).count() > 1;
            long authors = signs.stream()
                    .flatMap(sign -> sign.authors.stream())
                    .distinct()
                    .count();
            if (answerable || authors > 1) {
                exchanges.add(new Exchange(List.copyOf(posts), answerable));
            }
        }
        return exchanges;
    }

    private static String kind(Element post) {
        Element parent = post.parent();
        return (parent == null ? "" : parent.normalName()) + " " + post.normalName() + " "
                + post.className().replaceFirst("(?s)[\\s\\d].*", "");
    }

    private void measure() {
        var firsts = new HashMap<Element, Integer>();
        for (int at = 0; at < blocks.size(); at++) {
            Element element = blocks.get(at).owner();
            while (element != null && firsts.putIfAbsent(element, at) == null) {
                element = element.parent();
            }
        }
        for (int at = blocks.size() - 1; at >= 0; at--) {
            Element element = blocks.get(at).owner();
            while (element != null
                    && spans.putIfAbsent(element, new Span(firsts.getOrDefault(element, at), at)) == null) {
                element = element.parent();
            }
        }
    }

    private void signature(int at) {
        PageBlock block = blocks.get(at);
        String author = author(at);
        Element post = author == null ? null : post(block.owner(), at);
        // An article quotes a post in one of these.
        if (post == null || block.owner().closest("blockquote, figure") != null) {
            return;
        }
        Span span = spans.get(post);
        boolean opens = span != null && at - span.first() < REACH;
        if (opens || found.containsKey(post) || (span != null && span.last() - span.first() <= REACH)) {
            Signs signs = found.computeIfAbsent(post, unseen -> new Signs());
            signs.authors.add(author);
            signs.opensSigned |= opens;
            signs.says |= opens
                    && isDated(block)
                    && IntStream.of(Math.max(0, at - 1), at)
                            .mapToObj(blocks::get)
                            .anyMatch(Posts::isSaying);
        }
    }

    private void reply(Element control) {
        Element element = control;
        while (element != null && !spans.containsKey(element)) {
            element = element.parent();
        }
        Span around = element == null ? null : spans.get(element);
        Element post = element == null || around == null ? null : post(element, around.last());
        Span span = post == null ? null : spans.get(post);
        if (post != null && span != null) {
            Signs signs = found.computeIfAbsent(post, unseen -> new Signs());
            PageBlock first = blocks.get(span.first());
            signs.reply = true;
            signs.opensSigned |= !first.isHeading() && (!isMessage(first) || isSetApart(first));
        }
    }

    /** The innermost element that has a message near this block. */
    private @Nullable Element post(Element inner, int at) {
        for (Element element = inner; element != null; element = element.parent()) {
            Span span = spans.get(element);
            if (span != null
                    && IntStream.rangeClosed(Math.max(span.first(), at - REACH), Math.min(span.last(), at + REACH))
                            .anyMatch(near -> isMessage(blocks.get(near)))) {
                return element;
            }
        }
        return null;
    }

    private static boolean isMessage(PageBlock block) {
        String text = block.text();
        return !block.isHeading()
                && !block.isMostlyLinks()
                && (block.size() > LONGEST_SIGNATURE
                        || SENTENCE.matcher(text).find()
                        || (block.size() > LONGEST_SIGNATURE / 3 && !isDated(block) && !isSaying(block)));
    }

    private static boolean isSaying(PageBlock block) {
        return block.size() <= LONGEST_SIGNATURE
                && (!block.text().endsWith(".") || block.text().endsWith("..."))
                && SAYING.stream().anyMatch(block.text()::contains)
                && SAYS.matcher(block.text()).find();
    }

    private static boolean isDated(PageBlock block) {
        if (block.table() != null) {
            return false;
        }
        if (block.times().stream().anyMatch(time -> !CLOCK.matcher(time.text()).matches())) {
            return true;
        }
        String opening = opening(block);
        return (opening.contains(" ago") || DIGIT.matchesAnyOf(opening))
                && (block.size() <= LONGEST_SIGNATURE || isSetApart(block))
                && (AGO.matcher(opening).find() || DATE.matcher(opening).find());
    }

    /** The name in a dated block or just above it. */
    private @Nullable String author(int dated) {
        for (int at = dated; at >= Math.max(0, dated - 1); at--) {
            PageBlock block = blocks.get(at);
            if (at < dated && isMessage(block)) {
                return null;
            }
            for (Run run : block.runs()) {
                String words = run.text().strip();
                if (!words.isEmpty()
                        && words.length() <= LONGEST_SIGNATURE
                        && run.from() != null
                        && run.from().parentNode() instanceof Element holder
                        && isAuthor(words, holder, block)) {
                    return words;
                }
            }
        }
        return null;
    }

    private static boolean isAuthor(String words, Element holder, PageBlock block) {
        return AUTHOR.matcher(holder.className() + " " + holder.attr("itemprop") + " " + holder.attr("href"))
                        .find()
                || HANDLE.matcher(words).lookingAt()
                || isSaying(block)
                || SIGNED.matcher(words).matches()
                || (holder.equals(Turns.opener(block)) && isSetApart(block) && !goesOn(block, words));
    }

    /** Whether a name is the subject of a sentence, and so no signature. */
    private static boolean goesOn(PageBlock block, String name) {
        String rest =
                block.text().substring(Math.min(name.length(), block.text().length()));
        return isMessage(block) && rest.matches("(?s) (?!(?:on|at|an?|says|wrote|yesterday|today) )\\p{Ll}.*");
    }

    /** Whether a block opens with a name in type of its own. */
    private static boolean isSetApart(PageBlock block) {
        Element opener = Turns.opener(block);
        String name = NAME_TAGS.contains(opener.normalName()) ? opener.ownText().replace(":", "") : "";
        return (NAME.matcher(name).matches() || HANDLE.matcher(name).matches())
                && !NO_NAME.matcher(name).matches();
    }

    static boolean isReply(PageBlock block) {
        return block.size() <= LONGEST_SIGNATURE && REPLY.matcher(block.text()).matches();
    }

    private static boolean invitesReply(Element control) {
        if (control.childNodeSize() > REACH) {
            return false;
        }
        String words = control.nameIs("button") ? control.attr("title") : control.ownText();
        return control.attr("href").contains("replytocom=")
                || (!words.isEmpty()
                        && words.length() <= LONGEST_SIGNATURE / 2
                        && !words.endsWith(":")
                        && REPLY.matcher(words).matches());
    }

    private static String opening(PageBlock block) {
        return block.text().substring(0, Math.min(block.text().length(), LONGEST_SIGNATURE));
    }
}
