@import dev.sillok.html.Parts
@import dev.sillok.html.Show
@param RunRow row
!{var run = row.run();}
@if(!run.kind().equals("check"))
  <small>A search for contradictions${run.closed() ? "" : ", not finished"}</small>
@elseif(!run.closed())
  <progress class="bar" max="${run.claims()}" value="${run.done()}" aria-hidden="true"></progress><small>Open, with ${Show.number(run.done())} done</small>
@else
  !{var verdicts = row.verdicts();}
  ${Parts.bar(verdicts, run.claims())}<small>@if(run.cancelled())<b>Cancelled.</b> @endif${Parts.tally(verdicts, run.claims())}</small>
@endif
