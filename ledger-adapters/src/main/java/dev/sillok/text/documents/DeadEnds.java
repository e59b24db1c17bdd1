package dev.sillok.text.documents;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Knows a page that stands where an article was, and may well repeat its headline: a notice that it has gone, or a
 * search for it. An article about such things says whose link expired, or when, and does not direct its reader.
 *
 * <p>Sentences are in lower case, and what they quote is blanked to a pair of quotation marks.
 */
final class DeadEnds {
    private static final String THING =
            "(?:web ?page|page|article|story|post|content|url|address|document|resource|link|item|file|video|listing|entry|report|release|headline)";
    private static final String GONE =
            "(?:(?:has|have|had|was|is|may|might|must|seems?|appears?|to|been|being|either|now|since|just|probably|permanently|temporarily|currently) ){0,5}"
                    + "(?:(?:re)?moved|expired|deleted|retired|archived|unpublished|taken (?:down|offline)|gone(?: missing)?|vanished|disappeared|unavailable|broken|dead|invalid|out of date"
                    + "|(?:no longer|not|never|isn't|doesn't|does not|can't|cannot|couldn't|could not) (?:be )?(?:exists?|existed|available|here|online|valid|active|works?|found|located|accessible|published|hosted|lives here))";

    /** Nothing follows but another way to have gone, or a place that is no news. */
    private static final String END =
            "(?: (?:here|any ?more|any longer|for good|elsewhere|by (?:its|the) (?:author|owner|publisher|user|moderators?)"
                    + "|(?:on|from|at|in|to) (?:this|that|our|a new|another) \\w++(?: \\w++)?))?"
                    + "(?:\\W*+$|,? or |,? (?:and|so) (?:is|it|can|could|no|we|you)|[,;:–—-]+ ?(?:please|try|sorry))";

    private static final String APOLOGY =
            "^[\\W&&[^\"]]*+(?:(?:(?:we're |we are )?(?:sorry|afraid)|apologies|oops|whoops|uh.oh|hmm+|unfortunately|sadly|error|404|410|(?:it )?(?:looks|seems)(?: like| that| as if)?|but)[\\W&&[^\"]]++){0,4}";

    /** It points at itself, at a title or at its reader, so it can be about nothing else. */
    private static final Pattern OWN_NOTICE = Pattern.compile(
            APOLOGY + "(?:(?:this|that|your|the requested) (?:\\w++ )?" + THING
                    + "(?: (?:to|for|about) .{1,200}?|,? \"\",?)?|the (?:\\w++ )?" + THING
                    + "(?: (?:to|for|about|called|titled|entitled|headlined))?(?:[,:]? \"\",?| (?:that |which )?you\\b.{1,200}?)|"
                    + THING + ") "
                    + GONE + END + "|" + APOLOGY + "(?:" + THING + " " + GONE + "|expired link) ?[:|–—-] "
                    + "|" + APOLOGY + "we(?:'ve| have)? (?:(?:re)?moved|deleted|retired|taken down) this " + THING + END
                    + "|^(?:diese[rs]? (?:seite|artikel|beitrag|link|inhalt)|cette page|cet article|ce lien|esta página|este (?:artículo|enlace))\\b.{0,200}"
                    + "(?:nicht mehr (?:verfügbar|vorhanden|gültig)|existiert nicht|abgelaufen|verschoben|n'existe (?:plus|pas)|n'est plus disponible|a expiré|ya no (?:existe|está disponible)|ha caducado)");

    /** It could be news, unless the page also directs its reader. */
    private static final Pattern NOTICE = Pattern.compile(
            APOLOGY + "(?:(?:(?:the|this|that|our) (?:\\w++ )?" + THING
                    + "\\b.{0,200}?|\"\"|it) " + GONE + END
                    + "|we(?:'ve| have)? (?:(?:re)?moved|retired|archived|taken down|lost|no longer (?:have|host|carry)"
                    + "|(?:could|can) ?(?:not|n't|'t) (?:seem to )?(?:find|locate)|(?:were|are) unable to (?:find|locate))\\b|(?:there(?:'s| is) )?nothing (?:is |lives |to see )?(?:here|at this))");

    private static final String BID =
            "(?:\\W*+|.*?[,;] )(?:(?:please|why not|you (?:can|could|may|might)(?: want to)?|perhaps|maybe|or) )?"
                    + "(?:try|go|head|return|back|visit|use|check|browse|search|see|request|ask|start|take me|update)\\b.{0,60}";

    private static final Pattern DIRECTION = Pattern.compile(
            "\\W*+(?:sorry|oops|whoops|we're sorry)\\b|" + BID
                    + "(?:home|front page|main page|search|archive|site ?map|the (?:url|address|spelling)|new (?:link|one)|again|bookmarks?|back\\b|latest|index)");

    /** A search that is known by its quoted query, however long the page is. */
    private static final Pattern QUERY = Pattern.compile(APOLOGY
            + "(?:(?:showing |displaying )?(?:(?:\\d[\\d,]*+|no|zero) )?(?:search )?(?:results?|match(?:es)?|hits)"
            + "(?: (?:were |was )?found)? (?:for|matching)(?::| \"\"\\W*+(?:$|[|–—-] ))|search results: |you searched for\\b"
            + "|suchergebnisse für|résultats de (?:la )?recherche pour|resultados de (?:la )?búsqueda (?:de|para))");

    /** A sentence about searches ends in a full stop, and an echo seldom does. */
    private static final Pattern SEARCH = Pattern.compile(
            APOLOGY
                    + "(?:search results (?:for|matching) .*[^.]$|(?:showing (?:\\d++ )?results|0 results|no results found|no results|nothing found) (?:for|matching) "
                    + "|search: |your (?:search|query)(?::|\\b.{0,200}(?:did not|didn't|returned|found|matched|produced|gave|yielded))"
                    + "|(?:nothing|no \\w++) match(?:ed|es)? (?:your|\"\")|we (?:found no|(?:could|did) ?(?:not|n't) find any)\\w*+ (?:results |matches |articles |stories )?(?:for|matching) (?:\"\"|your))");

    private static final Pattern SEARCH_TITLE = Pattern.compile(
            "(?:search(?: results)?|no (?:search )?results(?: found)?|nothing found)\\W*+(?:$|[|–—-] )");

    /** Any failure to find something, unless it is said of such things in general. */
    private static final Pattern FAILURE = Pattern.compile(
            "(?!(?:an?|when|if|many|some|most|one) ).*?\\b(?:(?:re)?moved|expired|deleted|unavailable"
                    + "|no longer|not (?:be )?found|n't (?:be )?f[io]u?nd|no (?:such )?(?:page|match|result)|no \\w++ (?:match|found)|nothing|empty)");

    /** A way on that only a site can offer. */
    private static final Pattern WAY_ON = Pattern.compile(BID
            + "(?:home ?page|front page|site ?map|search (?:box|bar|again|form)|keywords|search terms|spelling|(?:new|fresh) link|bookmarks?)"
            + "|you (?:may have|might have|were) (?:wanted|meant|looking for)");

    private DeadEnds() {}

    static boolean sayGone(List<String> sentences) {
        return any(OWN_NOTICE, sentences)
                || (any(DIRECTION, sentences) && any(NOTICE, sentences))
                || (any(WAY_ON, sentences) && any(FAILURE, sentences));
    }

    /** @param brief whether the page is too short to be an article about searches */
    static boolean echoASearch(List<String> title, List<String> opening, boolean brief) {
        return any(QUERY, title)
                || any(QUERY, opening)
                || (brief && (any(SEARCH_TITLE, title) || any(SEARCH, title) || any(SEARCH, opening)));
    }

    private static boolean any(Pattern words, List<String> sentences) {
        return sentences.stream().anyMatch(sentence -> words.matcher(sentence).lookingAt());
    }
}
