@import dev.sillok.report.Report
@param Visit visit
@param RunScreen run
@param SourceText source
!{var report = run.report; var timeline = run.timeline; var parts = run.parts;}
@template.frame(visit, Address.RUNS, parts.title(), body = @`
  <div class="row apart title">
    <div><h1 tabindex="-1">${parts.title()}</h1>@template.byline(run.summary)</div>
    <p class="row">
      @if(run.mayCheckAgain())<a class="button primary" id="again" href="${Address.NEW.with("again", report.run()).href()}">Check again</a>@endif
      <button id="download" data-download="${run.download("html")}" data-name="${run.fileName("html")}">Download the report</button>
    </p>
  </div>
  @if(run.asked("at") != null)
    !{var entry = run.entry().orElse(null);}
    <p class="notice" id="moment">
      <b>Just after entry ${run.position()} and its commit${timeline.isAsIssued() ? ", as the report was issued" : ""}.</b>
      @if(entry != null)@template.time(entry.recordedAt()): <bdi>${run.audit().narrator().sentence(entry)}</bdi>@endif
      @if(!report.closed())The run had not closed, so its verdicts are drafts.@endif
    </p>
  @endif
  @if(report.closed())${parts.outcome()}@elseif(timeline.isLatest())@template.progress(run.actions)@endif
  <div class="sections row apart">
    <nav class="tabs" aria-label="This run">
      @for(var tab : run.tabs())@template.tab(run.at(tab), tab.equals(run.tab), tab.label, run.count(tab))@endfor
      @if(visit.mayAudit())@template.tab(Address.TRAIL.with("run", report.run()), false, "Trail")@endif
    </nav>
    @template.position(run, source)
  </div>
  @if(run.tab == RunScreen.Tab.CLAIMS || run.tab == RunScreen.Tab.RECORD)${parts.summary()}@endif
  @if(source != null)
    @template.source(run, source)
  @elseif(run.tab == RunScreen.Tab.REVIEW)
    @template.review(run)
  @elseif(run.tab == RunScreen.Tab.FINDINGS)
    @template.findings(run)
  @elseif(run.tab == RunScreen.Tab.LINEAGE)
    ${parts.lineage()}
  @elseif(run.tab == RunScreen.Tab.RECORD)
    @template.record(run)
  @elseif(report instanceof Report check && run.tab == RunScreen.Tab.SOURCES)
    ${parts.sources(check)}
  @elseif(report instanceof Report check && (!check.claims().isEmpty() || check.answers() != null))
    <div data-details="${run.at(run.tab).with("tab", null).with("view", "claim").href()}">${parts.claims(check, RunScreen.AT_FIRST)}</div>
  @endif
`)
