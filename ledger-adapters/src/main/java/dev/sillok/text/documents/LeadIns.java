package dev.sillok.text.documents;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * Brings back the headings, lead-ins, captions and scale lines of an article's blocks. They often look like furniture,
 * or stand just outside the body, and without them the rest says something else.
 */
final class LeadIns {
    /** So many lines may stand between a heading or a caption and what it governs. */
    private static final int REACH = 3;

    private static final int LONGEST = 300;

    /** Heads an icon, a form or an advertisement, none of which has words, and not the text that follows. */
    private static final Pattern APPEAL = Pattern.compile(
            "(?i)(?:share|follow|subscribe|sign up|like this|related|read (?:more|also|next)|see also|advertisement|sponsored|newsletter|teilen|anzeige|partager|compartir)\\b.{0,30}");

    private final List<PageBlock> all;
    private final Set<PageBlock> kept;
    private final Predicate<PageBlock> barred;

    private LeadIns(List<PageBlock> all, Set<PageBlock> kept, Predicate<PageBlock> barred) {
        this.all = all;
        this.kept = kept;
        this.barred = barred;
    }

    /**
     * @param title the place of the headline, or -1
     * @param barred what may never come back
     */
    static List<PageBlock> restore(List<PageBlock> all, Set<PageBlock> kept, int title, Predicate<PageBlock> barred) {
        var leadIns = new LeadIns(all, kept, barred);
        for (int at = all.size() - 1; at >= 0; at--) {
            if (kept.contains(all.get(at))) {
                leadIns.above(at, title);
                leadIns.below(at);
            }
        }
        if (title >= 0 && leadIns.governs(title)) {
            kept.add(all.get(title));
        }
        var blocks = new ArrayList<>(all.stream().filter(kept::contains).toList());
        for (int at = 1; at < blocks.size(); at++) {
            boolean tableNext = at + 1 < blocks.size() && blocks.get(at + 1).table() != null;
            if (blocks.get(at - 1).table() != null && isScale(blocks.get(at)) && !tableNext) {
                Collections.swap(blocks, at - 1, at++);
            }
        }
        return blocks;
    }

    private void above(int place, int title) {
        PageBlock block = all.get(place);
        for (int at = place - 1; at >= Math.max(0, place - REACH) && at != title; at--) {
            PageBlock label = all.get(at);
            boolean adjacent = at == place - 1;
            boolean leadsIn = adjacent && !block.isHeading() && (label.text().endsWith(":") || nests(label, block));
            if (!mayGovern(label, block) || (label.isMostlyLinks() && !leadsIn && !(adjacent && label.isHeading()))) {
                return;
            }
            if (label.isHeading()) {
                if (!block.isHeading() || label.level() < block.level()) {
                    kept.add(label);
                }
                return;
            }
            boolean caption = block.table() != null && !all.get(at + 1).text().endsWith(":");
            if (leadsIn || caption || (adjacent && isListed(block) && !isListed(label))) {
                kept.add(label);
            }
        }
    }

    private void below(int place) {
        if (all.get(place).table() != null && place + 1 < all.size()) {
            PageBlock note = all.get(place + 1);
            if (isScale(note) && mayGovern(note, all.get(place))) {
                kept.add(note);
            }
        }
    }

    /** The headline is left to the title, unless a list or a table hangs on it, or it is one of several. */
    private boolean governs(int title) {
        List<PageBlock> after = all.subList(title + 1, all.size()).stream()
                .filter(kept::contains)
                .toList();
        return after.stream().limit(2).takeWhile(block -> !block.isHeading()).anyMatch(LeadIns::isListed)
                || after.stream().anyMatch(block -> block.isHeading() && block.level() == 1);
    }

    private boolean mayGovern(PageBlock label, PageBlock block) {
        if (label.size() > LONGEST || label.table() != null || barred.test(label)) {
            return false;
        }
        if (kept.contains(label)) {
            return true;
        }
        Element apart = label.owner().closest("nav, aside, footer, form");
        return (apart == null || block.isWithin(apart))
                && !APPEAL.matcher(label.text()).matches();
    }

    private static boolean nests(PageBlock item, PageBlock block) {
        return item.isItem() && block.isItem() && block.depth() > item.depth();
    }

    private static boolean isListed(PageBlock block) {
        return block.isItem()
                || block.table() != null
                || block.text().startsWith("[ ] ")
                || block.text().startsWith("[x] ");
    }

    /** A sentence of the article may speak of millions too, but then it has a figure or goes on. */
    private static boolean isScale(PageBlock block) {
        return block.table() == null
                && block.marker().isEmpty()
                && PageTable.isScale(block.text())
                && block.text()
                        .matches(
                                "(?i)\\W*+(?:(?:notes?|units?)\\b\\W*+)?(?:all |in |figures|amounts|values|numbers|dollars|\\p{Sc}|000).*");
    }
}
