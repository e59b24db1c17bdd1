package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Tells from an element's tag, role and names whether it is a part of the site rather than of the article. */
enum Furniture {
    NONE,
    /** Names such as "sidebar" are also given to the wrapper that holds both the sidebar and the article. */
    LIKELY,
    /** Consent notices, which may well be longer than the article. */
    SURE;

    private static final Set<String> TAGS = words("nav aside footer form menu dialog figcaption");
    private static final Set<String> ROLES =
            words("navigation banner complementary contentinfo search dialog alertdialog menu menubar toolbar");
    private static final Set<String> SURE_NAMES = words("cookie cookies consent gdpr");
    private static final Set<String> LIKELY_NAMES = words(
            "nav navbar navigation menu breadcrumb breadcrumbs pagination pager sidebar aside rail footer masthead toolbar topbar"
                    + " share sharing sharedaddy social follow related relatedposts recommended recommendations recirc popular trending teaser teasers promo"
                    + " ad ads anzeige werbung advert advertisement advertising sponsor sponsored banner outbrain taboola"
                    + " newsletter subscribe subscription signup login paywall donate cta modal popup overlay"
                    + " byline author bio meta metadata postmetadata timestamp date tags tag categories"
                    + " caption credit credits gallery slideshow carousel copyright disclaimer search skip print");

    /** A class that begins so tells what the element has or is about, and not what it is. */
    private static final Set<String> STATES = words("tag category has with without no is show format type");

    private static final CharMatcher SEPARATOR = CharMatcher.anyOf("-_");
    private static final Pattern WRITTEN_BY = Pattern.compile("author-(?!-|bio|box|info|desc)");

    static Furniture of(Element element) {
        boolean likely =
                (TAGS.contains(element.normalName()) && !isFilledIn(element)) || ROLES.contains(element.attr("role"));
        for (String name : names(element)) {
            if (SURE_NAMES.contains(name)) {
                return SURE;
            }
            likely |= LIKELY_NAMES.contains(name);
        }
        return likely ? LIKELY : NONE;
    }

    /** A checklist or a questionnaire, unlike a form that asks its reader for something. */
    private static boolean isFilledIn(Element element) {
        return element.nameIs("form")
                && element.select("input[type=checkbox], input[type=radio], select")
                                .size()
                        > element.select("textarea, input[type=text]").size() / 2
                && element.selectFirst("input[type=email], input[type=password], input[type=search]") == null;
    }

    /** The words of its classes and id. A heading's or a section's id is made from its words, and says nothing of its part. */
    static List<String> names(Element element) {
        var names = new ArrayList<String>();
        boolean titled =
                element.normalName().length() == 2 && element.normalName().startsWith("h");
        for (String name : Iterables.concat(
                Tags.classes(element), titled || !element.hasAttr("id") ? List.<String>of() : List.of(element.id()))) {
            if (!isState(name) && !name.contains("embed")) {
                split(name, names);
            }
        }
        return names;
    }

    private static boolean isState(String name) {
        int end = SEPARATOR.indexIn(name);
        return end > 0
                && (STATES.contains(name.substring(0, end))
                        || (name.startsWith("author")
                                && WRITTEN_BY.matcher(name).lookingAt()));
    }

    /** Cuts at whatever is no letter, and before a capital that follows a small one. */
    private static void split(String name, List<String> words) {
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            boolean letter = at < name.length() && Character.isLetter(name.charAt(at));
            if (!letter
                    || (at > 0
                            && Character.isUpperCase(name.charAt(at))
                            && Character.isLowerCase(name.charAt(at - 1)))) {
                words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
                start = letter ? at : at + 1;
            }
        }
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }
}
