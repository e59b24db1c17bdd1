package dev.sillok.format.html;

import static java.util.stream.Collectors.joining;

import dev.sillok.format.wording.Section;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Show;
import gg.jte.Content;
import gg.jte.html.HtmlContent;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The components of the report's page, for another module's templates to lay out. They need {@link Assets}. */
@SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
public final class Parts {
    private final Page page;

    public Parts(RunReport report, Host host) {
        this.page = new Page(report, host);
    }

    public String title() {
        return page.title();
    }

    public String sourceName(String id) {
        return page.sources.name(id);
    }

    public String sourceParticulars(String id) {
        return page.sources.particulars(id);
    }

    public Content summary() {
        return html(out -> JtesummaryGenerated.render(out, null, page));
    }

    /**
     * The text or the list, beside the details of the chosen claim.
     *
     * @param filled how many claims come with their details; the rest have an empty place for {@link #details}
     */
    public Content claims(Report check, int filled) {
        return html(out -> JteclaimsGenerated.render(out, null, page, check.manuscript(), filled));
    }

    /** @param number counted from 1 */
    public Content details(int number) {
        return html(out -> JteclaimGenerated.render(out, null, page.claims.get(number - 1), page));
    }

    /** A list of links to some of the claims. */
    public Content claimList(Predicate<ClaimResult> chosen) {
        List<ClaimView> some = page.claims.stream()
                .filter(claim -> chosen.test(claim.result()))
                .toList();
        return html(out -> JteclaimListGenerated.render(out, null, some, page.host.claims()));
    }

    /** @param most how many to show of each group */
    public Content findings(int most) {
        return html(out -> JtefoundGenerated.render(out, null, page, most));
    }

    /** The sources of all the claims, drawn by family. */
    public Content lineage() {
        return html(out -> JtefamiliesGenerated.render(out, null, page));
    }

    public Content sources(Report check) {
        return html(out -> JtesourcesGenerated.render(out, null, check, page.host));
    }

    /** Waivers and responses. */
    public Content remarks() {
        return html(out -> JteremarksGenerated.render(out, null, page.report));
    }

    public Content checkpoint() {
        return html(out -> JtecheckpointGenerated.render(out, null, page.report.checkpoint()));
    }

    public static Content sections(List<Section> sections) {
        return html(out -> JtesectionsGenerated.render(out, null, sections));
    }

    /** @param kind a verdict, or {@code unchecked} */
    public static Content badge(String kind, String label) {
        return html(out -> JtebadgeGenerated.render(out, null, kind, label));
    }

    /** The shares of a run's outcomes, from how many claims had each. */
    public static Content bar(Map<String, Integer> outcomes) {
        return html(out -> JtebarGenerated.render(out, null, Page.counts(outcomes)));
    }

    /** The same in words. */
    public static String tally(Map<String, Integer> outcomes) {
        return Page.counts(outcomes).stream()
                .filter(count -> count.count() > 0)
                .map(count -> Show.number(count.count()) + " " + count.label())
                .collect(joining(", "));
    }

    private static Content html(HtmlContent content) {
        return content;
    }
}
