@import dev.sillok.ledger.Words
@import dev.sillok.report.output.Show
@param Actions actions
!{var run = actions.run();}
<div class="notice progress row" data-watch="api/runs/${run.run()}">
  <b role="status">Checking</b>
  <progress max="${run.claims()}" value="${run.done()}" aria-label="Claims that are done"></progress>
  @if(run.isCheck())<span class="figure"><span data-done>${Show.number(run.done())}</span> of ${Words.count(run.claims(), "claim")}</span>@endif
  @if(actions.mayCancel())@template.button(actions.cancel(), "cancel", "Cancel", "")@elseif(run.cancelled())<span>Being cancelled</span>@endif
</div>
