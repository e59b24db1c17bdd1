@import dev.sillok.report.Report
@import java.util.List
@param RunScreen run
!{var report = run.report;}
<div class="result">
  <section>
    <h2>The ledger at this position</h2>
    ${run.parts.checkpoint()}
    @if(report instanceof Report check)<p class="legend">Judge: ${check.judge().kind()}, <bdi>${check.judge().model()}</bdi>.</p>@endif
    <p class="legend">The seals of this run's commits were checked when it was read. Only verifying the whole ledger shows that nothing was cut out.</p>
  </section>
  <section>
    <h2>Download the report</h2>
    <p class="row">
      @for(var format : List.of("html", "md", "json", "csv", "sarif"))
        <button data-download="${run.download(format)}" data-name="${run.fileName(format)}">${format.equals("md") ? "Markdown" : format.toUpperCase(java.util.Locale.ROOT)}</button>
      @endfor
    </p>
  </section>
  ${run.parts.remarks()}
  @if(report.responses().isEmpty())<section><h2>Responses</h2><p class="legend">None.</p></section>@endif
  @if(run.actions.mayRespond())<p class="pager">@template.button(run.actions.respond(), "respond", "Respond to the run", "")</p>@endif
</div>
