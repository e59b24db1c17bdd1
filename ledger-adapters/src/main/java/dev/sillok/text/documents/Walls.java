package dev.sillok.text.documents;

import com.google.common.collect.Streams;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows a bot check, a paywall or an error page by its words. Such a page speaks to its reader and has little else to
 * say, which tells it from an article about one.
 */
final class Walls {
    /** @param rest the most characters that a page may have beside the sentences that match */
    private record Sign(State state, String detail, int rest, Pattern words) {
        Sign(State state, String detail, int rest, String... words) {
            this(state, detail, rest, Pattern.compile(String.join("|", words), Pattern.UNICODE_CHARACTER_CLASS));
        }
    }

    /** A longer text is never a wall. */
    static final int LONGEST = 2_000;

    static final Unreadable NEEDS_SCRIPTS =
            new Unreadable(State.BLOCKED, "the page shows its text only with JavaScript");

    private static final Unreadable GONE = new Unreadable(State.MISSING, "a page that says so stands in its place");
    private static final Unreadable SEARCH =
            new Unreadable(State.MISSING, "a page of search results stands in its place");

    /** The most that a page may have beside a notice that it has gone. */
    private static final int BESIDE_A_NOTICE = 400;

    /** A search is echoed in a page's title or within so many sentences. */
    private static final int OPENING = 3;

    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(?iu)(?:\\W*+(?:(?:loading|fetching|please wait|one moment|wird geladen|lädt|chargement|cargando)(?:[\\p{L} ,]{0,40}+(?:\\.\\.\\.|…)| (?:the )?(?:article|content|page|story|data))?))++\\W*+");
    private static final String ALONE = "\\W*(?:$|[-–—|:(] )";
    private static final String PAGE = "(?:page|article|story|post|content|url|document|resource|link)";
    private static final String SORRY =
            "^\\W*(?:(?:we're |we are )?sorry|oops|whoops|unfortunately|error|404|it (?:looks|seems) like|but|\\W){0,8}";

    private static final List<Sign> SIGNS = List.of(
            new Sign(
                    State.BLOCKED,
                    "a bot check stands in the page's place",
                    600,
                    "(?:verify|verifying|confirm|prove|check|checking|sure|show|know)(?: that| if)? you(?: are|'re) (?:not )?(?:an? )?(?:real )?(?:human|person|robot|bot)\\b",
                    "^are you (?:a )?(?:human|robot|bot)\\?$|^checking (?:your browser|if the site connection)",
                    "enable (?:javascript|js) and (?:cookies|disable any ad)|unusual (?:traffic|activity) from your",
                    "^(?:please )?(?:complete|solve) (?:the|this) (?:security check|captcha|challenge)|press (?:&|and) hold to confirm",
                    "^(?:sorry, )?(?:you have|your (?:request|access|ip(?: address)?) has) been (?:blocked|denied|rate.limited)",
                    "you (?:don't|do not) have permission to access|made us think (?:that )?you (?:were|are) a bot",
                    "^(?:(?:error )?(?:403|429)\\W+)?(?:access denied|access to this page has been denied|too many requests|request (?:blocked|unsuccessful)|pardon our interruption)"
                            + ALONE,
                    "^(?:error )?403\\W+forbidden|^just a moment(?:\\.\\.\\.|…)$|^attention required! \\|",
                    "dass sie (?:ein mensch|kein roboter) sind|que vous (?:êtes (?:un )?humain|n'êtes pas un robot)|que (?:no )?eres (?:un )?(?:humano|robot)"),
            new Sign(
                    GONE.state(),
                    GONE.detail(),
                    BESIDE_A_NOTICE,
                    SORRY + "(?:(?:page|article|file|content) )?not found" + ALONE,
                    "^(?:http )?(?:error 404|404 error|410 gone)" + ALONE + "|^404$",
                    SORRY + "(?:the|this|that) (?:requested )?" + PAGE
                            + "(?: /\\S*| (?:that )?you\\b.{0,40}?)? (?:(?:could|can) ?(?:not|n't|'t) be found|(?:was|is) ?(?:not|n't) (?:found|here)|does ?(?:not|n't) (?:seem to )?exist|no longer exists|is no longer available)",
                    "\\bthe " + PAGE
                            + " (?:that )?you(?:'re| are| were|'ve| have)? (?:looking for|requested|trying to \\w+).{0,30}(?:moved|deleted|unavailable|not available|expired|missing)",
                    SORRY + "we (?:(?:could|can) ?(?:not|n't|'t) (?:seem to )?find (?:(?:the|that|this) " + PAGE
                            + "|what you)|(?:found|have) no (?:such )?page\\b)",
                    "^\\W*(?:404\\W+)?(?:seite (?:wurde )?nicht gefunden|page (?:introuvable|non trouvée)|p[áa]gina (?:no encontrada|não encontrada|non trovata))"
                            + ALONE,
                    "ページが見つかりません|页面不存在"),
            new Sign(
                    State.PAYWALLED,
                    "a subscription or log-in wall stands in the article's place",
                    700,
                    "\\b(?:subscribe|(?:sign|log) ?(?:in|up)|register|join|become a (?:member|subscriber)|create an? (?:free )?account)(?: now| today| for free| or [a-z ]{3,25})? to (?:(?:continue|keep) reading|continue\\W*$|unlock|(?:read|view|access|see) (?:this|the (?:full|rest|whole)|on\\b))",
                    "^to (?:continue|keep) reading\\b.{0,50}(?:subscri|(?:sign|log) ?(?:in|up)|register|account)",
                    "\\b(?:this|the full|the rest of (?:this|the)) " + PAGE
                            + " is (?:only |exclusively )?(?:available |reserved |exclusive )?(?:only |exclusively )?(?:for|to) (?:our )?(?:paid |paying |premium |registered )?(?:subscribers|members|users)",
                    "^(?:only )?(?:members|subscribers) can read (?:the|this|on)\\b|you(?:'ve| have) (?:reached|used|read) (?:all )?(?:of )?(?:your|the) .{0,30}(?:free (?:articles|stories)|article limit)",
                    "you (?:must|need to) (?:be (?:logged|signed) in|(?:log|sign) ?in|be a subscriber) to (?:read|view|access|see|continue)",
                    "weiterlesen mit \\w+ ?(?:\\+|plus)|um (?:weiterzulesen|(?:diesen|den) artikel .{0,20}zu lesen)|est réservée? aux abonnés|suscríbete para (?:seguir|continuar) leyendo"),
            new Sign(
                    State.PAYWALLED,
                    "a consent wall stands in the article's place",
                    0,
                    "\\b(?:we|and our partners|this (?:web)?site) (?:also )?uses? cookies|accept (?:all |our )?cookies to (?:continue|read|view)|wir verwenden cookies|nous utilisons des cookies|utilizamos cookies"),
            new Sign(
                    NEEDS_SCRIPTS.state(),
                    NEEDS_SCRIPTS.detail(),
                    60,
                    "^(?:please |you need to |you must )(?:enable|turn on) javascript|^javascript is (?:required|disabled|not available)"));

    /** The small talk of such pages, which does not count as something else to say. */
    private static final Pattern CHATTER =
            Pattern.compile("cookie|consent|privacy|\\b(?:your?|accept|reject|preferences|settings|partners)\\b");

    /** Every sign has one of these. They pass over most real texts, which the signs would be slow to rule out. */
    private static final List<String> CUES = List.of(
            ("you ,you',your ,are you,cookies,javascript,captcha,security check,the challenge,this challenge,hold to confirm,site connection,"
                            + "access denied,been denied,too many requests,request blocked,request unsuccessful,our interruption,just a moment,attention required,403,404,410,"
                            + "not found,be found,n't found,n't here,not here,t exist,to exist,no longer,t find,to find,no page,such page,"
                            + "reading,to continue,to unlock,to read,to view,to access,to see,subscribers,members,users,"
                            + "dass sie,lesen,gefunden,que vous,introuvable,trouvée,abonnés,eres ,leyendo,página,pagina,ページ,页面")
                    .split(",", -1));

    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s++|\\R");
    private static final Pattern QUOTED =
            Pattern.compile("[\"“„«][^\"“”«»]{0,300}+[\"”“»]|(?<!\\S)['‘][^\\n]{1,300}?['’](?![\\p{L}\\d])");

    private Walls() {}

    /** @param around the words on the page outside its main text, where a paywall's offer often is */
    static Optional<Unreadable> find(@Nullable String title, String text, List<String> around) {
        return wall(title, text, around).or(() -> deadEnd(title, text, around));
    }

    private static Optional<Unreadable> deadEnd(@Nullable String title, String text, List<String> around) {
        List<String> heading = sentences(Objects.requireNonNullElse(title, ""));
        boolean brief = text.length() <= LONGEST;
        List<String> body = sentences(brief ? text : text.substring(0, BESIDE_A_NOTICE));
        if (DeadEnds.echoASearch(heading, body.subList(0, Math.min(body.size(), brief ? OPENING : 1)), brief)) {
            return Optional.of(SEARCH);
        }
        if (text.length() <= BESIDE_A_NOTICE && PLACEHOLDER.matcher(text).matches()) {
            return Optional.of(NEEDS_SCRIPTS);
        }
        // Lines with no full stop are menus and the headlines of other articles.
        int rest = body.stream()
                .filter(sentence ->
                        sentence.endsWith(".") && !CHATTER.matcher(sentence).find())
                .mapToInt(String::length)
                .sum();
        if (!brief || rest > BESIDE_A_NOTICE) {
            return Optional.empty();
        }
        Stream<String> outside = text.length() > BESIDE_A_NOTICE / 2
                ? Stream.empty()
                : around.stream().flatMap(words -> sentences(words).stream());
        List<String> all =
                Streams.concat(heading.stream(), body.stream(), outside).toList();
        return DeadEnds.sayGone(all) ? Optional.of(GONE) : Optional.empty();
    }

    private static Optional<Unreadable> wall(@Nullable String title, String text, List<String> around) {
        if (text.length() > LONGEST || !hasCue(title + "\n" + text + "\n" + String.join("\n", around))) {
            return Optional.empty();
        }
        List<String> body = sentences(text);
        List<String> heading = sentences(Objects.requireNonNullElse(title, ""));
        for (Sign sign : SIGNS) {
            boolean looksAround = text.isEmpty() || (sign.state() == State.PAYWALLED && sign.rest() > 0);
            Stream<String> outside =
                    looksAround ? around.stream().flatMap(words -> sentences(words).stream()) : Stream.empty();
            if (rest(body, sign) <= sign.rest()
                    && Streams.concat(heading.stream(), body.stream(), outside)
                            .anyMatch(sentence -> shows(sentence, sign))) {
                return Optional.of(new Unreadable(sign.state(), sign.detail()));
            }
        }
        return Optional.empty();
    }

    private static boolean hasCue(String words) {
        return CUES.stream().anyMatch(words.replace('’', '\'').toLowerCase(Locale.ROOT)::contains);
    }

    private static int rest(List<String> body, Sign sign) {
        return body.stream()
                .filter(sentence -> !CHATTER.matcher(sentence).find() && !shows(sentence, sign))
                .mapToInt(String::length)
                .sum();
    }

    private static boolean shows(String sentence, Sign sign) {
        return sign.words().matcher(sentence).find();
    }

    /** What a text quotes is not its own word. */
    private static List<String> sentences(String text) {
        String own = QUOTED.matcher(text).replaceAll("\"\"").replace('’', '\'').toLowerCase(Locale.ROOT);
        return SENTENCE_END
                .splitAsStream(own)
                .map(sentence ->
                        sentence.replaceFirst("^#+ ", "").replace("*", "").strip())
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }
}
