package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge.Kind;
import dev.sillok.snapshot.Locators;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds links, and the statements in which a text gives its source: "Source:", "Republished from", "via". */
final class Citations {
    private static final Cues OPENERS = new Cues(
            "source sources via originally first republished reprinted reposted syndicated adapted translated based"
                    + " copied taken fuente quelle fonte kaynak 출처");
    private static final Cues PICTURES = new Cues("photo image picture video chart map graphic photograph");
    /** "The water source: a well" and "Based on Monday's figures" name no upstream. */
    private static final Pattern STATEMENT =
            Pattern.compile("(?i)(?:(?<label>sources?|fuente|quelle|fonte|kaynak|출처)[*_ ]{0,3}[:：]"
                    + "|(?<reprint>(?:originally|first) (?:published|appeared|posted|ran) (?:at|on|in|by)"
                    + "|(?:republished|reprinted|reposted|syndicated)(?: here)?(?: with (?:kind )?permission)? (?:from|of))\\b:?"
                    + "|(?:adapted|translated) from\\b:?|based on (?:a report|an article|reporting) (?:by|from|in|at)\\b"
                    + "|(?:based on|copied from|taken from)(?= https?://)|(?<via>via)\\b:?)[\\s*_]{0,8}+");

    private static final Pattern SELF =
            Pattern.compile("(?i)\\b(?:this|the) (?:article|story|post|piece|report|text)\\b");
    private static final Pattern LABEL =
            Pattern.compile("[\"“]?([\\p{L}\\d](?:[^\\r\\n.;|()\\[\\]\"”*]|\\.(?=[\\p{L}\\d])){0,160}+)");
    private static final Pattern IMAGE = Pattern.compile("(?i)\\.(?:png|jpe?g|gif|svg|webp|avif|ico)(?:[?#].*+)?$");
    private static final Pattern EMBEDDED = Pattern.compile("(?:!\\[[^\\]]{0,200}+\\]\\(<?|\\bsrc=[\"']?)$");
    private static final int REACH = 200;

    private Citations() {}

    static void find(Tokens tokens, Mentions mentions) {
        for (int word = 0; word < tokens.count(); word++) {
            if (OPENERS.has(tokens, word)) {
                statement(tokens, word, mentions);
            }
            Tokens.Extent link = tokens.link(word);
            if (link != null && !isImage(tokens, word)) {
                mentions.add(word, link.start(), link.end(), Kind.CITES, false);
            }
        }
    }

    private static void statement(Tokens tokens, int word, Mentions mentions) {
        Matcher statement = STATEMENT.matcher(tokens.text).region(tokens.start(word), tokens.text.length());
        if (!statement.lookingAt() || PICTURES.has(tokens, word - 1)) {
            return;
        }
        boolean label = statement.group("label") != null;
        boolean apart = standsApart(tokens, word) || (label && tokens.isCapital(word));
        if (!apart && (label || !speaksOfItself(tokens, word)) && !isUrlAt(tokens, statement.end())) {
            return;
        }
        Kind kind = statement.group("reprint") != null ? Kind.REPRINTS : Kind.CITES;
        if (links(tokens, word, statement.end(), kind, mentions)) {
            return;
        }
        Matcher name =
                (label ? LABEL : Attributions.NAME).matcher(tokens.text).region(statement.end(), tokens.text.length());
        if (name.lookingAt() && !Attributions.isNoName(name.group(1))) {
            int end = name.start(1) + name.group(1).stripTrailing().length();
            mentions.add(word, name.start(1), end, kind, true);
        }
    }

    /** Takes the links in the rest of the statement's sentence, and in a list of links below it. */
    private static boolean links(Tokens tokens, int cue, int from, Kind kind, Mentions mentions) {
        boolean found = false;
        int reached = from;
        for (int word = cue + 1; word < tokens.count() && tokens.start(word) < reached + REACH; word++) {
            boolean opens = tokens.opener(word) == word;
            Tokens.Extent link = tokens.link(word);
            if (link != null && !isImage(tokens, word)) {
                mentions.add(found ? word : cue, link.start(), link.end(), kind, true);
                found = true;
                reached = link.end();
            } else if ((opens && !isListed(tokens, word)) || OPENERS.has(tokens, word)) {
                break;
            }
        }
        return found;
    }

    private static boolean isListed(Tokens tokens, int word) {
        String gap = tokens.text.substring(tokens.end(word - 1), tokens.start(word));
        return gap.contains("- ") || gap.contains("* ") || gap.endsWith("[");
    }

    private static boolean standsApart(Tokens tokens, int word) {
        return tokens.opener(word) == word || "([".indexOf(tokens.text.charAt(tokens.start(word) - 1)) >= 0;
    }

    private static boolean speaksOfItself(Tokens tokens, int word) {
        int start = Math.max(tokens.start(tokens.opener(word)), tokens.start(word) - REACH);
        return SELF.matcher(tokens.text).region(start, tokens.start(word)).find();
    }

    private static boolean isUrlAt(Tokens tokens, int at) {
        return at < tokens.text.length() && Locators.urlEnd(tokens.text, at) > 0;
    }

    private static boolean isImage(Tokens tokens, int word) {
        int start = tokens.start(word);
        return IMAGE.matcher(tokens.word(word)).find()
                || (start > 0
                        && !Character.isWhitespace(tokens.text.charAt(start - 1))
                        && EMBEDDED.matcher(tokens.text)
                                .region(Math.max(0, start - REACH), start)
                                .find());
    }
}
