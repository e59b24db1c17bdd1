package dev.sillok.text.reading;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.snapshot.Unsaid;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.discourse.Headlines;
import dev.sillok.text.documents.Superscripts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;

/** Takes out the markup that cites nothing. */
final class Styling {
    interface Skips {
        void skip(int start, int end, Skip.Reason reason);
    }

    private static final Pattern CODE = Pattern.compile("(?<![`\\\\])(`{1,3}+)([^`]++)\\1(?!`)");
    private static final Pattern IMAGE = Pattern.compile(
            "!\\[(?!\\^|\\d++])(?<alt>[^\\[\\]]*+)](?:" + Links.DESTINATION + "|\\[[^\\[\\]\\d][^\\[\\]]*+])");
    private static final Pattern RAISED = Pattern.compile("(?i)<sup>([\\d,–\\- ]{1,40})</sup>");

    /** Only the tags that reports use, as {@code <name>} is as often a placeholder. */
    private static final Pattern TAG = Pattern.compile(
            "(?i)(?<!\\\\)</?(?:(br|p|div|li|ul|ol|t[dhr]|t(?:able|head|body)|h[1-6r]|details|summary|caption|center|blockquote|figure|figcaption|think(?:ing)?|answer)"
                    + "|a|b|i|u|em|strong|span|su[bp]|small|mark|code|cite|abbr|kbd|font|img)(?:\\s[a-z-]++=[^<>]*+|\\s?/)?>");

    private static final Pattern EMPHASIS = Pattern.compile("(?<!\\\\)(?:\\*++|_++)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{Punct}|$)");
    private static final Pattern ENTITY = Pattern.compile("&(?:[a-zA-Z]{2,10}|#\\d{2,7}|#[xX]\\p{XDigit}{2,6});");
    private static final Pattern ORNAMENT = Pattern.compile(
            "^(?:#{1,6}\\s|\\[[ xX]]\\s)|\\[cite_(?:start|end)]|^\\[![A-Z]++]|~~|\\e\\[[\\d;]*+m|[\\uE203\\uE204\\uE206\\u00AD\\u200B\\uFEFF]");

    private Styling() {}

    /** Before citations are looked for, since what stands in code or is hidden cites nothing. */
    static void setAside(Markup markup, Skips skips) {
        markup.each(CODE, code -> {
            markup.erase(code.start(), code.end(1));
            markup.shield(code.start(2), code.end(2));
            markup.erase(code.end(2), code.end());
        });

        skip(markup, Unsaid.HIDDEN, Skip.Reason.HIDDEN, skips);
        skip(markup, Unsaid.STRUCK, Skip.Reason.HIDDEN, skips);
        markup.each(IMAGE, image -> {
            if (Headlines.states(image.group("alt"))) {
                markup.replace(image.start(), image.start("alt"), " ");
                markup.replace(
                        image.end("alt"), image.end(), Wording.endsLikeSentence(image.group("alt")) ? " " : ". ");
            }
        });
        skip(markup, IMAGE, Skip.Reason.IMAGE, skips);
        markup.each(RAISED, sup -> markup.replace(sup.start(), sup.end(), Superscripts.raised(sup.group(1))));
        markup.eraseAll(ORNAMENT);
    }

    private static void skip(Markup markup, Pattern pattern, Skip.Reason reason, Skips skips) {
        markup.each(pattern, found -> {
            markup.erase(found.start(), found.end());
            skips.skip(markup.block.start() + found.start(), markup.block.start() + found.end(), reason);
        });
    }

    static void strip(Markup markup) {
        markup.each(TAG, tag -> markup.replace(tag.start(), tag.end(), tag.group(1) == null ? "" : " "));
        emphasis(markup);
        markup.each(ESCAPE, escape -> {
            markup.erase(escape.start(), escape.start(1));
            if (escape.group(1).equals("&")) {
                markup.shield(escape.start(1), escape.end());
            }
        });
        markup.each(ENTITY, entity -> markup.replace(entity.start(), entity.end(), Entities.unescape(entity.group())));
    }

    /** Marks go only in pairs, so that {@code 2 * 3}, {@code A*} and {@code max_rate} stay. */
    private static void emphasis(Markup markup) {
        String text = " " + markup.seen() + " ";
        var open = new HashMap<Character, Deque<MatchResult>>();
        markup.each(EMPHASIS, run -> {
            char before = text.charAt(run.start());
            char after = text.charAt(run.end() + 1);
            boolean bold = run.group().startsWith("**");
            Deque<MatchResult> openers = open.computeIfAbsent(run.group().charAt(0), unused -> new ArrayDeque<>());
            if (!openers.isEmpty() && (bold || (before != ' ' && !Character.isLetterOrDigit(after)))) {
                MatchResult opener = openers.pop();
                markup.erase(opener.start(), opener.end());
                markup.erase(run.start(), run.end());
            } else if (after != ' ' && (bold || !Character.isLetterOrDigit(before))) {
                openers.push(run.toMatchResult());
            }
        });
    }
}
