package dev.sillok.format.html;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.wording.Section;
import dev.sillok.gates.Item;
import dev.sillok.gates.Review;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import gg.jte.Content;
import gg.jte.html.HtmlContent;
import java.util.List;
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

    public Review review() {
        return page.review;
    }

    /** Whether the run passes, and why. */
    public Content outcome() {
        return html(out -> JteoutcomeGenerated.render(out, null, page));
    }

    public Content item(Item item) {
        return html(out -> JteitemGenerated.render(out, null, item, page));
    }

    public Content finding(Finding finding, boolean exception) {
        return html(out -> JtefindingGenerated.render(out, null, finding, page, exception));
    }

    /** Whether it holds only under decisions that are being tried. */
    public boolean isAdded(Finding finding) {
        return page.isAdded(finding);
    }

    public boolean isWaived(Finding finding) {
        return page.waiver(finding.id()) != null;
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

    private static Content html(HtmlContent content) {
        return content;
    }
}
