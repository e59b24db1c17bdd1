package dev.sillok.text.documents;

import com.google.common.collect.Comparators;
import com.google.common.collect.Streams;
import dev.sillok.text.DateParser;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** When a page was published and when it was last changed, from the most explicit sign that it has. */
final class Dateline {
    private static final String PUBLISHED =
            "ld:datepublished article:published_time datepublished citation_publication_date citation_date"
                    + " citation_online_date dc.date.issued dcterms.issued og:article:published_time og:published_time article:published"
                    + " published_time pubdate publishdate publish-date publish_date publication_date parsely-pub-date sailthru.date"
                    + " item:datepublished ld:datecreated dcterms.created dc.date.created";

    /** Some sites fill these with the day on which the page was served. */
    private static final String VAGUE = "dc.date dcterms.date date";

    private static final String MODIFIED =
            "ld:datemodified article:modified_time og:updated_time datemodified item:datemodified"
                    + " dcterms.modified dc.date.modified last-modified";
    private static final Pattern UPDATE = Pattern.compile(
            "(?iu)updated?\\b|modified|revised|corrected|aktualisiert|geändert|mis à jour|actualizad[oa]|aggiornato|更新");
    private static final Pattern PUBLISHED_KEY =
            Pattern.compile("publish(?!er)|pub[_-]?date|release|issued|creat(?:ed|ion)");

    private final List<String> first = new ArrayList<>();
    private final List<String> later = new ArrayList<>();
    private final Optional<OffsetDateTime> published;
    private final PageHead head;

    /** @param byline the short blocks that may hold the date, the likeliest first */
    Dateline(PageHead head, List<PageBlock> byline, @Nullable String url) {
        this.head = head;
        byline.forEach(this::read);
        published = dates(Streams.concat(
                        head.values(PUBLISHED),
                        DateParser.inUrl(Objects.requireNonNullElse(url, "")),
                        first.stream(),
                        head.values(PUBLISHED_KEY),
                        head.values(VAGUE),
                        head.values(MODIFIED),
                        later.stream()))
                .findFirst();
    }

    private void read(PageBlock block) {
        Matcher update = UPDATE.matcher(block.text());
        int cut = update.find() ? update.start() : block.text().length();
        for (Element time : block.times()) {
            String sign = time.className() + " " + time.attr("itemprop");
            boolean changed = (UPDATE.matcher(sign).find() && !sign.contains("publish"))
                    || block.text().lastIndexOf(time.text()) > cut;
            (changed ? later : first).add(time.attr("datetime"));
        }
        first.add(block.text().substring(0, cut));
        later.add(block.text().substring(cut));
    }

    /** On the day that the page names, which in UTC may be the day before or after. */
    @Nullable
    Instant published() {
        return published
                .map(time -> {
                    Instant start = time.toLocalDate().atStartOfDay().toInstant(ZoneOffset.UTC);
                    return Comparators.min(Comparators.max(time.toInstant(), start), start.plusSeconds(86_399));
                })
                .orElse(null);
    }

    /** The latest time that the page gives for itself, so that no cutoff before it lets this version through. */
    @Nullable
    Instant modified() {
        Stream<OffsetDateTime> changes = Stream.concat(
                dates(head.values(MODIFIED)), dates(later.stream()).limit(1));
        return Stream.concat(published.stream(), changes)
                .map(OffsetDateTime::toInstant)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    private Stream<OffsetDateTime> dates(Stream<String> spellings) {
        return spellings.flatMap(words -> PageDates.first(words, head.language()).stream());
    }
}
