@import dev.sillok.format.html.Parts
@import dev.sillok.report.output.Show
@import dev.sillok.report.views.RunSummary
@param RunSummary run
@if(!run.isCheck())
  <small>A search for contradictions${run.closed() ? "" : ", not finished"}</small>
@elseif(!run.closed())
  <progress class="bar" max="${run.claims()}" value="${run.done()}" aria-hidden="true"></progress><small>Open, with ${Show.number(run.done())} done</small>
@else
  ${Parts.bar(run.verdicts())}<small>@if(run.cancelled())<b>Cancelled.</b> @endif${Parts.tally(run.verdicts())}</small>
@endif
