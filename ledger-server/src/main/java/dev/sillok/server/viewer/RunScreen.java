package dev.sillok.server.viewer;

import dev.sillok.LoadedRun;
import dev.sillok.format.html.Host;
import dev.sillok.format.html.Parts;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.SourceResult;
import dev.sillok.report.Waiver;
import dev.sillok.report.output.Show;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import dev.sillok.server.runs.Caller;
import gg.jte.Content;
import gg.jte.html.HtmlContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run at one position, as one token may see it. It gives the report's components their links and buttons. */
@SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
final class RunScreen implements Host {
    enum Tab {
        CLAIMS,
        FINDINGS,
        LINEAGE,
        SOURCES,
        RECORD;

        String label() {
            return name().charAt(0) + Words.of(this).substring(1);
        }
    }

    /** How many claims come with their details, and how many merges, or findings of a corpus's group, at first. */
    static final int AT_FIRST = 50;

    final RunSummary summary;
    final RunReport report;
    final Tab tab;
    final int most;
    final Timeline timeline;
    final MergeSwitches switches;
    final Actions actions;
    final Parts parts;
    private final LoadedRun loaded;

    private final Address place;
    private final Map<String, String> details = new HashMap<>();

    RunScreen(Caller caller, Fields query, RunSummary summary) {
        this.summary = summary;
        this.loaded = caller.load(summary);
        Long at = query.text("at").isEmpty() ? null : query.number("at", 0, Long.MAX_VALUE, 0);
        RunReport recorded = loaded.report(at);
        this.tab = query.value("tab", word -> Words.parse(Tab.class, word))
                .filter(tabs()::contains)
                .orElse(tabs().get(0));
        this.most = (int) query.number("most", 1, Integer.MAX_VALUE / 4, AT_FIRST);
        this.timeline = Timeline.of(loaded, recorded);
        this.place = Address.run(summary.run()).with("at", timeline.isLatest() ? null : at);
        Address here = at(tab).with("most", most == AT_FIRST ? null : most);
        this.switches =
                MergeSwitches.of(recorded.coherence().merges(), query.texts("confirm"), query.texts("reject"), here);
        this.report = switches.tried().isEmpty()
                ? recorded
                : loaded.alternate(at, switches.tried(Merge.Status.CONFIRMED), switches.tried(Merge.Status.REJECTED));
        this.actions = new Actions(caller.token(), summary, timeline.isLatest(), switches.address());
        this.parts = new Parts(report, this);
        recorded.flags().forEach(flag -> details.put(flag.id(), flag.detail()));
        recorded.findings().forEach(finding -> details.put(finding.id(), finding.detail()));
    }

    List<Tab> tabs() {
        return summary.isCheck() ? List.of(Tab.values()) : List.of(Tab.FINDINGS, Tab.RECORD);
    }

    Address at(Tab chosen) {
        return place.with("tab", chosen == tabs().get(0) ? null : Words.of(chosen));
    }

    /** The figure beside a tab's name, if it has one. */
    String count(Tab counted) {
        return switch (counted) {
            case CLAIMS -> Show.number(((Report) report).claims().size());
            case FINDINGS ->
                Show.number((long) report.flags().size() + report.findings().size());
            case SOURCES -> Show.number(((Report) report).sources().size());
            default -> "";
        };
    }

    /** A check's claims link to its findings, so none of those is held back. */
    int findingsShown() {
        return report instanceof Report ? Integer.MAX_VALUE : most;
    }

    boolean holdsBack() {
        return switches.merges().size() > most
                || FindingSections.groups(report.coherence()).stream()
                        .anyMatch(group -> group.findings().size() > findingsShown());
    }

    String download(String format) {
        Address asked = switches.address().with("run", null).with("tab", null).with("most", null);
        return "api/runs/" + summary.run() + "/report"
                + asked.with("at", report.checkpoint().size() - 1)
                        .with("format", format)
                        .href();
    }

    SourceText text(String id) {
        if (report instanceof Report check) {
            for (SourceResult source : check.sources()) {
                if (source.id().equals(id) && source.content() != null) {
                    return new SourceText(id, loaded.text(source.content()).orElse(null), check.claims());
                }
            }
        }
        throw new Problem(404, "source", "at this position, the run has no text of a source with that id");
    }

    @Override
    public String claims() {
        return at(Tab.CLAIMS).href();
    }

    @Override
    public String findings() {
        return at(Tab.FINDINGS).href();
    }

    @Override
    public String source(String id) {
        return at(Tab.SOURCES).with("source", id).href();
    }

    @Override
    public Content under(ClaimResult claim, @Nullable Waiver waiver) {
        return (HtmlContent) out -> JteclaimActionsGenerated.render(out, null, this, claim, waiver);
    }

    /** A finding that only an alternate has is not on record, and so cannot be waived. */
    @Override
    public @Nullable Content under(String finding, @Nullable Waiver waiver) {
        String detail = details.get(finding);
        return detail == null || !actions.mayDecide()
                ? null
                : (HtmlContent) out -> JtefindingActionsGenerated.render(
                        out, null, finding, actions.waive(finding, Show.cut(detail, 400), waiver));
    }
}
