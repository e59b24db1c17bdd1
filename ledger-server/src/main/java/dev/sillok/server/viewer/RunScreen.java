package dev.sillok.server.viewer;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.Audit;
import dev.sillok.LoadedRun;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.coherence.scan.Finding;
import dev.sillok.format.html.Host;
import dev.sillok.format.html.Parts;
import dev.sillok.gates.Item;
import dev.sillok.gates.Review;
import dev.sillok.ledger.Words;
import dev.sillok.record.Streams;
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
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run at one position, as one token may see it. It gives the report's components their links and buttons. */
@SuppressWarnings("NullAway") // A generated template takes null for no interceptor, and does not say so.
final class RunScreen implements Host {
    enum Tab {
        REVIEW("To review"),
        CLAIMS("Text"),
        FINDINGS("Contradictions"),
        LINEAGE("Lineage"),
        SOURCES("Sources"),
        RECORD("Record");

        final String label;

        Tab(String label) {
            this.label = label;
        }
    }

    /** How many claims come with their details, and how many merges and subjects are listed, at first. */
    static final int AT_FIRST = 50;

    final RunSummary summary;
    final RunReport report;
    final Tab tab;
    final int most;
    final Timeline timeline;
    final MergeSwitches switches;
    final Actions actions;
    final Parts parts;

    private final Caller caller;
    private final Fields query;
    private final LoadedRun loaded;
    private final Address place;
    private final @Nullable Long at;

    RunScreen(Caller caller, Fields query, RunSummary summary) {
        this.caller = caller;
        this.query = query;
        this.summary = summary;
        this.loaded = caller.load(summary);
        this.at = query.text("at").isEmpty() ? null : query.number("at", 0, Long.MAX_VALUE, 0);
        RunReport recorded = loaded.report(at);
        this.tab = query.value("tab", word -> Words.parse(Tab.class, word))
                .filter(tabs()::contains)
                .orElse(tabs().get(0));
        this.most = (int) query.number("most", 1, Integer.MAX_VALUE / 4, AT_FIRST);
        this.timeline = Timeline.of(loaded, recorded);
        this.place = Address.run(summary.run()).with("at", timeline.isLatest() ? null : at);
        Address here = at(tab).with("most", most == AT_FIRST ? null : most);
        for (String kept : List.of("q", "subject", "merge", "from")) {
            here = here.with(kept, asked(kept));
        }
        this.switches =
                MergeSwitches.of(recorded.coherence().merges(), query.texts("confirm"), query.texts("reject"), here);
        this.report = switches.tried().isEmpty()
                ? recorded
                : loaded.alternate(at, switches.tried(Merge.Status.CONFIRMED), switches.tried(Merge.Status.REJECTED));
        this.actions = new Actions(caller.token(), summary, timeline.isLatest(), switches.address());
        this.parts = new Parts(report, this);
    }

    @Nullable
    String asked(String name) {
        return query.text(name).orElse(null);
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
            case REVIEW -> Show.number(parts.review().open().size());
            case FINDINGS ->
                Show.number(report.findings().size() + report.coherence().unlistedCount());
            case SOURCES -> Show.number(((Report) report).sources().size());
            default -> "";
        };
    }

    long position() {
        return at == null ? timeline.now() : at;
    }

    /** The entry that the address names, if it is one of this run's. */
    Optional<LogLine> entry() {
        return Stream.ofNullable(at)
                .filter(position -> position < audit().size())
                .flatMap(position ->
                        audit().log(LogFilter.ALL, position).limit(1).filter(line -> line.position() == position))
                .filter(line -> Streams.runOf(line.stream())
                        .filter(summary.run()::equals)
                        .isPresent())
                .findFirst();
    }

    Audit audit() {
        return caller.sillok().audit();
    }

    Pager pager(long total) {
        return new Pager(query.number("from", 0, Long.MAX_VALUE, 0), total, switches.address());
    }

    /** The contradictions with these left out of the address: what narrows them, and the page. */
    Address unnarrowed() {
        return switches.address()
                .with("q", null)
                .with("subject", null)
                .with("merge", null)
                .with("from", null);
    }

    FindingList findingList() {
        return new FindingList(report.coherence(), requireNonNullElse(asked("q"), ""), asked("merge"), this::rank);
    }

    private int rank(Finding finding) {
        if (parts.isAdded(finding) || parts.isWaived(finding)) {
            return parts.isAdded(finding) ? 0 : 4;
        }
        return !finding.holds() ? 3 : finding.severity() == Finding.Severity.HIGH ? 1 : 2;
    }

    /** A set of answers, or a trace, has its sources in its own file. */
    boolean mayCheckAgain() {
        return actions.mayCheckAgain()
                && report instanceof Report check
                && check.answers() == null
                && check.claims().stream().noneMatch(ClaimResult::traced);
    }

    /** What is different from the run that this one checked again. */
    Optional<Changes> changes() {
        return loaded.earlier()
                .filter(earlier -> report.closed() && caller.mayKnow(earlier))
                .flatMap(caller.sillok().serving()::run)
                .filter(earlier -> earlier.closed() && earlier.isCheck())
                .map(earlier -> Changes.between(Review.of(caller.load(earlier).report(null), now()), parts.review()));
    }

    String download(String format) {
        return "api/runs/" + summary.run() + "/report"
                + Address.RUNS
                        .withAll("confirm", switches.tried(Merge.Status.CONFIRMED))
                        .withAll("reject", switches.tried(Merge.Status.REJECTED))
                        .with("at", report.checkpoint().size() - 1)
                        .with("format", format)
                        .href();
    }

    String fileName(String format) {
        return "sillok-" + summary.run() + (switches.tried().isEmpty() ? "." : "-alternate.") + format;
    }

    /** Only what is on record has a why. */
    @Nullable
    String why(String id) {
        return actions.latest() && switches.tried().isEmpty()
                ? Address.run(summary.run())
                        .with("view", "why")
                        .with("claim", id)
                        .href()
                : null;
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
    public Instant now() {
        return timeline.isLatest() ? Instant.now() : Instant.MIN;
    }

    @Override
    public String worded(String message) {
        return Problem.withoutOptions(message);
    }

    @Override
    public String claims() {
        return at(Tab.CLAIMS).href();
    }

    @Override
    public String source(String id) {
        return at(Tab.SOURCES).with("source", id).href();
    }

    @Override
    public Content under(@Nullable ClaimResult claim, @Nullable Item item) {
        String id = claim != null ? claim.id() : item.lead().id();
        Action waive = actions.mayDecide() && item != null && item.isWaivable() ? actions.waive(item) : null;
        Action respond = actions.mayRespond() && claim != null ? actions.respond(claim) : null;
        return (HtmlContent) out ->
                JteactionsGenerated.render(out, null, claim != null ? claim.findingId() : id, waive, respond, why(id));
    }

    /** A finding of an alternate may not be on record, and so cannot be waived. */
    @Override
    public Content under(Finding finding, @Nullable Waiver waiver) {
        Action waive = actions.mayDecide() && switches.tried().isEmpty()
                ? actions.waive(List.of(finding.id()), finding.detail(), waiver != null)
                : null;
        return (HtmlContent) out -> JteactionsGenerated.render(out, null, finding.id(), waive, null, why(finding.id()));
    }
}
