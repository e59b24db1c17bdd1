@import dev.sillok.report.output.Show
@import dev.sillok.report.Report
@param Visit visit
@param RunScreen run
@param SourceText source
!{var report = run.report; var timeline = run.timeline; var parts = run.parts;}
@template.frame(visit, Address.RUNS, parts.title(), body = @`
  <div class="row apart title">
    <div><h1 tabindex="-1">${parts.title()}</h1>@template.byline(run.summary)</div>
    @template.position(run, source)
  </div>
  <div class="sections">
    <nav class="tabs" aria-label="This run">
      @for(var tab : run.tabs())@template.tab(run.at(tab), tab.equals(run.tab), tab.label(), run.count(tab))@endfor
      @if(visit.mayAudit())@template.tab(Address.TRAIL.with("run", report.run()), false, "Trail")@endif
    </nav>
  </div>
  @if(!timeline.isLatest())
    <p class="notice">
      <b>${timeline.isAsIssued() ? "As it was issued" : "An earlier position"}</b>, after the commit of
      “${Show.words(timeline.now().type())}” by <bdi>${timeline.now().actor()}</bdi> at @template.time(timeline.now().recordedAt()) UTC.
      @if(!report.closed())The run had not closed, so its verdicts are drafts.@endif
    </p>
  @elseif(!report.closed())
    @template.progress(run.actions)
  @endif
  @if(report.closed() && report.shortfall().isPresent())
    <p class="problem"><b>${run.summary.cancelled() ? "Cancelled, and incomplete" : "Incomplete"}:</b> ${report.shortfall().get()}.</p>
  @endif
  @if(run.tab == run.tabs().get(0))${parts.summary()}@endif
  @if(source != null)
    @template.source(run, source)
  @elseif(run.tab == RunScreen.Tab.FINDINGS)
    @template.findings(run)
  @elseif(run.tab == RunScreen.Tab.LINEAGE)
    ${parts.lineage()}
  @elseif(run.tab == RunScreen.Tab.RECORD)
    @template.record(run)
  @elseif(report instanceof Report check && run.tab == RunScreen.Tab.SOURCES)
    ${parts.sources(check)}
  @elseif(report instanceof Report check && (!check.claims().isEmpty() || check.answers() != null))
    <div data-details="${run.at(run.tab).with("view", "claim").href()}">${parts.claims(check, RunScreen.AT_FIRST)}</div>
  @endif
`)
