package dev.sillok.text.reading;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Claim;
import dev.sillok.run.Manuscript;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Layout;
import dev.sillok.text.blocks.Block;
import dev.sillok.text.blocks.Outline;
import dev.sillok.text.blocks.Outline.Origin;
import dev.sillok.text.discourse.Discourse;
import dev.sillok.text.discourse.Remarks;
import dev.sillok.text.documents.Transcript;
import dev.sillok.text.documents.WholePage;
import dev.sillok.text.documents.WrappedUrls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a report comes to.
 *
 * @param claims named {@code c1}, {@code c2} and so on, each with only the sources that it cites
 * @param sources those that were given, and then each cited page that was not, still to be fetched
 * @param references what each citation points to, in the report's own words
 */
public record Reading(
        Manuscript manuscript,
        List<Claim> claims,
        List<Source> sources,
        Map<Statement.Citation<String>, Set<String>> references) {

    /** @throws Refusal naming the line at which a limit is passed */
    public static Reading ofMarkdown(String name, String text, List<Source> sources) {
        return of(name, null, text, Origin.MARKDOWN, new Places(text, text, at -> at), sources);
    }

    /** A reply in Markdown, which is read with the question that it answers. */
    public static Reading ofAnswer(String name, String question, String text, List<Source> sources) {
        return of(name, question, text, Origin.MARKDOWN, new Places(text, text, at -> at), sources);
    }

    public static Reading ofText(String name, String text, List<Source> sources) {
        return of(name, null, text, Origin.TEXT, new Places(text, text, at -> at), sources);
    }

    /** The text of a PDF or DOCX, with its links written into it as Markdown has them. */
    public static Reading ofExtract(String name, Source document, List<Source> sources) {
        String text = document.text();
        var linked = new Transcript();
        int at = 0;
        int point = 0;
        for (Layout.Link link : document.layout().links()) {
            int start = text.offsetByCodePoints(at, link.start() - point);
            int end = text.offsetByCodePoints(start, link.end() - link.start());
            linked.copy(text, at, start);
            linked.write("[", start);
            linked.copy(text, start, end);
            linked.closeLink(link.url(), end - 1);
            at = end;
            point = link.end();
        }
        linked.copy(text, at, text.length());
        return of(name, null, linked.text(), Origin.TEXT, new Places(linked.text(), text, linked.origins()), sources)
                .without(document.layout().unreadPages().size());
    }

    /** Pages with no text have no place in it, so they are listed at its start. */
    private Reading without(int pages) {
        List<Skip> skipped = new ArrayList<>(
                Collections.nCopies(pages, new Skip(new Place(0, 0, 1, 1, 1, 1), Skip.Reason.UNREAD_PAGE)));
        skipped.addAll(manuscript.skipped());
        return new Reading(
                new Manuscript(
                        manuscript.name(), manuscript.text(), manuscript.length(), manuscript.statements(), skipped),
                claims,
                sources,
                references);
    }

    public static Reading ofHtml(String name, String html, List<Source> sources) {
        Transcript page = WholePage.of(html);
        return of(name, null, page.text(), Origin.PAGE, new Places(page.text(), html, page.origins()), sources);
    }

    /** @param question null unless the text is an answer */
    private static Reading of(
            String name, @Nullable String question, String text, Origin origin, Places places, List<Source> sources) {
        var drafts = new Drafts(places);
        String said = Reasoning.skipped(text, drafts);
        var catalogue = new Catalogue(sources, Links.in(said));
        var bibliography = new Bibliography(catalogue);
        List<Block> blocks = bibliography.read(
                Outline.of(WrappedUrls.joined(said, catalogue::hasPage, origin == Origin.TEXT), origin));
        new Passages(
                        new Prose(bibliography, blocks, drafts),
                        drafts,
                        new Discourse(blocks, requireNonNullElse(question, "")),
                        Remarks.of(question != null))
                .read(blocks);

        var claims = new ArrayList<Claim>();
        var statements = new ArrayList<Statement<String>>();
        var references = new HashMap<Statement.Citation<String>, Set<String>>();
        long citations = 0;
        for (Drafts.Draft draft : drafts.claims) {
            Statement<String> statement = statement(draft, text, places, catalogue, references);
            citations += statement.citations().stream()
                    .mapToInt(cited -> Math.max(1, cited.sources().size()))
                    .sum();
            drafts.check(citations, Bibliography.CITATIONS, "citations", draft.start());
            statements.add(statement);
            claims.add(new Claim(
                    "c" + statements.size(),
                    draft.text(),
                    null,
                    draft.markers().isEmpty() ? null : statement.sources().toList()));
        }
        if (citations == 0) {
            bibliography.all().forEach(catalogue::resolve); // A list that nothing points into is there for all of it.
        }
        var manuscript = new Manuscript(name, text, text.codePointCount(0, text.length()), statements, drafts.skips());
        return new Reading(manuscript, claims, catalogue.sources(), references);
    }

    private static Statement<String> statement(
            Drafts.Draft draft,
            String text,
            Places places,
            Catalogue catalogue,
            Map<Statement.Citation<String>, Set<String>> references) {
        var citations = new LinkedHashSet<Statement.Citation<String>>();
        for (Marker marker : draft.markers()) {
            for (Reference reference : marker.references()) {
                Statement.Citation<String> citation =
                        catalogue.citation(places.of(marker.start(), marker.end()), reference);
                citations.add(citation);
                references
                        .computeIfAbsent(citation, unused -> new LinkedHashSet<>())
                        .add(reference.label(text.substring(marker.start(), marker.end())));
            }
        }
        return new Statement<>(places.of(draft.start(), draft.end()), draft.reworded(), List.copyOf(citations));
    }
}
