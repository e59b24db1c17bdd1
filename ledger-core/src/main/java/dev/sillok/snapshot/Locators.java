package dev.sillok.snapshot;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The URLs and names by which a text calls its upstream. */
public final class Locators {
    private static final Pattern URL = Pattern.compile("(?i)(?:https?://[\\p{L}\\d]|www\\.[\\p{L}\\d-]{1,63}+\\.\\p{L}"
            + "|(?:doi: ?|(?:dx\\.)?doi\\.org/)?10\\.\\d{4,9}/\\w)[^\\s\\p{Z}<>\"`|\\[\\]“”«»。，、；！？（）「」]{0,2000}+");
    private static final Pattern DOI = Pattern.compile("(?i)(?:doi: ?|(?:dx\\.)?doi\\.org/)?(10\\.\\d{4,9}/.++)");
    private static final Pattern ORNAMENT = Pattern.compile(
            "^\\W*+the\\s|['’]s$|\\s(?:news agency|newspaper|news service)$|\\.(?:com|org|net)$|[^\\p{L}\\p{N}]");
    private static final Map<String, String> SHORT_FORMS = Map.of(
            "ap", "associatedpress",
            "apnews", "associatedpress",
            "afp", "agencefrancepresse",
            "thomsonreuters", "reuters",
            "upi", "unitedpressinternational",
            "dpa", "deutschepresseagentur",
            "pti", "presstrustofindia",
            "nytimes", "newyorktimes",
            "nyt", "newyorktimes",
            "wsj", "wallstreetjournal");
    private static final Set<String> WIRES =
            Set.of(("associatedpress agencefrancepresse reuters unitedpressinternational"
                            + " deutschepresseagentur presstrustofindia bloomberg xinhua yonhap kyodo efe ansa tass ians aap"
                            + " canadianpress europapress anadolu prnewswire businesswire globenewswire")
                    .split(" "));

    private Locators() {}

    /** Where the URL or DOI that starts here ends, without the punctuation of its sentence; 0 if none starts here. */
    public static int urlEnd(String text, int start) {

        Matcher url = URL.matcher(text).region(start, text.length());
        if (!url.lookingAt()) {
            return 0;
        }
        int end = start;
        for (int open = 0; end < url.end(); end++) {
            open += text.charAt(end) == '(' ? 1 : 0;
            if (text.charAt(end) == ')' && --open < 0) {
                break;
            }
        }
        while (".,;:!?'’*_…(".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return end;
    }

    /** What two spellings of one locator have in common: a page for a URL, else a name. */
    public static String key(String locator) {
        return isUrl(locator) ? page(locator) : name(locator);
    }

    /** Whether it is a web address or a DOI, and nothing more. */
    public static boolean isUrl(String locator) {
        return URL.matcher(locator).matches();
    }

    /** Where a web address or a DOI is fetched from. */
    public static String url(String locator) {
        String whole = Pages.withoutAnchor(locator);
        return Pages.isWeb(whole) ? whole : "https://" + (DOI.matcher(whole).matches() ? page(whole) : whole);
    }

    public static String page(String url) {
        String page = Pages.key(url).orElse(url);
        Matcher doi = DOI.matcher(page);
        return doi.matches() ? "doi.org/" + doi.group(1).toLowerCase(Locale.ROOT) : page;
    }

    /** Its letters and digits alone, so that "The Harbour Gazette" meets the label of harbour-gazette.example. */
    public static String name(String name) {
        String plain = Normalizer.normalize(name.strip(), Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        String key = ORNAMENT.matcher(plain).replaceAll("");
        return SHORT_FORMS.getOrDefault(key, key);
    }

    public static boolean isWire(String name) {
        return WIRES.contains(name(name));
    }
}
